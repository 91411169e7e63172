//! The letters that the game's own font lacks. `.ci/glyphs` takes them from Fusion Pixel.

use std::io::Read;
use std::sync::OnceLock;

use flate2::read::ZlibDecoder;

use super::Language;
use crate::assets::{embedded, have_arrived};

pub const COMMON: &str = "assets/glyphs/common.bin";
/// A page has these from the start, so that its title fetches no other.
const OF_NAMES: &str = "assets/glyphs-of-names.bin";
const RECORD: usize = 3 + 2 * Bitmap::ROWS;

/// Its code, its width, and its rows, all big-endian. A file is these in order, compressed by zlib.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bitmap(&'static [u8; RECORD]);

impl Bitmap {
    pub const COLUMNS: usize = 10;
    pub const ROWS: usize = 12;
    /// Its first row, from the top of a capital letter.
    pub const TOP: f32 = -3.0;
    /// Blank, and as wide as an ideograph.
    const AWAITED: Self = Self(&{
        let mut record = [0; RECORD];
        record[2] = 9;
        record
    });

    pub fn width(self) -> f32 {
        self.0[2].into()
    }

    pub fn is_inked(self, column: usize, row: usize) -> bool {
        self.0[3 + 2 * row + column / 8] & (0x80 >> (column % 8)) != 0
    }
}

/// Unpacked when a letter is first sought in it.
struct Sheet(OnceLock<Vec<u8>>);

impl Sheet {
    fn find(&'static self, letter: char, name: impl FnOnce() -> String) -> Option<Bitmap> {
        let code = u16::try_from(letter).ok()?.to_be_bytes();
        let (records, _) = self.0.get_or_init(|| unpacked(&name())).as_chunks::<RECORD>();
        records.binary_search_by_key(&code, |it| [it[0], it[1]]).ok().map(|at| Bitmap(&records[at]))
    }
}

/// Empty if there is no such file.
fn unpacked(name: &str) -> Vec<u8> {
    let mut records = Vec::new();
    let _ = ZlibDecoder::new(&*embedded(name).unwrap_or_default()).read_to_end(&mut records);
    records
}

/// Where the language in use writes `letter` in a way of its own.
pub fn in_language(letter: char) -> Option<Bitmap> {
    static SHEETS: [Sheet; Language::COUNT] = [const { Sheet(OnceLock::new()) }; Language::COUNT];
    let language = Language::current();
    SHEETS[language.index()].find(letter, || format!("assets/glyphs/{}.bin", language.tag()))
}

pub fn common(letter: char) -> Option<Bitmap> {
    static NAMES: Sheet = Sheet(OnceLock::new());
    static REST: Sheet = Sheet(OnceLock::new());
    NAMES.find(letter, || OF_NAMES.into()).or_else(|| match REST.0.get().is_some() || have_arrived(COMMON) {
        true => REST.find(letter, || COMMON.into()),
        false => Some(Bitmap::AWAITED),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_the_languages_need_only_the_small_sheet() {
        static NAMES: Sheet = Sheet(OnceLock::new());
        for letter in Language::all().flat_map(|it| it.own_name().chars()).filter(|it| !it.is_ascii()) {
            assert!(NAMES.find(letter, || OF_NAMES.into()).is_some(), "{letter} is new; run .ci/glyphs");
        }
    }
}

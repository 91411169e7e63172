//! The pixel font. A letter with an accent is put together from two of its glyphs, and one of another script is
//! taken from the glyph sheet.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::glyph_sheet;
pub use super::glyph_sheet::Bitmap;
use crate::assets;

static FONT: LazyLock<Font> = LazyLock::new(|| assets::baked("assets/font.toml"));

/// Each combining accent, and the glyph that shows it.
const ABOVE: [(char, char); 11] = [
    ('\u{300}', 'ˋ'),
    ('\u{301}', '´'),
    ('\u{302}', 'ˆ'),
    ('\u{303}', '˜'),
    ('\u{304}', '¯'),
    ('\u{306}', '˘'),
    ('\u{307}', '˙'),
    ('\u{308}', '¨'),
    ('\u{30a}', '˚'),
    ('\u{30b}', '˝'),
    ('\u{30c}', 'ˇ'),
];
const BELOW: [(char, char); 3] = [('\u{326}', '¸'), ('\u{327}', '¸'), ('\u{328}', '˛')];
const SHORT_LETTERS: &str = "acegımnopqrsuvwxyzæøœ";
/// The rows at which an accent begins.
const OVER_SHORT: f32 = -1.0;
const OVER_TALL: f32 = -3.0;
const UNDER: f32 = 7.0;

#[derive(Deserialize)]
struct Font {
    line_height: f32,
    glyphs: FxHashMap<char, [f32; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph {
    /// Places there: x, y, width and height.
    InAtlas {
        source: [f32; 4],
        /// With its offset from the letter's corner.
        accent: Option<([f32; 4], [f32; 2])>,
    },
    InSheet(Bitmap),
}

impl Glyph {
    pub fn advance(self) -> f32 {
        1.0 + match self {
            Self::InAtlas { source, .. } => source[2],
            Self::InSheet(bitmap) => bitmap.width(),
        }
    }
}

pub fn advance(letter: char) -> f32 {
    glyph(letter).map_or(0.0, Glyph::advance)
}

pub fn line_height() -> f32 {
    FONT.line_height
}

/// A question mark for a letter that the font lacks, and nothing for an accent that stands alone.
pub fn glyph(letter: char) -> Option<Glyph> {
    own_glyph(letter).or_else(|| own_glyph('?').filter(|_| !is_combining_mark(letter)))
}

/// Each character of `words` that the font lacks, once.
pub fn missing_from(words: &str) -> String {
    let mut seen = FxHashSet::default();
    let is_missing = |letter: char| own_glyph(letter).is_none() && !is_combining_mark(letter);
    words.chars().filter(|letter| seen.insert(*letter) && is_missing(*letter)).collect()
}

fn own_glyph(letter: char) -> Option<Glyph> {
    let plain = || drawn(lookalike(letter)).map(|source| Glyph::InAtlas { source, accent: None });
    let common = || glyph_sheet::common(letter).map(Glyph::InSheet);
    match letter {
        // A page must not fetch the sheet for these.
        '\0'..='\u{9f}' | '\u{e000}'..='\u{f8ff}' => plain(),
        _ if is_combining_mark(letter) => None,
        _ => glyph_sheet::in_language(letter).map(Glyph::InSheet).or_else(|| {
            match super::is_unspaced(letter) {
                true => common(),
                false => plain().or_else(|| composed(letter)).or_else(common),
            }
        }),
    }
}

fn drawn(letter: char) -> Option<[f32; 4]> {
    FONT.glyphs.get(&letter).copied()
}

/// For what word processors put in place of plain punctuation.
fn lookalike(letter: char) -> char {
    match letter {
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' => '"',
        '‐'..='―' | '−' => '-',
        'Đ' => 'Ð',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    }
}

fn composed(letter: char) -> Option<Glyph> {
    let (mut base, mut last) = (None, letter);
    decompose_compatible(letter, |part| (base, last) = (base.or(Some(part)), part));
    // Such as ½, which is not to be shown as 1.
    if base != Some(last) && !is_combining_mark(last) {
        return None;
    }
    let shown = |accents: &[(char, char)]| drawn(accents.iter().find(|(mark, _)| *mark == last)?.1);
    let above = shown(&ABOVE);
    let base = base.map(|base| if base == 'i' && above.is_some() { 'ı' } else { base })?;
    let over = if SHORT_LETTERS.contains(base) { OVER_SHORT } else { OVER_TALL };
    let source = drawn(base)?;
    let accent = above.zip(Some(over)).or(shown(&BELOW).zip(Some(UNDER)));
    let accent = accent.map(|(accent, row)| (accent, [((source[2] - accent[2]) / 2.0).ceil(), row]));
    Some(Glyph::InAtlas { source, accent })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_of_the_games_words_has_a_glyph() {
        let words: String = crate::text::Language::all().flat_map(crate::text::sources).collect();
        assert_eq!(missing_from(&words), "");
    }

    #[test]
    fn what_would_show_as_a_question_mark_is_named_once() {
        assert_eq!(missing_from("“Où?” — e\u{301}\nฬ 雪 한 ї ก ฬ ♪ ²"), "ฬก");
    }

    #[test]
    fn european_latin_letters_are_all_shown_and_told_apart() {
        let letters = "aàáâãäåāăąæcçćčdďđeèéêëěęėiìíîïīılłnñńňoòóôõöøőœsśšşßuùúûüůýÿzźżžAÀÄÅEÉIİOÖØÞ?";
        let glyphs: Vec<_> = letters.chars().map(|letter| glyph(letter).unwrap()).collect();
        for (index, letter) in letters.chars().enumerate() {
            assert!(!glyphs[index + 1..].contains(&glyphs[index]), "{letter}");
        }
        assert_eq!([glyph('’'), glyph('—'), glyph('ก')], [glyph('\''), glyph('-'), glyph('?')]);
        assert_eq!(glyph('\u{301}'), None);
    }
}

//! The one palette. Each line is a ramp, dark to light: `gold A=5c3d24 B=94622a`.

use std::collections::BTreeMap;

use image::Rgba;

use super::backdrop::colour::Colour;
use super::sheet::SourceFile;
use crate::Result;

const MAX_COLOURS: usize = 48;
pub const CLEAR: Rgba<u8> = Rgba([0; 4]);

pub struct Palette {
    ramps: Vec<(String, Vec<Rgba<u8>>)>,
    colours: BTreeMap<char, Rgba<u8>>,
}

impl Palette {
    pub fn parse(source: &SourceFile) -> Result<Self> {
        let mut palette = Self { ramps: Vec::new(), colours: BTreeMap::new() };
        for (place, line) in source.lines() {
            let mut words = line.split_whitespace();
            let Some(name) = words.next() else { continue };
            if palette.ramps.iter().any(|(other, _)| other == name) {
                return place.fail(format!("there is already a ramp `{name}`; rename one"));
            }
            let mut ramp = Vec::new();
            for word in words {
                let Some((symbol, colour)) = parse_entry(word) else {
                    return place.fail(format!("`{word}` is not a colour; write it like `A=5c3d24`"));
                };
                if palette.colours.insert(symbol, colour).is_some() {
                    return place.fail(format!("`{symbol}` already names a colour; pick another character"));
                }
                ramp.push(colour);
            }
            if palette.colours.len() > MAX_COLOURS {
                return place.fail(format!("the palette holds at most {MAX_COLOURS} colours; remove some"));
            }
            palette.ramps.push((name.to_owned(), ramp));
        }
        Ok(palette)
    }

    pub fn colour(&self, symbol: char) -> Option<Rgba<u8>> {
        if symbol == '.' { Some(CLEAR) } else { self.colours.get(&symbol).copied() }
    }

    /// For the painters, whose symbols are in the code.
    pub fn ink(&self, symbol: char) -> Colour {
        Colour(self.colour(symbol).unwrap_or_else(|| panic!("a painter needs the colour `{symbol}`")).0)
    }

    pub fn to_toml(&self) -> String {
        self.ramps
            .iter()
            .map(|(name, ramp)| format!("{name} = {:?}\n", Vec::from_iter(ramp.iter().copied().map(hex))))
            .collect()
    }
}

pub fn hex(Rgba([r, g, b, _]): Rgba<u8>) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

fn parse_entry(word: &str) -> Option<(char, Rgba<u8>)> {
    let (symbol, hex) = word.split_once('=').filter(|(_, hex)| hex.len() == 6)?;
    let symbol = symbol.parse().ok().filter(char::is_ascii_alphanumeric)?;
    let [_, r, g, b] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    Some((symbol, Rgba([r, g, b, u8::MAX])))
}

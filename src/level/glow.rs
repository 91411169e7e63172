//! A tile's `glow` property: lights written `#rrggbb radius x,y`, with `;` between them.

use super::limits;
use super::scenery::Glow;

pub const FIX: &str = "write a colour, a radius and a centre in pixels, like \"#ffa347 24 4,6\"";

/// `size` is that of the tile's picture, in pixels.
pub fn parse(text: &str, size: [f64; 2]) -> Option<Vec<Glow>> {
    let lights = text.split(';').filter(|light| !light.trim().is_empty());
    let glows: Vec<_> = lights.map(|light| parse_one(light, size)).collect::<Option<_>>()?;
    (glows.len() <= limits::GLOWS).then_some(glows)
}

fn parse_one(text: &str, size: [f64; 2]) -> Option<Glow> {
    let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let (hex, numbers) = words.split_first()?;
    let hex = hex.strip_prefix('#').filter(|hex| hex.len() == 6)?;
    let [_, colour @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
    let length = |word: &&str| word.parse().ok().filter(|n: &f64| n.abs() <= f64::from(limits::IMAGE_SIDE));
    let (radius, centre) = match numbers.iter().map(length).collect::<Option<Vec<_>>>()?[..] {
        [radius] => (radius, size.map(|side| side / 2.0)),
        [radius, x, y] => (radius, [x, y]),
        _ => return None,
    };
    let centre = [0, 1].map(|axis| (centre[axis] / size[axis] - 0.5) as f32);
    (radius > 0.0).then_some(Glow { colour, radius: (radius / size[0]) as f32, centre })
}

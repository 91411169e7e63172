//! The backdrops' pictures. Each theme paints named layers, baked to `backdrops/THEME-NAME.png`.
//!
//! Anything beyond plain arithmetic and square roots comes from `libm`, so that every machine
//! paints the same pixels.

mod belfry;
mod cellar;
mod clouds;
mod colour;
mod garden;
mod gearworks;
mod layer;
mod loft;
mod noise;
mod relief;
mod shape;

use super::palette::Palette;
use super::png_file;
use crate::{Baked, Result};
use colour::{Colour, Ink};
use layer::Layer;

type Layers = Vec<(&'static str, Layer)>;

pub fn bake(palette: &Palette) -> Result<Vec<Baked>> {
    let ink: Ink = &|symbol| {
        Colour(palette.colour(symbol).unwrap_or_else(|| panic!("a backdrop needs the colour `{symbol}`")).0)
    };
    let themes = [
        ("garden", garden::layers(ink)),
        ("cellar", cellar::layers(ink)),
        ("gearworks", gearworks::layers(ink)),
        ("loft", loft::layers(ink)),
        ("belfry", belfry::layers(ink)),
        ("belfry-storm", belfry::Hour::storm(ink).layers()),
        ("belfry-twilight", belfry::Hour::twilight(ink).layers()),
        ("belfry-sunrise", belfry::Hour::sunrise(ink).layers()),
    ];
    let mut files = Vec::new();
    for (theme, layers) in themes {
        for (name, layer) in layers {
            files.push(png_file(&format!("backdrops/{theme}-{name}.png"), &layer.into_image())?);
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The game stretches the last row downward, where any detail would become a streak.
    #[test]
    fn outdoor_ground_ends_in_one_solid_colour() {
        let ink: Ink = &|symbol| Colour([symbol as u8, (symbol as u8).wrapping_mul(37), 90, 255]);
        let layers = garden::layers(ink).into_iter().chain(belfry::Hour::storm(ink).layers());
        let grounds = ["hills", "forest", "topiary", "firs", "sea", "spires", "billows"];
        let mut checked = 0;
        for (name, layer) in layers.filter(|(name, _)| grounds.contains(name)) {
            let last = |x: i32| layer.get(x, layer.height - 1);
            assert!(!last(0).is_clear() && (0..layer.width).all(|x| last(x) == last(0)), "{name}");
            checked += 1;
        }
        assert_eq!(checked, grounds.len());
    }
}

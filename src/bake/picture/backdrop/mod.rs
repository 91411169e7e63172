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

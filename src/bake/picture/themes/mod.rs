//! The backdrops' pictures. Each theme paints named layers, baked to `backdrops/THEME-NAME.png`.

mod belfry;
mod cellar;
mod fair;
mod garden;
mod gearworks;
mod loft;
mod mill;
mod palace;
mod spring;

use super::backdrop::colour::{Colour, ColourLookup};
use super::backdrop::layer::Layer;
use super::palette::Palette;
use super::png_file;
use crate::{Baked, Result};

type Layers = Vec<(String, Layer)>;
type Painter = fn(ColourLookup) -> Layers;

fn named<const N: usize>(layers: [(&str, Layer); N]) -> Layers {
    layers.map(|(name, layer)| (name.into(), layer)).into()
}

pub fn bake(palette: &Palette, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Baked>> {
    let ink: ColourLookup = &|symbol| {
        Colour(palette.colour(symbol).unwrap_or_else(|| panic!("a backdrop needs the colour `{symbol}`")).0)
    };
    let themes: [(&str, Painter); _] = [
        ("garden", garden::layers),
        ("cellar", cellar::layers),
        ("gearworks", gearworks::layers),
        ("loft", loft::layers),
        ("belfry", belfry::layers),
        ("mill", mill::layers),
        ("fair", fair::layers),
        ("palace", palace::layers),
        ("spring", spring::layers),
    ];
    let mut files = Vec::new();
    for (theme, paint) in themes.into_iter().filter(|(theme, _)| is_wanted(theme)) {
        for (name, layer) in paint(ink) {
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
        let ink: ColourLookup = &|symbol| Colour([symbol as u8, (symbol as u8).wrapping_mul(37), 90, 255]);
        let layers = garden::layers(ink).into_iter().chain(belfry::layers(ink));
        let layers = layers.chain(fair::layers(ink)).chain(palace::layers(ink));
        let grounds = ["hills", "forest", "topiary", "firs", "storm-sea", "storm-spires", "storm-billows"];
        let by_day = ["hill", "quay", "tents", "marquees", "peaks", "lake", "arcade", "crystals"];
        let grounds = [&grounds[..], &by_day].concat();
        let mut checked = 0;
        for (name, layer) in layers.filter(|(name, _)| grounds.contains(&name.as_str())) {
            let last = |x: i32| layer.get(x, layer.height - 1);
            assert!(!last(0).is_clear() && (0..layer.width).all(|x| last(x) == last(0)), "{name}");
            checked += 1;
        }
        assert_eq!(checked, grounds.len());
    }
}

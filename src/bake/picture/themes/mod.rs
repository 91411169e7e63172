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

use super::backdrop::colour::ColourLookup;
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
    let ink: ColourLookup = &|symbol| palette.ink(symbol);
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
    use crate::picture::backdrop::colour::Colour;

    /// The game stretches the last row downward, where any detail would become a streak.
    #[test]
    fn outdoor_ground_ends_in_one_solid_colour() {
        let ink: ColourLookup = &|symbol| Colour([symbol as u8, (symbol as u8).wrapping_mul(37), 90, 255]);
        let themes: [(Painter, &str); _] = [
            (garden::layers, "hills forest topiary firs"),
            (belfry::layers, "storm-sea storm-spires storm-billows"),
            (mill::layers, "fells fields river bank reeds"),
            (fair::layers, "hill quay tents marquees"),
            (palace::layers, "peaks lake arcade crystals"),
            (spring::layers, "clouds downs orchard meadow"),
        ];
        for (paint, grounds) in themes {
            let layers = paint(ink);
            for name in grounds.split(' ') {
                let (_, layer) = layers.iter().find(|it| it.0 == name).expect(name);
                let last = |x: i32| layer.get(x, layer.height - 1);
                assert!(!last(0).is_clear() && (0..layer.width).all(|x| last(x) == last(0)), "{name}");
            }
        }
    }
}

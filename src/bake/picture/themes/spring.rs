//! The country round the tower in April: downs, orchards in flower, and a meadow.

use super::{Layers, garden, named};
use crate::picture::backdrop::clouds;
use crate::picture::backdrop::colour::{Colour, ColourLookup, ramp};
use crate::picture::backdrop::country::{far_tree, fruit_tree, hedgerows, slopes};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, between, random};

const HAZE: Colour = Colour::hex(0xd4eef0);
/// From shadow to sunlight, as are the two after it.
const GRASS: [u32; 4] = [0x4f9c78, 0x6cb872, 0x92d074, 0xbce488];
const LEAVES: [u32; 4] = [0x3c8478, 0x549e6c, 0x7cc070, 0xb0dc84];
const PETALS: [u32; 4] = [0xc890c0, 0xe8a8c8, 0xfcc8d8, 0xfff0f0];
const BARK: u32 = 0x80687c;

pub fn layers(ink: ColourLookup) -> Layers {
    named([
        ("sky", Layer::sky(96, &[0x68acf0, 0x8cc8f8, 0xb8e4f8, 0xf0f8e4].map(Colour::hex), 4)),
        ("clouds", cumulus()),
        ("downs", downs()),
        ("tower", tower(ink)),
        ("orchard", orchard()),
        ("meadow", meadow()),
    ])
}

fn far(colours: [u32; 4], distance: f32) -> [Colour; 4] {
    colours.map(|colour| Colour::hex(colour).mix(HAZE, distance))
}

fn cumulus() -> Layer {
    let mut layer = Layer::new(640, 64);
    let tones = [0xffffff, 0xfffcf4, 0xecf4f8, 0xd8ecf8].map(Colour::hex);
    clouds::billows(&mut layer, 4, 38, 13, &tones);
    layer.haze(HAZE, (40, 0.0), (62, 1.0));
    layer
}

fn hills(layer: &mut Layer, level: i32, swell: f32, distance: f32) -> impl Fn(i32) -> i32 + use<> {
    let [_, shade, half_lit, lit] = far(GRASS, distance);
    slopes(layer, level, swell, [lit, half_lit, shade])
}

/// Fields between hedgerows.
fn downs() -> Layer {
    let mut layer = Layer::new(640, 64);
    for (level, distance) in [(16, 0.68), (28, 0.5), (40, 0.34)] {
        let (surface, leaves) = (hills(&mut layer, level, 24.0, distance), far(LEAVES, distance));
        hedgerows(&mut layer, level, &surface, [leaves[0], Colour::CLEAR]);
        let woods = Noise { seed: level + 1, period: 640, size: [20.0, 1.0] };
        for x in (0..640).step_by(4).filter(|x| woods.at(*x, 0) > 0.64) {
            let (radius, foot) = (between(2, 3, &[x, level]), surface(x) + between(1, 3, &[x]));
            let crown = if random(&[x, 2]) < 0.25 { far(PETALS, distance / 2.0) } else { leaves };
            far_tree(&mut layer, x, foot - radius, radius, [crown[1], crown[2]]);
        }
    }
    layer.haze(far(GRASS, 0.4)[1], (50, 0.0), (62, 1.0));
    layer
}

/// The garden's, in the sun.
fn tower(ink: ColourLookup) -> Layer {
    let (mut layer, stone) = (garden::tower::paint(ink), [0x8c9cc4, 0xb0b0cc, 0xe4d4c8, 0xfff4dc, 0xffffff]);
    let stone = ramp(&stone.map(Colour::hex), 3);
    // Its face is mirrored, so that five to twelve has become five past.
    let stopped = layer.clone();
    layer.disc(garden::tower::MIDDLE, garden::tower::CLOCK, 7, |x, y| stopped.get(stopped.width - 1 - x, y));
    layer.recolour(|_, y, Colour([red, green, blue, alpha])| {
        let lightness = (usize::from(red) + usize::from(green) + usize::from(blue)).saturating_sub(130) / 24;
        let turf = (y - 96) as f32 / 24.0;
        let Colour([red, green, blue, _]) = stone[lightness.min(12)].mix(far(GRASS, 0.55)[0], turf.min(0.7));
        Colour([red, green, blue, alpha])
    });
    layer
}

fn orchard() -> Layer {
    let mut layer = Layer::new(768, 88);
    for (level, distance, sizes) in [(50, 0.3, (6, 9)), (64, 0.16, (10, 16))] {
        let surface = hills(&mut layer, level, 14.0, distance);
        let groves = Noise { seed: level + 3, period: 768, size: [64.0, 1.0] };
        for x in (0..768).step_by(2 * sizes.1 as usize).filter(|x| groves.at(*x, 0) > 0.46) {
            let (x, size) = (x + between(0, 8, &[x]), between(sizes.0, sizes.1, &[x, level]));
            let crown = far(if random(&[x, level]) < 0.65 { PETALS } else { LEAVES }, distance);
            layer.ellipse(x + size / 3, surface(x) + 4, size, 1, far(GRASS, distance)[0]);
            fruit_tree(
                &mut layer,
                (x, surface(x) + 3),
                [size, 3 * size / 2 + 1],
                crown,
                Colour::hex(BARK).mix(HAZE, distance),
            );
        }
    }
    layer.haze(far(GRASS, 0.14)[1], (74, 0.0), (86, 1.0));
    layer
}

fn meadow() -> Layer {
    let (mut layer, grass) = (Layer::new(512, 48), far(GRASS, 0.04));
    let surface = hills(&mut layer, 14, 10.0, 0.04);
    let drifts = Noise { seed: 9, period: 512, size: [36.0, 1.0] };
    for x in 0..512 {
        layer.rect(x, surface(x) - between(0, 2, &[x]), 1, 3, grass[2 + x as usize % 2]);
        let (y, kind) = (surface(x) + between(1, 20, &[x, 1]), drifts.at(x, 0));
        let flower = if kind > 0.5 { 0xfff0a0 } else { 0xfff4f8 };
        if random(&[x, 2]) < 2.4 * (kind - 0.5).abs() {
            layer.dot(x, y + 1, grass[0]);
            layer.dot(x, y, Colour::hex(flower));
        }
    }
    layer.haze(grass[0], (30, 0.0), (46, 1.0));
    layer
}

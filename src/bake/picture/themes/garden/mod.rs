//! The garden at dusk: mountains, wooded hills with the tower, and the garden's own trees.

pub(super) mod tower;
mod trees;

use super::{Layers, named};
use crate::picture::backdrop::clouds;
use crate::picture::backdrop::colour::{Colour, ColourLookup, band};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, between, random};
use trees::Foliage;

pub fn layers(ink: ColourLookup) -> Layers {
    let cloud =
        [ink('c').mix(ink('d'), 0.15), ink('c').mix(ink('b'), 0.3), ink('b'), ink('b').mix(ink('a'), 0.5)];
    named([
        ("sky", sky(ink)),
        ("moon", clouds::moon(ink('f').mix(ink('d'), 0.15), ink('d').mix(ink('7'), 0.35), ink('a'))),
        ("clouds", clouds::wisps(3, 7, &cloud)),
        ("mountains", mountains(ink)),
        ("tower", tower::paint(ink)),
        ("hills", hills(ink)),
        ("forest", forest(ink)),
        ("topiary", topiary(ink)),
        ("firs", firs(ink)),
    ])
}

fn sky(ink: ColourLookup) -> Layer {
    let glow = ink('d').mix(ink('m'), 0.25);
    Layer::sky(112, &[ink('2'), ink('3'), ink('a'), ink('b'), ink('c'), ink('d'), glow], 3)
}

fn mountains(ink: ColourLookup) -> Layer {
    let mut layer = Layer::new(640, 98);
    let far = [(20, 34), (108, 30), (205, 38), (290, 26), (372, 36), (455, 28), (560, 33)];
    let near = [
        (150, 8),
        (58, 24),
        (338, 18),
        (500, 6),
        (420, 34),
        (600, 28),
        (118, 30),
        (190, 36),
        (535, 32),
        (270, 44),
    ];
    for (peaks, distance) in [(far.as_slice(), 0.62), (near.as_slice(), 0.1)] {
        let faces =
            [ink('e').mix(ink('c'), 0.5), ink('5').mix(ink('b'), 0.4), ink('b'), ink('a').mix(ink('4'), 0.3)];
        let faces = faces.map(|colour| colour.mix(ink('c').mix(ink('d'), 0.3), distance));
        peaks.iter().for_each(|summit| peak(&mut layer, *summit, faces));
    }
    layer.haze(ink('c').mix(ink('b'), 0.25), (40, 0.0), (76, 1.0));
    layer
}

/// `faces` are snow in the light and in shade, then rock in the same.
fn peak(layer: &mut Layer, (middle, top): (i32, i32), faces: [Colour; 4]) {
    let noise = |seed: i32, size: [f32; 2]| Noise { seed: middle + seed, period: 640, size };
    for x in middle - 130..middle + 130 {
        let aside = (x - middle).abs() as f32;
        let crags = (noise(0, [15.0, 1.0]).rough(x, 0) - 0.5) * aside.min(14.0);
        for y in top + (libm::powf(aside, 0.88) * 1.2 + crags) as i32..layer.height {
            let down = (y - top) as f32;
            let ridge = (noise(1, [640.0, 9.0]).rough(0, y) - 0.45) * down.min(26.0);
            let across = (x - middle) as f32 - ridge;
            // Gullies fan out from the summit.
            let gully = noise(2, [9.0, 26.0]).rough((across * 34.0 / (down + 14.0)) as i32, y);
            let is_shaded = if across > 0.0 { gully < 0.72 } else { gully < 0.33 };
            let snowline = 2.0 + 48.0 * noise(3, [6.0, 12.0]).rough(x + y * across.signum() as i32 / -2, y);
            let is_rock = down + top as f32 * 0.25 > snowline;
            layer.dot(x, y, faces[2 * usize::from(is_rock) + usize::from(is_shaded)]);
        }
    }
}

/// Fills in rolling ground and returns its height at any column.
fn ground(layer: &mut Layer, level: i32, swell: i32, colours: &[Colour]) -> impl Fn(i32) -> i32 + use<> {
    let noise = Noise { seed: level, period: layer.width, size: [70.0, 1.0] };
    let surface = move |x: i32| level + ((noise.at(x, 0) - 0.5) * swell as f32) as i32;
    layer.fill(|x, y| {
        if y < surface(x) { Colour::CLEAR } else { band(colours, (y - surface(x)) as f32 / 12.0, x, y) }
    });
    surface
}

fn hills(ink: ColourLookup) -> Layer {
    let mut layer = Layer::new(960, 56);
    for (level, shade) in [(18, 0.25), (30, 0.6)] {
        let body = ink('b').mix(ink('a'), shade);
        let surface = ground(&mut layer, level, 18, &[body]);
        let woods = Noise { seed: level, period: 960, size: [30.0, 1.0] };
        for x in (0..960).step_by(3).filter(|x| woods.at(*x, 0) > 0.3) {
            let (height, foot) = (between(4, 9, &[x, level]), surface(x) + 2);
            layer.polygon(&[(x - 2, foot), (x, foot - height), (x + 1, foot - height), (x + 3, foot)], body);
        }
    }
    layer.haze(ink('b'), (28, 0.0), (52, 1.0));
    layer
}

fn forest(ink: ColourLookup) -> Layer {
    let mut layer = Layer::new(640, 64);
    let body = ink('a').mix(ink('3'), 0.35);
    let foliage = Foliage { dark: body, light: body.mix(ink('b'), 0.3), snow: body.mix(ink('c'), 0.5) };
    let surface = ground(&mut layer, 40, 14, &[body]);
    let stands = Noise { seed: 9, period: 640, size: [45.0, 1.0] };
    for x in (0..640).step_by(7) {
        let height = 6.0 + 30.0 * stands.at(x, 0) * (0.55 + 0.45 * random(&[x]));
        foliage.fir(&mut layer, x + between(0, 4, &[x, 1]), surface(x) + 4, height as i32);
    }
    layer.haze(ink('a').mix(ink('b'), 0.45), (36, 0.0), (60, 1.0));
    layer
}

fn topiary(ink: ColourLookup) -> Layer {
    let mut layer = Layer::new(640, 84);
    let dark = ink('3').mix(ink('2'), 0.3);
    let foliage = Foliage {
        dark,
        light: dark.mix(ink('4'), 0.6),
        snow: ink('4').mix(ink('5'), 0.4).mix(ink('b'), 0.3),
    };
    let foot = 60;
    for (x, height) in [(12, 50), (28, 36), (215, 34), (330, 54), (348, 40), (560, 44), (622, 32)] {
        foliage.fir(&mut layer, x, foot + 2, height);
    }
    for x in [64, 268, 420, 520] {
        foliage.globes(&mut layer, x, foot);
    }
    for x in [112, 186, 388, 590] {
        foliage.spiral(&mut layer, x, foot);
    }
    foliage.arbour(&mut layer, 149, foot);
    foliage.arbour(&mut layer, 470, foot);
    for x in (0..640).step_by(11) {
        foliage.bush(&mut layer, x, foot + between(0, 4, &[x, 7]), between(5, 9, &[x, 8]));
    }
    layer.rect(0, foot + 6, layer.width, layer.height, dark);
    layer.haze(ink('3'), (56, 0.0), (80, 1.0));
    layer
}

fn firs(ink: ColourLookup) -> Layer {
    let mut layer = Layer::new(768, 104);
    let dark = ink('2').mix(ink('1'), 0.25);
    let foliage = Foliage { dark, light: dark.mix(ink('3'), 0.6), snow: ink('4').mix(ink('5'), 0.2) };
    for (x, height) in [(6, 98), (36, 62), (300, 44), (395, 66), (424, 100), (452, 52), (640, 48), (745, 58)]
    {
        foliage.fir(&mut layer, x, 100, height);
    }
    let surface = ground(&mut layer, 96, 12, &[dark]);
    for x in (0..768).step_by(6) {
        let undergrowth = Foliage { snow: foliage.light, ..foliage };
        undergrowth.fir(&mut layer, x, surface(x) + 4, between(6, 17, &[x, 3]));
    }
    layer.haze(dark, (92, 0.0), (102, 1.0));
    layer
}

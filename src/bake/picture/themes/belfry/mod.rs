//! The view from the belfry, painted at three hours for the game to fade between.

mod bell;
mod spires;

use super::{Layers, named};
use crate::picture::backdrop::clouds;
use crate::picture::backdrop::colour::{Colour, ColourLookup, band, ramp};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::Noise;

/// Where the sun comes up, in the sky's picture.
const SUN: (i32, i32) = (104, 108);

/// The colours of one hour.
pub struct Hour {
    /// From overhead to the brightest part of the horizon.
    sky: Vec<Colour>,
    /// These three run from light to dark.
    cloud: [Colour; 5],
    stone: [Colour; 4],
    bronze: [Colour; 5],
    haze: Colour,
    lamp: Colour,
}

impl Hour {
    fn storm(ink: ColourLookup) -> Self {
        let haze = ink('4').mix(ink('K'), 0.2);
        Self {
            sky: vec![ink('1'), ink('2'), ink('2').mix(haze, 0.6), haze, ink('5').mix(haze, 0.3)],
            cloud: [ink('5'), ink('5').mix(haze, 0.55), ink('4'), ink('4').mix(ink('2'), 0.5), ink('2')],
            stone: [ink('4').mix(ink('5'), 0.3), ink('2').mix(ink('4'), 0.4), ink('2'), ink('1')],
            bronze: ['C', 'B', 'A', 'h', '1'].map(|symbol| ink(symbol).mix(haze, 0.62)),
            haze,
            lamp: ink('l').mix(haze, 0.25),
        }
    }

    fn twilight(ink: ColourLookup) -> Self {
        Self {
            sky: vec![
                ink('2'),
                ink('3').mix(ink('O'), 0.5),
                ink('a'),
                ink('b'),
                ink('c'),
                ink('d'),
                ink('e').mix(ink('T'), 0.4),
            ],
            cloud: [ink('d').mix(ink('c'), 0.3), ink('c'), ink('b'), ink('a'), ink('3')],
            stone: [ink('c'), ink('a'), ink('3'), ink('2')],
            bronze: ['D', 'C', 'B', 'i', '2'].map(|symbol| ink(symbol).mix(ink('a'), 0.6)),
            haze: ink('b'),
            lamp: ink('T').mix(ink('c'), 0.2),
        }
    }

    fn sunrise(ink: ColourLookup) -> Self {
        let (blue, peach) = (ink('P').mix(ink('4'), 0.55), ink('T').mix(ink('e'), 0.45));
        Self {
            sky: vec![
                blue,
                ink('5').mix(ink('Q'), 0.25).mix(ink('c'), 0.25),
                ink('c').mix(ink('6'), 0.3),
                ink('d'),
                peach,
                ink('D').mix(ink('m'), 0.4),
                ink('E'),
            ],
            cloud: [
                ink('m').mix(ink('T'), 0.2),
                peach.mix(ink('d'), 0.45),
                ink('d').mix(ink('c'), 0.2),
                ink('c'),
                ink('b'),
            ],
            stone: [
                peach.mix(ink('l'), 0.5),
                ink('b').mix(ink('c'), 0.4),
                ink('a').mix(ink('b'), 0.3),
                ink('3'),
            ],
            bronze: ['E', 'D', 'C', 'B', 'i'].map(|symbol| ink(symbol).mix(ink('c'), 0.2)),
            haze: ink('d').mix(peach, 0.3),
            lamp: ink('m'),
        }
    }

    fn layers(&self) -> Layers {
        let high = self.cloud.map(|colour| colour.mix(self.sky[2], 0.4));
        named([
            ("sky", self.sky()),
            ("wisps", clouds::wisps(8, 8, &high[..4])),
            ("sea", self.sea()),
            ("spires", self.spires()),
            ("frame", bell::frame(self)),
            ("bell", bell::bell(self)),
            ("billows", self.billows()),
        ])
    }

    fn sky(&self) -> Layer {
        let (mut sky, colours) = (Layer::new(640, 120), ramp(&self.sky, 4));
        sky.fill(|x: i32, y: i32| {
            let aside = (x - SUN.0 + 320).rem_euclid(640) - 320;
            let from_sun = ((aside.pow(2) / 5 + (y - SUN.1).pow(2)) as f32).sqrt();
            let glow = (1.0 - from_sun / 100.0).max(0.0);
            band(&colours, 0.68 * y as f32 / SUN.1 as f32 + 0.36 * glow * glow, x, y)
        });
        sky
    }

    fn sea(&self) -> Layer {
        let mut sea = Layer::new(640, 56);
        for (level, size, distance) in [(9, 3, 0.65), (16, 4, 0.5), (25, 6, 0.35), (37, 8, 0.2)] {
            let shades = self.cloud.map(|colour| colour.mix(self.haze, distance));
            clouds::billows(&mut sea, level, level, size, &shades[..4]);
        }
        sea.haze(self.cloud[3].mix(self.haze, 0.2), (44, 0.0), (55, 1.0));
        sea
    }

    fn spires(&self) -> Layer {
        let mut layer = spires::paint(self);
        let shades = self.cloud.map(|colour| colour.mix(self.cloud[3], 0.25));
        clouds::billows(&mut layer, 21, 76, 9, &shades[..4]);
        layer.haze(self.cloud[3], (88, 0.0), (99, 1.0));
        layer
    }

    fn billows(&self) -> Layer {
        let mut layer = Layer::new(640, 72);
        clouds::billows(&mut layer, 31, 26, 12, &self.cloud[1..]);
        clouds::billows(&mut layer, 32, 48, 15, &self.cloud[2..]);
        layer.haze(self.cloud[4], (60, 0.0), (71, 1.0));
        layer
    }
}

/// Three that have no hour, and then those of each hour.
pub fn layers(ink: ColourLookup) -> Layers {
    let mut layers = named([("overcast", overcast(ink)), ("sun", sun(ink)), ("rays", rays(ink))]);
    for (prefix, hour) in
        [("storm", Hour::storm(ink)), ("twilight", Hour::twilight(ink)), ("sunrise", Hour::sunrise(ink))]
    {
        layers.extend(hour.layers().into_iter().map(|(name, layer)| (format!("{prefix}-{name}"), layer)));
    }
    layers
}

/// Billows, upside down.
fn overcast(ink: ColourLookup) -> Layer {
    let mut upright = Layer::new(640, 84);
    for (level, size, lightness) in [(22, 9, 1.0), (42, 12, 0.7), (62, 14, 0.4)] {
        let shades = [ink('5').mix(ink('4'), 0.5), ink('4'), ink('2').mix(ink('4'), 0.5), ink('2')];
        clouds::billows(
            &mut upright,
            level,
            level,
            size,
            &shades.map(|colour| ink('1').mix(colour, lightness)),
        );
    }
    upright.haze(ink('1'), (70, 0.0), (83, 1.0));
    let mut layer = Layer::new(640, 84);
    layer.fill(|x, y| upright.get(x, 83 - y));
    layer
}

fn sun(ink: ColourLookup) -> Layer {
    let mut sun = Layer::new(49, 49);
    for (radius, colour) in [
        (24, ink('E').alpha(0.15)),
        (19, ink('E').alpha(0.3)),
        (15, ink('E')),
        (13, ink('E').mix(ink('w'), 0.7)),
    ] {
        sun.disc(24, 24, radius, colour);
    }
    sun
}

/// A fan of light from the middle of the bottom edge.
fn rays(ink: ColourLookup) -> Layer {
    let (mut rays, beams) = (Layer::new(360, 120), Noise { seed: 2, period: 1000, size: [34.0, 1.0] });
    let strengths = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|alpha| ink('m').alpha(alpha));
    rays.fill(|x: i32, y: i32| {
        let (across, up) = ((x - 180) as f32, (120 - y) as f32);
        let beam = ((beams.at((libm::atan2f(up, across) * 300.0) as i32, 0) - 0.42) * 7.0).clamp(0.0, 1.0);
        band(&strengths, beam * (1.0 - libm::hypotf(across / 180.0, up / 120.0)), x, y)
    });
    rays
}

//! A gold afternoon on the frozen river: the town on its bank, the big wheel, and rank on rank of tents.

mod tents;
mod town;
mod wheel;

use super::{Layers, named};
use crate::picture::backdrop::clouds;
use crate::picture::backdrop::colour::{Colour, ColourLookup, banded};
use crate::picture::backdrop::distance::length;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::between;

const SUNLIGHT: Colour = Colour::hex(0xffe0a0);
const SHADOW: Colour = Colour::hex(0x644c84);
const SNOW: Colour = Colour::hex(0xfff0e0);
const TIMBER: Colour = Colour::hex(0x6c4038);
const VERMILION: Colour = Colour::hex(0xe05820);
const GREEN: Colour = Colour::hex(0x089060);
const CANVAS: Colour = Colour::hex(0xf4dcb8);
const GILT: Colour = Colour::hex(0xf0b438);

/// What lies between the eye and one rank of things.
#[derive(Clone, Copy)]
struct Air {
    haze: Colour,
    thickness: f32,
}

impl Air {
    /// `shade` goes from 0, facing the sun on the left, to 1.
    fn on(self, colour: Colour, shade: f32) -> Colour {
        let lit = colour.mix(SUNLIGHT, 0.2 * (1.0 - 2.0 * shade));
        lit.mix(SHADOW, 0.5 * shade).mix(self.haze, self.thickness)
    }
}

pub fn layers(_: ColourLookup) -> Layers {
    named([
        (
            "sky",
            Layer::sky(
                136,
                &[0x80b4d0, 0xb0c8b4, 0xe0cc88, 0xf4c870, 0xfcd078, 0xffe098].map(Colour::hex),
                4,
            ),
        ),
        ("sun", sun()),
        ("clouds", clouds::wisps(11, 6, &[0xfff0c0, 0xfce0a8, 0xf0c898, 0xdcb898].map(Colour::hex))),
        ("bank", cloud_bank()),
        ("hill", town::hill()),
        ("wheel", wheel::frames()),
        ("legs", wheel::legs()),
        ("car-red", wheel::car(VERMILION)),
        ("car-green", wheel::car(GREEN)),
        ("quay", town::quay()),
        ("skaters", skaters()),
        ("tents", tents::far()),
        ("marquees", tents::near()),
    ])
}

/// In rings of haze.
fn sun() -> Layer {
    let mut sun = Layer::new(121, 121);
    sun.disc(60, 60, 60, |x: i32, y: i32| {
        let near = 1.0 - length(x - 60, y - 60) / 60.0;
        Colour::hex(0xfff0b0).alpha(banded(7.0 * near * near.sqrt(), x, y).max(0.0) / 7.0)
    });
    sun.disc(60, 60, 11, Colour::hex(0xfffcdc));
    sun
}

fn cloud_bank() -> Layer {
    let mut layer = Layer::new(640, 64);
    clouds::billows(&mut layer, 5, 30, 12, &[0xfff0c0, 0xffe4a4, 0xfcd490, 0xf8c888].map(Colour::hex));
    layer
}

/// Far out on the ice, each with a long shadow.
fn skaters() -> Layer {
    let (mut layer, air) = (Layer::new(420, 16), Air { haze: Colour::hex(0xd8bca8), thickness: 0.45 });
    for index in 0..11 {
        let (x, foot) = (index * 38 + between(0, 26, &[index]), between(7, 14, &[index, 1]));
        let coat = air.on([VERMILION, GREEN, TIMBER][index as usize % 3], 0.5);
        layer.rect(x, foot + 1, 6, 1, SHADOW.alpha(0.15));
        layer.rect(x, foot - 4, 2, 3, coat);
        layer.rect(x + 1, foot - 6, 1, 2, air.on(TIMBER, 0.3));
        layer.line((x + 1, foot - 1), (x + 1, foot), air.on(TIMBER, 1.0));
        layer.line((x, foot - 2), (x - 2, foot - 2 + index % 3), air.on(TIMBER, 1.0));
    }
    layer
}

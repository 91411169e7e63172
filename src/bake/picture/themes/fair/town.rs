//! The town: up its hill, and along its quay, with the bridge and their reflections.

use super::{Air, CANVAS, GILT, GREEN, SNOW, TIMBER, VERMILION};
use crate::picture::backdrop::colour::{Colour, band, ramp};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, between, random};

const STONE: Colour = Colour::hex(0xd8a878);
const WALLS: [Colour; 5] =
    [Colour::hex(0xb85c3c), STONE, Colour::hex(0x8c9070), CANVAS, Colour::hex(0xd08048)];
/// In the quay's picture.
const STREET: i32 = 52;
const WATERLINE: i32 = 58;
const BRIDGE: std::ops::Range<i32> = 300..476;

struct Builder {
    layer: Layer,
    air: Air,
}

pub fn hill() -> Layer {
    let haze = Colour::hex(0xf4c488);
    let mut town = Builder { layer: Layer::new(640, 84), air: Air { haze, thickness: 0.74 } };
    let slope = Noise { seed: 2, period: 640, size: [110.0, 1.0] };
    town.cathedral(118, 62);
    for (x, height) in [(30, 40), (262, 46), (352, 34), (470, 52), (566, 38)] {
        town.steeple(x, 66, height, 3);
    }
    for (level, thickness) in [(54, 0.76), (65, 0.7)] {
        town.air.thickness = thickness;
        for x in (0..640).step_by(9) {
            let eaves = level + (20.0 * (slope.at(x, 0) - 0.4)) as i32 + between(-2, 2, &[x, level]);
            town.gabled(x + level % 5, eaves, 7, 84, WALLS[between(0, 4, &[x, level, 1]) as usize]);
        }
    }
    town.layer.haze(haze, (58, 0.0), (80, 1.0));
    town.layer
}

pub fn quay() -> Layer {
    let air = Air { haze: Colour::hex(0xe8b488), thickness: 0.52 };
    let mut town = Builder { layer: Layer::new(768, 92), air };
    town.steeple(84, STREET, 50, 4);
    town.steeple(640, STREET, 47, 4);
    for (mut x, end) in [(0, BRIDGE.start - 16), (BRIDGE.end + 4, 756)] {
        while x < end {
            let width = 11 + 2 * between(0, 2, &[x]);
            town.house(x, width);
            x += width + 3;
        }
    }
    town.layer.rect(0, STREET, 768, WATERLINE - STREET, |x: i32, y: i32| match y - STREET {
        _ if BRIDGE.contains(&x) => Colour::CLEAR,
        0 if x % 24 > 9 => air.on(SNOW, 0.3),
        _ => air.on(STONE, if x % 24 < 2 { 0.3 } else { 0.7 }),
    });
    town.bridge();
    for middle in [36, 232, 560, 700] {
        town.ship(middle);
    }
    let (bank, ice) = (town.layer.clone(), ramp(&[0xffe4a8, 0xe8d0b8, 0xb8b8d0].map(Colour::hex), 3));
    town.layer.rect(0, WATERLINE, 768, 34, |x: i32, y: i32| {
        let down = y - WATERLINE;
        let (own, mirrored) = (
            band(&ice, down as f32 / 30.0, x, y),
            bank.get((x & !3) + down % 2 * 2, WATERLINE - 2 - 3 * down),
        );
        let is_scuffed = random(&[(x + 7 * y) / 19, y]) < down as f32 / 14.0;
        if mirrored.is_clear() || is_scuffed { own } else { own.mix(mirrored, 0.5) }
    });
    town.layer
}

impl Builder {
    /// A front in the sun, with its side and its snowy roof going back into shade.
    fn gabled(&mut self, left: i32, eaves: i32, width: i32, foot: i32, wall: Colour) {
        let (air, half) = (self.air, width / 2);
        self.layer.rect(left + width, eaves, 3, foot - eaves, air.on(wall, 0.9));
        self.layer.rect(left, eaves, width, foot - eaves, air.on(wall, 0.2));
        for row in 0..=half {
            let (from, y) = (left + half - row, eaves - half - 1 + row);
            self.layer.rect(from - 1, y, 2, 1, air.on(SNOW, 0.0));
            self.layer.rect(from + 1, y, 2 * row, 1, air.on(wall, 0.2));
            self.layer.rect(from + 2 * row + 1, y, 4, 1, air.on(SNOW, 0.55));
        }
    }

    fn house(&mut self, left: i32, width: i32) {
        let (air, wall) = (self.air, WALLS[(left / 5 % 5) as usize]);
        let (eaves, middle) = (STREET - 3 - 6 * between(2, 4, &[left, 1]), left + width / 2);
        self.layer.rect(left + width - 2, eaves - 10, 2, 9, air.on(WALLS[0], 0.7));
        for puff in (0..4).filter(|_| left % 3 == 0) {
            let (x, y) = (left + width - 1 + puff * puff, eaves - 12 - 3 * puff);
            self.layer.ellipse(x, y, 1 + puff, 1 + puff / 2, SNOW.alpha(0.45));
        }
        self.gabled(left, eaves, width, STREET, wall);
        if random(&[left, 2]) < 0.4 {
            for step in 0..=width / 4 {
                let (half, y) = (width / 2 - 2 * step, eaves - 3 * step - 3);
                self.layer.rect(middle - half, y, 2 * half + 1, 1, air.on(SNOW, 0.0));
                self.layer.rect(middle - half, y + 1, 2 * half + 1, 3, air.on(wall, 0.2));
            }
        }
        self.layer.rect(middle, eaves - 3, 1, 2, air.on(TIMBER, 0.6));
        for y in (eaves + 2..STREET - 3).step_by(6) {
            for x in (left + 2..left + width - 2).step_by(4) {
                let glass = if random(&[x, y]) < 0.2 { air.on(GILT, 0.0) } else { air.on(wall, 1.0) };
                self.layer.rect(x, y, 2, 3, glass);
            }
        }
    }

    fn steeple(&mut self, middle: i32, foot: i32, height: i32, half: i32) {
        let (air, top) = (self.air, foot - height);
        let faces = |colour| move |x: i32, _| air.on(colour, if x > middle { 0.85 } else { 0.15 });
        let eaves = top + 5 * half;
        self.layer.rect(middle - half, eaves, 2 * half + 1, foot - eaves, faces(STONE));
        let spire = [(middle, top), (middle + 1, top), (middle + half + 1, eaves), (middle - half, eaves)];
        self.layer.polygon(&spire, faces(GREEN.mix(SNOW, 0.3)));
        self.layer.rect(middle - half - 1, eaves, 2 * half + 3, 1, faces(SNOW));
        self.layer.rect(middle - 2, eaves + 3, 2, 4, air.on(TIMBER, 0.8));
    }

    fn cathedral(&mut self, middle: i32, foot: i32) {
        let air = self.air;
        let round = |colour| move |x: i32, _| air.on(colour, ((x - middle + 14) / 7) as f32 / 3.5);
        self.layer.rect(middle, foot - 56, 1, 6, air.on(GILT, 0.4));
        self.layer.arch([middle - 2, foot - 52, 5, 9], 3, round(STONE));
        self.layer.arch([middle - 13, foot - 45, 27, 16], 16, round(GREEN.mix(SNOW, 0.35)));
        self.layer.rect(middle - 14, foot - 29, 29, 29, round(STONE));
        self.layer.rect(middle - 15, foot - 30, 31, 2, round(SNOW));
        for x in (middle - 12..middle + 13).step_by(4) {
            self.layer.rect(x, foot - 26, 1, 6, air.on(TIMBER, 0.8));
        }
        self.layer.rect(middle - 30, foot - 17, 61, 30, air.on(STONE, 0.4));
        for side in [-1, 1] {
            self.steeple(middle + 28 * side, foot, 40, 3);
        }
    }

    /// Frozen in at her moorings, with her sails furled.
    fn ship(&mut self, middle: i32) {
        let (air, at) = (self.air, |x: i32, up: i32| (middle + x, WATERLINE - up));
        for (x, height) in [(-6, 30), (7, 37)] {
            self.layer.line(at(x, 4), at(x, height), air.on(TIMBER, 0.7));
            self.layer.line(at(x, height - 3), at(3 * x, 9), air.on(TIMBER, 0.7).alpha(0.5));
            for (half, up) in [(6, height / 2), (4, height * 3 / 4)] {
                self.layer.line(at(x - half, up), at(x + half, up + 1), air.on(SNOW, 0.1));
            }
        }
        let hull = [at(-18, 10), at(-11, 9), at(-9, 6), at(10, 6), at(22, 10), at(14, 0), at(-15, 0)];
        self.layer.polygon(&hull, |_, y: i32| air.on(if y == WATERLINE - 4 { GILT } else { TIMBER }, 0.5));
    }

    fn bridge(&mut self) {
        let (air, middle) = (self.air, (BRIDGE.start + BRIDGE.end) / 2);
        for x in BRIDGE.start - 14..BRIDGE.end + 6 {
            let deck = STREET - 16 + (x - middle).pow(2) / 800;
            let aside = (x - BRIDGE.start).rem_euclid(44) - 22;
            let rise = (1.0 - (aside as f32 / 17.0).powi(2)).max(0.0).sqrt() * (WATERLINE - deck - 7) as f32;
            let soffit = WATERLINE - if BRIDGE.contains(&x) { rise as i32 } else { 0 };
            self.layer.rect(x, deck, 1, soffit - deck, |_, y: i32| match y - deck {
                0 => air.on(SNOW, 0.0),
                3 => air.on(STONE, 0.9),
                _ if soffit < WATERLINE && y >= soffit - 2 => {
                    air.on(STONE, if aside > 0 { 0.1 } else { 1.0 })
                }
                _ => air.on(STONE, if aside.abs() > 19 { 0.15 } else { 0.5 }),
            });
            if aside == -22 {
                self.layer.rect(x, deck - 10, 1, 10, air.on(TIMBER, 0.5));
                self.layer.polygon(
                    &[(x + 1, deck - 10), (x + 7, deck - 8), (x + 1, deck - 6)],
                    air.on(VERMILION, 0.2),
                );
            }
        }
    }
}

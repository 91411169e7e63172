//! The fair itself: striped tents, flags, and the crowd between them.

use std::f32::consts::PI;

use super::{Air, CANVAS, GILT, GREEN, SHADOW, SUNLIGHT, TIMBER, VERMILION};
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{between, random};

struct Fairground {
    layer: Layer,
    air: Air,
    /// The row that everything stands on.
    ice: i32,
}

pub fn far() -> Layer {
    let air = Air { haze: Colour::hex(0xd8bca8), thickness: 0.44 };
    let mut fair = Fairground::new([720, 96], 44, air, Colour::hex(0xccc4cc));
    let tents = [
        (22, 15),
        (58, 11),
        (150, 19),
        (188, 12),
        (290, 13),
        (322, 17),
        (420, 11),
        (452, 20),
        (494, 12),
        (590, 16),
        (626, 11),
        (672, 13),
    ];
    for (from, to) in [(76, 128), (206, 272), (346, 404), (512, 570)] {
        fair.bunting(from, to, 20);
    }
    for (index, (middle, half)) in tents.into_iter().enumerate() {
        fair.tent(middle, half, [VERMILION, GREEN][index % 2]);
    }
    for x in (0..720).step_by(5).filter(|x| random(&[x / 30]) * random(&[*x]) > 0.25) {
        fair.visitor(x, 6);
    }
    fair.fade(Colour::hex(0x98a0c8), 46)
}

pub fn near() -> Layer {
    let air = Air { haze: Colour::hex(0xb8a098), thickness: 0.46 };
    let mut fair = Fairground::new([900, 100], 72, air, Colour::hex(0xa8a8c8));
    for (from, to) in [(96, 190), (500, 590)] {
        fair.bunting(from, to, 32);
    }
    for (middle, half, cloth) in [
        (78, 20, VERMILION),
        (30, 33, GREEN),
        (330, 30, VERMILION),
        (462, 22, GREEN),
        (690, 35, VERMILION),
        (742, 21, GREEN),
    ] {
        fair.tent(middle, half, cloth);
    }
    for x in (0..900).step_by(7).filter(|x| random(&[x / 40, 1]) * random(&[*x]) > 0.33) {
        fair.visitor(x, 10);
    }
    fair.fade(Colour::hex(0x7880b0), 70)
}

impl Fairground {
    fn new([width, height]: [i32; 2], ice: i32, air: Air, ground: Colour) -> Self {
        let mut layer = Layer::new(width, height);
        layer.rect(0, ice - 3, width, height, |x: i32, y: i32| {
            let streak = random(&[(x + 11 * y) / 37, y]);
            if y < ice - 1 && streak < 0.5 {
                Colour::CLEAR
            } else {
                ground.mix(SUNLIGHT, f32::from(streak > 0.72) * 0.45)
            }
        });
        Self { layer, air, ice }
    }

    fn fade(mut self, colour: Colour, from: i32) -> Layer {
        self.layer.haze(colour, (from, 0.0), (self.layer.height - 2, 1.0));
        self.layer
    }

    fn tent(&mut self, middle: i32, half: i32, cloth: Colour) {
        let (air, ice) = (self.air, self.ice);
        let (eaves, roof) = (ice - half * 3 / 4, half * 9 / 10);
        let stripes = (5 + half / 6) as f32;
        let stripe = |across: f32| libm::asinf(across.clamp(-1.0, 1.0) * 0.95) / PI * stripes + 0.5;
        let canvas = |across: f32, shadow: f32| {
            let colour = if stripe(across).rem_euclid(2.0) < 1.0 { cloth } else { CANVAS };
            air.on(colour, (2.0 * across + 1.2).floor().max(0.0) / 4.0 + shadow)
        };
        let shadow = [
            (middle - half + 3, ice),
            (middle + half, ice - 2),
            (middle + 5 * half / 2, ice + 4),
            (middle, ice + 4),
        ];
        self.layer.polygon(&shadow, SHADOW.alpha(0.16));
        self.layer.rect(middle - half + 2, eaves, 2 * half - 3, ice - eaves + 1, |x: i32, y: i32| {
            canvas((x - middle) as f32 / (half - 2) as f32, if y < eaves + 3 + half / 8 { 0.55 } else { 0.2 })
        });
        let door = [
            (middle, eaves + 3),
            (middle + 1, eaves + 3),
            (middle + half / 4 + 2, ice + 1),
            (middle - half / 4 - 1, ice + 1),
        ];
        self.layer.polygon(&door, air.on(TIMBER, 0.7));
        for row in 0..roof {
            let share = (row + 1) as f32 / roof as f32;
            let reach = half as f32 * share * (0.35 + 0.65 * share);
            self.layer.rect(
                middle - reach as i32,
                eaves - roof + row,
                2 * reach as i32 + 1,
                1,
                |x: i32, _| canvas((x - middle) as f32 / reach, 0.0),
            );
        }
        for x in -half..=half {
            let across = x as f32 / half as f32;
            let is_lobe = (0.2..0.8).contains(&stripe(across).rem_euclid(1.0));
            self.layer.rect(middle + x, eaves, 1, 1 + half / 14 + i32::from(is_lobe), canvas(across, 0.15));
            self.layer.dot(middle + x, eaves, air.on(GILT, if across > 0.3 { 0.7 } else { 0.2 }));
        }
        let top = eaves - roof - 3 - half / 6;
        self.layer.line((middle, top), (middle, eaves - roof), air.on(TIMBER, 0.4));
        let pennant =
            [(middle + 1, top), (middle + 4 + half / 4, top + 2), (middle + 1, top + 3 + half / 16)];
        self.layer.polygon(&pennant, air.on(cloth, 0.1));
    }

    /// Faint and tiny, so that nobody tries to land on it.
    fn bunting(&mut self, from: i32, to: i32, height: i32) {
        let (air, top) = (self.air, self.ice - height);
        for x in from..to {
            let y = top + (x - from) * (to - x) * 2 / (3 * (to - from));
            let (flag, within) = ((x - from) / 4, (x - from) % 4);
            let colour = air.on([VERMILION, GREEN, GILT][flag as usize % 3], 0.2).alpha(0.7);
            self.layer.rect(x, y, 1, [1, 3, 1, 0][within as usize] + i32::from(within < 3), colour);
        }
        for x in [from, to] {
            self.layer.rect(x, top - 2, 1, height + 2, air.on(TIMBER, 0.4));
        }
    }

    fn visitor(&mut self, x: i32, tallest: i32) {
        let (air, foot) = (self.air, self.ice + between(0, 4, &[x, 2]));
        let height = between(tallest * 2 / 3, tallest, &[x, 3]);
        let (top, width) = (foot - height, 1 + height / 4);
        let coat = [VERMILION, GREEN, TIMBER, SHADOW][between(0, 3, &[x, 4]) as usize];
        self.layer.rect(x, foot, height + 2, 1, SHADOW.alpha(0.16));
        self.layer.rect(x, top + width - 1, width, height - width, air.on(coat, 0.6));
        self.layer.rect(x, top, width - 1, width - 1, air.on(CANVAS, 0.3));
        self.layer.rect(x, top - 1, width - 1, 1, air.on(TIMBER, 0.9));
        for leg in [x, x + width - 1] {
            self.layer.dot(leg, foot - 1, air.on(TIMBER, 0.9));
        }
    }
}

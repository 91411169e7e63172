//! The clock tower on its crag, as seen from the garden.

use crate::picture::backdrop::colour::{Colour, ColourLookup};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, random};

pub const MIDDLE: i32 = 48;
pub const CLOCK: i32 = 52;

struct Mason {
    layer: Layer,
    /// From the lit edge to the deepest shadow.
    stone: [Colour; 4],
    snow: Colour,
    lamp: Colour,
}

pub fn paint(ink: ColourLookup) -> Layer {
    let stone = [
        ink('c').mix(ink('b'), 0.3),
        ink('a').mix(ink('b'), 0.3),
        ink('3').mix(ink('a'), 0.3),
        ink('2').mix(ink('3'), 0.5),
    ];
    let mut mason = Mason {
        layer: Layer::new(97, 136),
        stone,
        snow: ink('6').mix(ink('c'), 0.5),
        lamp: ink('T').mix(ink('m'), 0.3),
    };
    mason.wings();
    mason.shaft();
    mason.clock(ink('m').mix(ink('c'), 0.5), ink('l').mix(ink('b'), 0.5));
    mason.crag();
    mason.layer.haze(ink('b').mix(ink('a'), 0.25), (92, 0.0), (134, 0.9));
    mason.layer
}

impl Mason {
    fn wall(&mut self, middle: i32, half: i32, top: i32, bottom: i32) {
        let stone = self.stone;
        self.layer.rect(middle - half, top, 2 * half + 1, bottom - top, |x: i32, y: i32| match x - middle {
            across if across == -half => stone[0],
            across if across > half / 2 => stone[2],
            _ if y == top || random(&[(x + y) / 3, y]) < 0.1 => stone[1].mix(stone[2], 0.7),
            _ => stone[1],
        });
    }

    /// A steep roof with flared eaves and a finial.
    fn roof(&mut self, middle: i32, half: i32, top: i32, bottom: i32) {
        let (stone, snow) = (self.stone, self.snow);
        self.layer.rect(middle, top - 3, 1, 3, stone[0]);
        for y in top..bottom {
            let share = (y - top + 1) as f32 / (bottom - top) as f32;
            let reach = (half as f32 * share * (0.55 + 0.45 * share)).round() as i32;
            self.layer.rect(middle - reach, y, 2 * reach + 1, 1, |x: i32, y: i32| match x - middle {
                across if across <= -reach + reach / 3 - i32::from(y % 3 == 0 && reach > 2) => snow,
                ..=0 => stone[1],
                _ => stone[3],
            });
        }
    }

    fn window(&mut self, middle: i32, top: i32, height: i32, is_lit: bool) {
        let glass = if is_lit { self.lamp } else { self.stone[3] };
        self.layer.rect(middle - 1, top + 1, 3, height - 1, glass.mix(self.stone[2], 0.4));
        self.layer.rect(middle, top, 1, height, glass);
    }

    fn wings(&mut self) {
        for (aside, half, top, roof) in [(-27, 3, 98, 11), (26, 4, 90, 14), (-17, 7, 94, 10), (16, 6, 101, 8)]
        {
            self.wall(MIDDLE + aside, half, top, 124);
            self.roof(MIDDLE + aside, half + 2, top - roof, top);
            self.window(MIDDLE + aside, top + 4, 4, aside != -27);
        }
    }

    fn shaft(&mut self) {
        self.wall(MIDDLE, 11, 88, 124);
        self.wall(MIDDLE, 9, 62, 88);
        self.wall(MIDDLE, 7, 27, 41);
        self.roof(MIDDLE, 9, 5, 27);
        for side in [-1, 1] {
            self.window(MIDDLE + 3 * side, 30, 8, false);
            self.wall(MIDDLE + 11 * side, 1, 36, 42);
            self.roof(MIDDLE + 11 * side, 2, 30, 36);
        }
        self.wall(MIDDLE, 12, 41, 63);
        for (y, half) in [(40, 13), (63, 13), (65, 11), (87, 12)] {
            self.layer.rect(MIDDLE - half, y, 2 * half + 1, 2, self.stone[3]);
            self.layer.rect(MIDDLE - half, y, half * 3 / 2, 1, self.stone[0]);
        }
        for (aside, top, height, is_lit) in
            [(-4, 70, 6, true), (3, 70, 6, false), (-4, 79, 5, false), (3, 79, 5, true), (-1, 94, 9, true)]
        {
            self.window(MIDDLE + aside, top, height, is_lit);
        }
    }

    /// Stopped just short of midnight.
    fn clock(&mut self, face: Colour, edge: Colour) {
        let dark = self.stone[3];
        for (radius, colour) in [(9, dark), (8, edge), (6, face)] {
            self.layer.disc(MIDDLE, CLOCK, radius, colour);
        }
        for (x, y) in [(0, 7), (4, 6), (6, 4), (7, 0)] {
            for (across, down) in [(x, y), (-x, y), (x, -y), (-x, -y)] {
                self.layer.dot(MIDDLE + across, CLOCK + down, edge.mix(dark, 0.6));
            }
        }
        self.layer.line((MIDDLE, CLOCK + 1), (MIDDLE, CLOCK - 4), dark);
        self.layer.line((MIDDLE, CLOCK), (MIDDLE - 4, CLOCK - 4), dark);
    }

    fn crag(&mut self) {
        let (stone, noise) = (self.stone, Noise { seed: 4, period: 97, size: [7.0, 12.0] });
        self.layer.fill(|x: i32, y: i32| {
            let surface = 108 + (x - MIDDLE).pow(2) / 75 + (6.0 * noise.rough(x, 0)) as i32;
            if y < surface {
                Colour::CLEAR
            } else if y < surface + 2 && x < MIDDLE + 8 {
                stone[0]
            } else {
                stone[1 + usize::from(noise.rough(x + y / 2, y) * 90.0 < x as f32)]
            }
        });
    }
}

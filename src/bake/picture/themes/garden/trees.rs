//! Firs and clipped shrubs under snow, lit from the upper left.

use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::length;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{between, random};

#[derive(Clone, Copy)]
pub struct Foliage {
    pub dark: Colour,
    pub light: Colour,
    pub snow: Colour,
}

impl Foliage {
    pub fn fir(self, layer: &mut Layer, middle: i32, foot: i32, height: i32) {
        let (top, step) = (foot - height, 3 + height / 16);
        layer.rect(middle, top, 1, height, self.dark);
        // From the bottom, so that each tier of boughs hangs over the one below.
        for tier in (0..height / step).rev() {
            let (start, depth) = (top + tier * step - step / 2, step * 2);
            for side in [-1, 1] {
                let reach = 1 + (tier + 1) * step * between(22, 30, &[middle, tier, side]) / 100;
                for out in 0..=reach {
                    let x = middle + side * out;
                    let upper = (start + depth * out / (reach + 1)).max(top + 2 * out);
                    let lower = start + depth + between(0, step / 3, &[x, tier]);
                    let snow = between(step / 3, step * 2 / 3, &[x / 2, tier, 1]) + i32::from(side < 0);
                    layer.rect(x, upper, 1, lower - upper, |_, y: i32| {
                        match (y > lower - step && y < (lower - step).max(upper) + snow - 1, side < 0) {
                            (true, true) => self.snow,
                            (true, false) => self.snow.mix(self.dark, 0.55),
                            (false, true) if y < lower - step / 2 => self.light,
                            _ => self.dark,
                        }
                    });
                }
            }
        }
    }

    pub fn bush(self, layer: &mut Layer, middle: i32, level: i32, radius: i32) {
        layer.disc(middle, level, radius, |x: i32, y: i32| {
            let from = |right: i32, down: i32| length(x - middle - right, y - level - down);
            let rim = radius as f32 + random(&[x, y / 2]);
            if from(1, 2 + radius / 5) > rim {
                self.snow
            } else if from(radius / 2, radius * 2 / 3) > rim - 2.0 * random(&[x, y]) {
                self.light
            } else {
                self.dark
            }
        });
    }

    pub fn globes(self, layer: &mut Layer, middle: i32, foot: i32) {
        layer.rect(middle, foot - 36, 1, 36, self.dark);
        for (height, radius) in [(13, 7), (27, 5), (37, 3)] {
            self.bush(layer, middle, foot - height, radius);
        }
    }

    pub fn spiral(self, layer: &mut Layer, middle: i32, foot: i32) {
        for down in 0..40_i32 {
            let half = 1 + down / 5;
            for across in -half..=half {
                let turn = (down + across / 2).rem_euclid(7);
                let colour = match turn {
                    6 if across.abs() > half / 2 => Colour::CLEAR,
                    0 | 1 if across < half / 2 => self.snow,
                    0..4 if across < half => self.light,
                    _ => self.dark,
                };
                layer.dot(middle + across, foot - 40 + down, colour);
            }
        }
    }

    /// An archway of clipped hedge, with a lantern's chain.
    pub fn arbour(self, layer: &mut Layer, middle: i32, foot: i32) {
        let curve = [(16, 6), (16, 12), (16, 18), (15, 24), (13, 29), (9, 33), (5, 36), (0, 37)];
        layer.rect(middle, foot - 34, 1, 8, self.dark);
        layer.arch([middle - 2, foot - 27, 5, 7], 2, self.dark);
        for (aside, height) in curve {
            let leaves = if height > 26 { self } else { Self { snow: self.light, ..self } };
            leaves.bush(layer, middle + aside, foot - height, 4);
            leaves.bush(layer, middle - aside, foot - height, 4);
        }
    }
}

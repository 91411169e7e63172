//! Bare trees under hoar frost, lit from the upper left.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::heading;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{between, random};

#[derive(Clone, Copy)]
pub struct Hoar {
    pub rime: Colour,
    pub twigs: Colour,
    pub shade: Colour,
}

impl Hoar {
    /// A ragged mass of twigs.
    fn crown(self, layer: &mut Layer, (middle, level): (i32, i32), across: i32, down: i32) {
        layer.ellipse(middle, level, across, down, |x: i32, y: i32| {
            let (right, below) = ((x - middle) as f32 / across as f32, (y - level) as f32 / down as f32);
            let luck = random(&[x, y >> 1]);
            match 0.7 * right + 0.7 * below + 0.4 * luck {
                _ if right * right + below * below > 0.75 + 0.6 * luck => Colour::CLEAR,
                ..-0.15 => self.rime,
                ..0.55 => self.twigs,
                _ => self.shade,
            }
        });
    }

    pub fn poplar(self, layer: &mut Layer, middle: i32, foot: i32, height: i32) {
        self.crown(layer, (middle, foot - height * 2 / 3), height / 12, height / 3);
        self.crown(layer, (middle, foot - height * 2 / 5), height / 8, height / 3);
        layer.rect(middle, foot - height / 2, 1, height / 2, self.shade);
    }

    pub fn alder(self, layer: &mut Layer, middle: i32, foot: i32, height: i32) {
        // In hundredths of its height.
        const CLUMPS: [(i32, i32); 8] =
            [(0, 85), (17, 75), (-18, 72), (0, 62), (29, 54), (-29, 51), (14, 44), (-13, 42)];
        let clumps = CLUMPS.map(|(aside, up)| {
            (middle + (aside + between(-4, 4, &[middle, up])) * height / 100, foot - up * height / 100)
        });
        clumps.iter().for_each(|at| self.crown(layer, *at, height / 6 + 1, height / 8 + 1));
        let fork = (middle, foot - height / 4);
        for (x, y) in [clumps[3], clumps[4], clumps[5]] {
            layer.line(fork, (x, y + height / 12), self.shade);
        }
        layer.rect(middle - height / 48, fork.1 - height / 10, 1 + height / 24, height / 2, self.shade);
    }

    pub fn willow(self, layer: &mut Layer, middle: i32, foot: i32, height: i32, bark: Colour) {
        let fork = foot - height / 2;
        layer
            .polygon(&[(middle - 6, foot), (middle - 1, fork), (middle + 4, fork), (middle + 3, foot)], bark);
        for (aside, up) in [(0, 100), (24, 90), (-24, 88), (42, 68), (-42, 66), (8, 74)] {
            let (centre, top, reach) = (middle + aside * height / 100, foot - up * height / 100, height / 5);
            layer.line((middle + 1, fork + 3), (centre, top + reach), bark);
            for out in -reach..=reach {
                let start = top + reach - ((reach * reach - out * out) as f32).sqrt() as i32 * 4 / 5;
                let hang = if out % 2 == 0 {
                    between(reach, 2 * reach + aside.abs() / 4, &[centre, out])
                } else {
                    between(0, reach / 2, &[out])
                };
                layer.rect(centre + out, start, 1, top + reach + hang - start, |_, y: i32| {
                    match y - start + out / 2 + between(0, 3, &[centre, out, 1]) {
                        ..4 => self.rime,
                        down if down < reach * 3 / 2 && (out % 2 == 0 || down < reach / 2) => self.twigs,
                        _ => self.shade,
                    }
                });
            }
        }
    }
}

/// Open enough for a landmark to show through it.
pub fn bare(layer: &mut Layer, middle: i32, foot: i32, height: i32, bark_and_snow: [Colour; 2]) {
    bough(layer, vec2(middle as f32, foot as f32), 0.0, 0.33 * height as f32, bark_and_snow);
}

/// `lean` is in turns from upright.
fn bough(layer: &mut Layer, from: Vec2, lean: f32, length: f32, [bark, snow]: [Colour; 2]) {
    let to = from + heading(lean - 0.25) * length;
    let [start, end] = [from, to].map(|it| it.round().as_ivec2());
    let width = (length / 5.0).max(1.0) as i32;
    if lean.abs() > 0.09 {
        layer.line((start.x, start.y - 1), (end.x, end.y - 1), snow);
    }
    for aside in (0..width).map(|it| it - width / 2) {
        layer.line((start.x + aside, start.y), (end.x + aside, end.y), bark);
    }
    for side in [-1, 1].into_iter().filter(|_| length > 4.0) {
        let luck = |question: i32| random(&[end.x, end.y, side, question]);
        let lean = 0.85 * lean + side as f32 * (0.04 + 0.05 * luck(0));
        bough(layer, to, lean, length * (0.62 + 0.18 * luck(1)), [bark, snow]);
    }
}

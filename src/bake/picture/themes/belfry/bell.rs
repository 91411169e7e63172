//! The great bell, and the open gable that it hangs in.

use super::Hour;
use super::spires::needle;
use crate::picture::backdrop::colour::{Colour, band};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::random;

const MIDDLE: i32 = 56;

pub fn frame(hour: &Hour) -> Layer {
    let (mut shape, stone) = (Layer::new(113, 190), hour.stone);
    let solid = stone[1];
    shape.polygon(
        &[
            (MIDDLE, 10),
            (MIDDLE + 1, 10),
            (MIDDLE + 41, 66),
            (MIDDLE + 41, 190),
            (MIDDLE - 40, 190),
            (MIDDLE - 40, 66),
        ],
        solid,
    );
    for side in [-1, 1] {
        let at = |aside: i32| MIDDLE + side * aside + i32::from(side > 0);
        shape.polygon(
            &[
                (at(44), 56),
                (at(44), 96),
                (at(48), 106),
                (at(48), 132),
                (at(54), 146),
                (at(54), 190),
                (at(36), 190),
                (at(36), 56),
            ],
            solid,
        );
    }
    let mut open = Layer::new(113, 190);
    open.arch([MIDDLE - 31, 48, 63, 80], 44, solid);
    open.rect(MIDDLE - 31, 128, 63, 62, solid);
    for (x, y) in [(0, -3), (-3, 2), (3, 2)] {
        open.disc(MIDDLE + x, 35 + y, 3, solid);
    }
    let is_stone =
        |x: i32, y: i32| !shape.get(x, y.min(189)).is_clear() && open.get(x, y.min(189)).is_clear();

    let mut layer = Layer::new(113, 190);
    timbers(&mut layer, stone);
    layer.fill(|x: i32, y: i32| {
        let block = (x + y / 5 % 2 * 4).div_euclid(8);
        let near_opening = [(-3, 0), (3, 0), (0, 3), (2, 2), (-2, 2)]
            .iter()
            .any(|(right, down)| !open.get(x + right, y + down).is_clear());
        if !is_stone(x, y) {
            Colour::CLEAR
        } else if !is_stone(x - 1, y) {
            stone[0]
        } else if !is_stone(x - 3, y - 1) {
            stone[1].mix(stone[0], 0.25)
        } else if near_opening || !is_stone(x + 2, y) {
            stone[2].mix(stone[3], 0.5)
        } else if y % 5 == 0 || (x + y / 5 % 2 * 4) % 8 == 0 {
            stone[2]
        } else {
            stone[1].mix(stone[2], 0.3 * (random(&[block, y / 5]) * 3.0).floor())
        }
    });
    needle(&mut layer, MIDDLE, 0, 2, 15, stone);
    for side in [-1, 1] {
        needle(&mut layer, MIDDLE + side * 40, 30, 4, 28, stone);
        needle(&mut layer, MIDDLE + side * 50, 118, 2, 22, stone);
        for step in 1..6 {
            needle(&mut layer, MIDDLE + side * (1 + 6 * step), 7 + step * 42 / 5, 2, 6, stone);
        }
    }
    layer.haze(hour.cloud[3], (110, 0.0), (186, 0.8));
    layer
}

/// The beams that carry the bell, crossed so that none looks like a floor.
fn timbers(layer: &mut Layer, stone: [Colour; 4]) {
    for side in [-1, 1] {
        for (from, to) in [((30, 74), (-14, 54)), ((33, 126), (-33, 174))] {
            for thick in 0..5 {
                let colour = if thick == 0 { stone[1] } else { stone[2].mix(stone[3], 0.5) };
                layer.line(
                    (MIDDLE + side * from.0, from.1 + thick),
                    (MIDDLE + side * to.0, to.1 + thick),
                    colour,
                );
            }
        }
    }
}

/// It swings about the middle of its top edge.
pub fn bell(hour: &Hour) -> Layer {
    const HALF: i32 = 25;
    let (mut layer, bronze) = (Layer::new(2 * HALF + 1, 60), hour.bronze);
    layer.arch([HALF - 5, 0, 11, 10], 5, bronze[3]);
    layer.arch([HALF - 5, 1, 3, 8], 3, bronze[2]);
    layer.disc(HALF, 4, 1, bronze[4]);
    layer.ellipse(HALF, 50, 23, 3, bronze[4]);
    layer.rect(HALF - 1, 48, 3, 12, bronze[3]);
    layer.disc(HALF, 55, 3, bronze[3]);
    layer.rect(HALF - 2, 54, 2, 2, bronze[1]);
    for down in 0..42 {
        let share = down as f32 / 41.0;
        let shoulder =
            (1.0 - (1.0 - (down as f32 + 0.6) / 9.0).max(0.0) * (1.0 - (down as f32 + 0.6) / 9.0)).sqrt();
        let half =
            (shoulder * (12.0 + 3.5 * share) + 9.0 * libm::powf(share.min(0.96) / 0.96, 4.0)).round() as i32;
        for across in -half..=half {
            let round = across as f32 / half as f32;
            let course = down + ((1.0 - round * round) * 2.0).round() as i32;
            let relief = match course {
                9 | 16 | 33 | 38 => -0.2,
                10 | 17 | 34 | 39 => 0.25,
                12..=14 if (across + course).rem_euclid(4) == 0 || (across - course).rem_euclid(4) == 0 => {
                    0.25
                }
                _ => 0.0,
            };
            let turned = ((round + 0.5).abs() * 0.75 + 0.08).min(if round > 0.85 { 0.7 } else { 0.9 });
            layer.dot(HALF + across, 8 + down, band(&bronze, turned + relief, across, down));
        }
    }
    layer
}

//! The mill on the far bank, and its wheel.

use macroquad::math::{Vec2, vec2};

use super::{Morning, SHORE};
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::{block, masonry, ring, spoked};
use crate::picture::backdrop::layer::Layer;

/// The column of the river's picture that its gable is over.
const GABLE: i32 = 92;
const WHEEL_SIDE: i32 = 45;
/// They turn the wheel by one spoke.
const WHEEL_FRAMES: i32 = 10;

pub fn paint(layer: &mut Layer, Morning { sunlit, mist, shadow, deep, straw, rust }: Morning) {
    let (left, eaves, ridge) = (GABLE - 15, SHORE - 38, SHORE - 56);
    let (dark, timber) = (deep.mix(shadow, 0.25), rust.mix(deep, 0.35));
    let stone = |face: Colour| {
        move |x: i32, y: i32| face.mix(dark, 0.12 - 0.12 * masonry(vec2(x as f32, y as f32), vec2(6.0, 3.0)))
    };
    let plaster = straw.mix(sunlit, 0.5);
    // The long side, in shade, under its roof.
    layer.rect(GABLE + 15, eaves, 42, SHORE - eaves, stone(shadow.mix(mist, 0.25)));
    layer.rect(GABLE + 15, eaves, 42, 3, dark);
    layer.rect(GABLE + 30, ridge - 7, 5, 8, timber);
    layer.rect(GABLE + 29, ridge - 8, 7, 2, sunlit);
    layer.polygon(
        &[(GABLE, ridge), (GABLE + 44, ridge), (GABLE + 60, eaves + 1), (GABLE + 17, eaves + 1)],
        |x: i32, y: i32| match y - ridge {
            down if down == 0 || x >= GABLE + 43 + down * 16 / 19 => dark,
            ..3 => sunlit,
            down if down < 12 + (x / 5 + x / 7) % 3 => mist,
            _ => shadow.mix(deep, 0.2),
        },
    );
    // The lean-to.
    layer.rect(left - 15, SHORE - 14, 15, 13, stone(plaster));
    layer.polygon(&[(left - 18, SHORE - 12), (left, SHORE - 23), (left, SHORE - 12)], timber);
    layer.polygon(
        &[(left - 19, SHORE - 13), (left - 16, SHORE - 17), (left, SHORE - 26), (left, SHORE - 22)],
        sunlit,
    );
    // The gable end.
    layer.polygon(
        &[(GABLE, ridge + 1), (GABLE + 15, eaves), (GABLE + 15, SHORE), (left, SHORE), (left, eaves)],
        |x: i32, y: i32| match y - eaves {
            ..0 => rust.mix(mist, if y % 3 == 0 { 0.1 } else { 0.35 }),
            0 | 15 => timber,
            1..15 if (x - left) % 10 == 0 || x == GABLE + 14 => timber,
            1..15 => plaster,
            _ => stone(plaster)(x, y),
        },
    );
    for side in [-1, 1] {
        for (drop, colour) in [(-1, sunlit), (0, sunlit), (1, dark), (2, dark)] {
            layer.line((GABLE, ridge + drop), (GABLE + side * 18, eaves + drop), colour);
        }
    }
    for (x, y) in [(-2, -9), (-11, 5), (-2, 5), (8, 5), (6, 22), (-24, 28), (21, 6), (49, 6)] {
        layer.arch([GABLE + x, eaves + y, 4, 6], 1, dark);
        layer.rect(GABLE + x + 1, eaves + y + 2, 2, 3, straw);
    }
    layer.arch([GABLE - 9, SHORE - 14, 8, 13], 4, timber);
    // The race is too quick to freeze.
    layer.arch([GABLE + 30, SHORE - 12, 28, 12], 10, dark);
}

/// Its frames, side by side.
pub fn wheel(Morning { sunlit, deep, rust, .. }: Morning) -> Layer {
    let mut layer = Layer::new(WHEEL_SIDE * WHEEL_FRAMES, WHEEL_SIDE);
    let (lit, dark) = (rust.mix(deep, 0.22), deep);
    layer.fill(|x: i32, y: i32| {
        let place = vec2((x % WHEEL_SIDE) as f32, y as f32) - (WHEEL_SIDE / 2) as f32;
        let turned = (x / WHEEL_SIDE) as f32 / WHEEL_FRAMES as f32;
        let is_timber = |place: Vec2| {
            let spoke = block(spoked(place, 8.0, turned) - vec2(9.0, 0.0), vec2(9.0, 0.9));
            let paddle = block(spoked(place, 16.0, 2.0 * turned) - vec2(18.0, 0.0), vec2(3.6, 1.0));
            spoke.min(paddle).min(ring(place, 15.4, 18.4)).min(place.length() - 3.4) < 0.0
        };
        match (is_timber(place), is_timber(place - Vec2::ONE), place.length()) {
            (true, _, ..1.2 | 20.4..) => sunlit,
            (true, ..) => lit,
            (false, true, _) => dark,
            _ => Colour::CLEAR,
        }
    });
    layer
}

//! The nearest piers and their tracery, so clear that all the rest shows through them.

use macroquad::math::{Vec2, vec2};

use super::glass::grey;
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::{arch, ring};
use crate::picture::backdrop::layer::Layer;

const BAY: i32 = 232;
const STOREY: i32 = 324;
/// The row from which the arches spring.
const SPRING: i32 = 124;
/// The lightness and the opacity of each column of a pier.
const PIER: [(f32, f32); 15] = [
    (230.0, 0.5),
    (190.0, 0.3),
    (230.0, 0.45),
    (230.0, 0.45),
    (190.0, 0.3),
    (190.0, 0.2),
    (190.0, 0.2),
    (210.0, 0.35),
    (120.0, 0.25),
    (120.0, 0.25),
    (120.0, 0.25),
    (90.0, 0.35),
    (90.0, 0.35),
    (120.0, 0.25),
    (210.0, 0.4),
];

/// One bay of one storey.
pub fn paint() -> Layer {
    let mut layer = Layer::new(BAY, STOREY);
    layer.fill(|x: i32, y: i32| {
        let aside = (x + BAY / 2) % BAY - BAY / 2;
        // A capital flares under the arches, and a ring binds the shaft halfway down.
        let half = match y - SPRING {
            down @ 0..12 => 12 - down / 2 + i32::from(down < 2),
            100..104 => 9,
            _ => 7,
        };
        if aside.abs() > half {
            return tracery(vec2((x - BAY / 2) as f32, (y - SPRING) as f32));
        }
        let (lightness, opacity) = PIER[((aside + half) * 14 / (2 * half)) as usize];
        let is_bright = matches!((aside + y) % 54, 0..3 | 6) || matches!(y - SPRING, 0 | 11 | 100);
        if is_bright { grey(235.0).alpha(0.5) } else { grey(lightness).alpha(opacity) }
    });
    layer
}

/// From the middle of the line that the arch springs from.
fn tracery(place: Vec2) -> Colour {
    let half = (BAY / 2 - 7) as f32;
    let vault = arch(place, half, 116.0);
    let spandrel = vec2(place.x.abs() - 88.0, place.y + 98.0);
    let foil = (spandrel.abs() - vec2(7.0, 0.0)).length().min((spandrel.abs() - vec2(0.0, 7.0)).length());
    let is_icicle = place.x.rem_euclid(7.0) < 1.0
        && arch(place - Vec2::Y * (3.0 + (place.x * 5.0).rem_euclid(9.0)), half, 116.0) > 0.0;
    match vault {
        _ if place.y >= 0.0 => Colour::CLEAR,
        0.0..1.2 | 6.0..7.0 => grey(230.0).alpha(0.42),
        1.2..6.0 => grey(if place.x > 0.0 { 210.0 } else { 150.0 }).alpha(0.22),
        ..0.0 if is_icicle => grey(230.0).alpha(0.3),
        _ if ring(spandrel, 15.0, 17.0) < 0.0 || (6.5..7.6).contains(&foil) => grey(230.0).alpha(0.32),
        _ => Colour::CLEAR,
    }
}

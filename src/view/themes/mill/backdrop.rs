//! The valley, from the fells to the reed beds, with the mill turning on the far bank.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::view::art::{PALETTE, Sprite};
use crate::view::backdrop::{Backdrop, Coverage, Plane};
use crate::view::{PICTURE, Style, rect_at};

const SKY: Plane = Plane::new("assets/backdrops/mill-sky.png", 0.0, 0.0, Coverage::Sky);
const CLOUDS: Plane = Plane::new("assets/backdrops/mill-clouds.png", 0.012, -4.0, Coverage::Once);
const FELLS: Plane = Plane::new("assets/backdrops/mill-fells.png", 0.02, 16.0, Coverage::Ground);
const FIELDS: Plane = Plane::new("assets/backdrops/mill-fields.png", 0.04, 52.0, Coverage::Ground);
const RIVER: Plane = Plane::new("assets/backdrops/mill-river.png", 0.07, 32.0, Coverage::Ground);
const BANK: Plane = Plane::new("assets/backdrops/mill-bank.png", 0.17, 38.0, Coverage::Ground);
const REEDS: Plane = Plane::new("assets/backdrops/mill-reeds.png", 0.28, 92.0, Coverage::Ground);

/// In the river's picture.
const AXLE: Vec2 = vec2(134.5, 47.5);
const CHIMNEY: Vec2 = vec2(124.0, 0.0);
const WHEEL_FRAME_TICKS: f32 = 5.0;
/// How far the geese fly before they come round again.
const GEESE_PERIOD: f32 = 760.0;

pub fn behind(backdrop: &Backdrop) {
    let dawn = backdrop.outlook.dawn;
    backdrop.plane(SKY);
    let sun = backdrop.picture_corner() + vec2(-6.0 + 40.0 * dawn, -20.0 - 18.0 * dawn).round();
    backdrop.shining("assets/backdrops/mill-sun.png", sun, WHITE);
    backdrop.aurora();
    backdrop.plane(CLOUDS.moved(vec2(-0.025 * backdrop.time, 0.0)));
    backdrop.plane(FELLS);
    geese(backdrop);
    backdrop.plane(FIELDS);
    // The mill is in the middle halfway along the level, or else passed early to make way for the landmark.
    let to_middle = (PICTURE.x + (backdrop.bounds.w - PICTURE.x) * RIVER.depth) / 2.0 - CHIMNEY.x;
    let river = RIVER.moved(Vec2::X * backdrop.outlook.landmark.map_or(to_middle, |_| -24.0));
    backdrop.plane(river);
    backdrop.places_of(river, AXLE, 32.0).for_each(|axle| wheel(backdrop, axle));
    backdrop.places_of(river, CHIMNEY, 40.0).for_each(|chimney| smoke(backdrop, chimney));
    backdrop.landmark(0.15, -8.0);
    backdrop.plane(BANK);
    backdrop.plane(REEDS);
}

fn wheel(backdrop: &Backdrop, axle: Vec2) {
    let frames = backdrop.texture("assets/backdrops/mill-wheel.png");
    let side = frames.height();
    let source =
        Rect::new((backdrop.time / WHEEL_FRAME_TICKS).floor() * side % frames.width(), 0.0, side, side);
    backdrop.canvas.image(
        &frames,
        source,
        rect_at(backdrop.snapped(axle - side / 2.0), source.size()),
        WHITE,
    );
    for splash in 0..6_u8 {
        let age = (backdrop.time / 40.0 + f32::from(splash) * 0.37).fract();
        let at = axle + vec2(10.0 - 4.0 * f32::from(splash) - 6.0 * age, 21.0 - 4.0 * age);
        puff(backdrop, at, age, 0.9);
    }
}

fn smoke(backdrop: &Backdrop, chimney: Vec2) {
    for cloud in 0..9_u8 {
        let age = (backdrop.time / 260.0 + f32::from(cloud) / 9.0).fract();
        puff(backdrop, chimney + vec2(26.0 * age * age + 1.5 * (9.0 * age).sin(), -22.0 * age), age, 0.8);
    }
}

fn puff(backdrop: &Backdrop, at: Vec2, age: f32, alpha: f32) {
    backdrop.canvas.styled(Sprite::EffectPuff.partway(age), at, Style::tinted(WHITE.with_alpha(alpha)));
}

fn geese(backdrop: &Backdrop) {
    let flight = FELLS.moved(vec2(230.0 + 0.12 * backdrop.time, 6.0));
    for leader in backdrop.every(flight, GEESE_PERIOD) {
        for goose in -3..=4_i8 {
            let (rank, side) = (f32::from(goose.abs()), f32::from(goose));
            let at = leader + vec2(40.0 - 9.0 * rank, 2.5 * side + (backdrop.time / 70.0 + side).sin());
            let frame = Sprite::MillGoose.looping((backdrop.time + 7.0 * rank) as u32);
            backdrop.canvas.styled(frame, at, Style::tinted(PALETTE.stone[2]));
        }
    }
}

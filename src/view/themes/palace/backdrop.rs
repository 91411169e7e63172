//! The spire across the lake, seen between piers of glass. The aurora fades, the sun rises, and the trees flower.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::view::PICTURE;
use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane, SpeckField};

const SKY: Plane = Plane::new("assets/backdrops/palace-sky.png", 0.0, -14.0, Coverage::Sky);
const PEAKS: Plane = Plane::new("assets/backdrops/palace-peaks.png", 0.025, 62.0, Coverage::Ground);
const SPIRE: Plane = Plane::new("assets/backdrops/palace-spire.png", 0.05, -2.0, Coverage::Once);
const LAKE: Plane = Plane::new("assets/backdrops/palace-lake.png", 0.07, 68.0, Coverage::Ground);
const ARCADE: Plane = Plane::new("assets/backdrops/palace-arcade.png", 0.18, 70.0, Coverage::Ground);
const BLOSSOM: Plane =
    Plane { path: "assets/backdrops/palace-blossom.png", coverage: Coverage::Once, ..ARCADE };
const HALL: Plane = Plane::new("assets/backdrops/palace-hall.png", 0.3, -62.0, Coverage::Repeat);
const CRYSTALS: Plane = Plane::new("assets/backdrops/palace-crystals.png", 0.4, 112.0, Coverage::Ground);

const SPIRE_PERIOD: f32 = 900.0;
/// The width of the strips in which the aurora is hung.
const FOLD: f32 = 4.0;
const GLINTS: SpeckField = SpeckField { seed: 61, count: 14, depth: 0.18, velocity: Vec2::ZERO, sway: 0.0 };

pub fn behind(backdrop: &Backdrop) {
    let dawn = backdrop.outlook.dawn;
    let (night, day) = ((1.5 - 2.0 * dawn).clamp(0.0, 1.0), (5.0 * dawn - 3.0).clamp(0.0, 1.0));
    backdrop.plane(SKY);
    if night > 0.0 {
        backdrop.stars(night);
        curtain(backdrop, 30.0, 2.6, 0.55 * night);
        curtain(backdrop, 52.0, 0.0, 0.9 * night);
    }
    if day > 0.0 {
        let sun = backdrop.picture_corner() + vec2(-34.0, 44.0 - 80.0 * dawn).round();
        backdrop.shining("assets/backdrops/palace-sun.png", sun, WHITE.with_alpha(day));
    }
    backdrop.plane(PEAKS);
    // Halfway along the level it is in the middle, or beside the level's own landmark.
    let left = if backdrop.outlook.landmark.is_some() { 172.0 } else { 70.0 };
    let spire = SPIRE.moved(Vec2::X * (left + (backdrop.bounds.w - PICTURE.x) * SPIRE.depth / 2.0).round());
    for corner in backdrop.every(spire, SPIRE_PERIOD) {
        backdrop.picture(SPIRE.path, corner, 0.0, WHITE);
    }
    backdrop.plane(LAKE);
    backdrop.landmark(0.13, 1.0);
    let spring = (4.0 * dawn - 2.4).clamp(0.0, 1.0);
    for corner in backdrop.places_of(BLOSSOM, Vec2::ZERO, 0.0).filter(|_| spring > 0.0) {
        backdrop.shining(BLOSSOM.path, corner, WHITE.with_alpha(spring));
    }
    backdrop.plane(ARCADE);
    glints(backdrop);
    backdrop.plane(HALL.moved(vec2(44.0, 0.0)));
    backdrop.plane(CRYSTALS);
}

/// `hem` is a row of the picture.
fn curtain(backdrop: &Backdrop, hem: f32, seed: f32, brightness: f32) {
    let (canvas, time) = (backdrop.canvas, backdrop.time);
    let texture = canvas.graphics.texture("assets/backdrops/palace-aurora.png");
    let top = backdrop.picture_corner().y + hem - texture.height();
    for x in (0..(canvas.view.w / FOLD).ceil() as u16).map(|fold| f32::from(fold) * FOLD) {
        let wave = |length: f32, pace: f32| (x / length + time * pace + seed).sin();
        let drop = (15.0 * wave(52.0, 0.003) + 4.0 * wave(19.0, -0.008)).round();
        let source =
            Rect::new((x + 50.0 * FOLD * seed.round()) % texture.width(), 0.0, FOLD, texture.height());
        let place = Rect { x: canvas.view.x + x, y: top + drop, ..source };
        canvas.image(
            &texture,
            source,
            place,
            WHITE.with_alpha(brightness * (0.75 + 0.25 * wave(31.0, 0.013))),
        );
    }
}

/// Each opens for a moment, as a facet catches the light.
fn glints(backdrop: &Backdrop) {
    for glint in backdrop.specks(GLINTS) {
        let open = 6.0 * (backdrop.time * 0.02 + 90.0 * glint.luck).sin() - 5.0;
        let (arm, colour) = ((2.0 * open).round(), PALETTE.stone[4].with_alpha(0.6 * open));
        for way in Vec2::AXES.into_iter().filter(|_| open > 0.0) {
            backdrop.fill_snapped(glint.at - way * arm, 1.0 + way * 2.0 * arm, colour);
        }
    }
}

//! Dusk over the garden: the tower far off, and falling snow.

use macroquad::color::WHITE;
use macroquad::math::{Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane, SpeckField};

const SKY: Plane = Plane::new("assets/backdrops/garden-sky.png", 0.0, 0.0, Coverage::Sky);
const CLOUDS: Plane = Plane::new("assets/backdrops/garden-clouds.png", 0.015, 8.0, Coverage::Once);
const MOUNTAINS: Plane = Plane::new("assets/backdrops/garden-mountains.png", 0.03, 40.0, Coverage::Once);
const HILLS: Plane = Plane::new("assets/backdrops/garden-hills.png", 0.06, 95.0, Coverage::Ground);
const FOREST: Plane = Plane::new("assets/backdrops/garden-forest.png", 0.14, 88.0, Coverage::Ground);
const TOPIARY: Plane = Plane::new("assets/backdrops/garden-topiary.png", 0.28, 72.0, Coverage::Ground);
const FIRS: Plane = Plane::new("assets/backdrops/garden-firs.png", 0.45, 54.0, Coverage::Ground);

/// In the hills' picture.
const TOWER: Vec2 = vec2(196.0, -94.0);
/// In the tower's picture.
const CLOCK: Vec2 = vec2(48.5, 52.5);
/// In the topiary's picture.
const LANTERNS: [Vec2; 2] = [vec2(148.0, 35.0), vec2(469.0, 35.0)];

const FAR_SNOW: SpeckField =
    SpeckField { seed: 1, count: 70, depth: 0.2, velocity: vec2(-0.05, 0.12), sway: 2.0 };
const SNOW: SpeckField = SpeckField { seed: 2, count: 40, depth: 0.6, velocity: vec2(-0.1, 0.24), sway: 4.0 };
const NEAR_SNOW: SpeckField =
    SpeckField { seed: 3, count: 12, depth: 1.25, velocity: vec2(-0.2, 0.45), sway: 7.0 };

pub fn behind(backdrop: &Backdrop) {
    let canvas = backdrop.canvas;
    backdrop.plane(SKY);
    backdrop.stars(1.0);
    backdrop.moon(vec2(84.0, 10.0), 1.0);
    backdrop.plane(CLOUDS.moved(vec2(-0.02 * backdrop.time, 0.0)));
    backdrop.plane(MOUNTAINS);
    for corner in backdrop.places_of(HILLS, TOWER, 0.0) {
        backdrop.picture("assets/backdrops/garden-tower.png", corner, 0.0, WHITE);
        canvas.additive(|| {
            canvas.glow(corner + CLOCK, 26.0, PALETTE.flame[1].with_alpha(0.22));
            canvas.glow(corner + CLOCK + vec2(0.0, 44.0), 30.0, PALETTE.flame[0].with_alpha(0.16));
        });
    }
    backdrop.plane(HILLS);
    backdrop.plane(FOREST);
    snow(backdrop, FAR_SNOW, 1.0, 0.25);
    backdrop.plane(TOPIARY);
    for corner in LANTERNS.into_iter().flat_map(|lantern| backdrop.places_of(TOPIARY, lantern, 24.0)) {
        let flicker = 0.35 + 0.04 * (backdrop.time * 0.09).sin();
        backdrop.fill_snapped(corner, vec2(3.0, 4.0), PALETTE.brick[4]);
        canvas.additive(|| canvas.glow(corner + vec2(1.5, 2.0), 22.0, PALETTE.flame[0].with_alpha(flicker)));
    }
    backdrop.plane(FIRS);
    snow(backdrop, SNOW, 1.0, 0.55);
}

pub fn in_front(backdrop: &Backdrop) {
    snow(backdrop, NEAR_SNOW, 2.0, 0.55);
}

fn snow(backdrop: &Backdrop, specks: SpeckField, size: f32, alpha: f32) {
    for flake in backdrop.specks(specks) {
        backdrop.fill_snapped(
            flake.at,
            Vec2::splat(size),
            PALETTE.stone[3].with_alpha(alpha * (0.6 + 0.6 * flake.luck)),
        );
    }
}

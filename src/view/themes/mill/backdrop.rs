//! The sky over the garden, with the tower far off.

use macroquad::color::WHITE;
use macroquad::math::{Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane};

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

pub fn behind(backdrop: &Backdrop) {
    let canvas = backdrop.canvas;
    backdrop.plane(SKY);
    let dawn = backdrop.outlook.dawn;
    backdrop.stars((2.2 - 2.4 * dawn).clamp(0.0, 1.0));
    backdrop.aurora();
    // It crosses the sky as the night goes on.
    backdrop.moon(vec2(84.0 + 200.0 * dawn, 10.0 - 50.0 * dawn * (0.7 - dawn)).round(), 1.0 - 0.9 * dawn);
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
    backdrop.landmark(0.2, -6.0);
    backdrop.plane(TOPIARY);
    for corner in LANTERNS.into_iter().flat_map(|lantern| backdrop.places_of(TOPIARY, lantern, 24.0)) {
        let flicker = 0.35 + 0.04 * (backdrop.time * 0.09).sin();
        backdrop.fill_snapped(corner, vec2(3.0, 4.0), PALETTE.brick[4]);
        canvas.additive(|| canvas.glow(corner + vec2(1.5, 2.0), 22.0, PALETTE.flame[0].with_alpha(flicker)));
    }
    backdrop.plane(FIRS);
}

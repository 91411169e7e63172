//! The river in front of the town, with the big wheel turning and the sun going down.

use std::f32::consts::TAU;

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::backdrop::{Backdrop, Coverage, Plane};
use crate::view::{PICTURE, rect_at};

const SKY: Plane = Plane::new("assets/backdrops/fair-sky.png", 0.0, -24.0, Coverage::Sky);
const CLOUDS: Plane = Plane::new("assets/backdrops/fair-clouds.png", 0.01, -4.0, Coverage::Once);
const BANK: Plane = Plane::new("assets/backdrops/fair-bank.png", 0.02, 36.0, Coverage::Ground);
const HILL: Plane = Plane::new("assets/backdrops/fair-hill.png", 0.035, 20.0, Coverage::Ground);
const LEGS: Plane = Plane::new("assets/backdrops/fair-legs.png", 0.06, 42.0, Coverage::Once);
const QUAY: Plane = Plane::new("assets/backdrops/fair-quay.png", 0.08, 48.0, Coverage::Ground);
const SKATERS: Plane = Plane::new("assets/backdrops/fair-skaters.png", 0.1, 105.0, Coverage::Once);
const TENTS: Plane = Plane::new("assets/backdrops/fair-tents.png", 0.18, 85.0, Coverage::Ground);
const MARQUEES: Plane = Plane::new("assets/backdrops/fair-marquees.png", 0.34, 84.0, Coverage::Ground);

const CARS: [&str; 2] = ["assets/backdrops/fair-car-red.png", "assets/backdrops/fair-car-green.png"];
/// In the legs' picture.
const HUB: Vec2 = vec2(32.0, 8.0);
const RADIUS: f32 = 44.0;
const SPOKES: u8 = 12;
const TURN_TICKS: f32 = 1920.0;
const WHEEL_PERIOD: f32 = 900.0;
/// The tents' doors that have a brazier in them.
const BRAZIERS: [Vec2; 3] = [vec2(30.5, 69.0), vec2(330.5, 69.0), vec2(690.5, 69.0)];

pub fn behind(backdrop: &Backdrop) {
    let (dawn, time) = (backdrop.outlook.dawn, backdrop.time);
    backdrop.plane(SKY);
    backdrop.plane(BANK.moved(vec2(-0.01 * time, 0.0)));
    let sun = backdrop.picture_corner() + vec2(14.0 - 24.0 * dawn, -42.0 + 34.0 * dawn).round();
    backdrop.shining("assets/backdrops/fair-sun.png", sun, WHITE);
    backdrop.plane(CLOUDS.moved(vec2(-0.03 * time, 0.0)));
    backdrop.plane(HILL);
    // Halfway along the level it is in the middle, or beside the level's own landmark.
    let middle = if backdrop.outlook.landmark.is_some() { 276.0 } else { 180.0 };
    let left = middle - HUB.x + (backdrop.bounds.w - PICTURE.x) * LEGS.depth / 2.0;
    for corner in backdrop.every(LEGS.moved(vec2(left.round(), 0.0)), WHEEL_PERIOD) {
        wheel(backdrop, corner);
    }
    backdrop.plane(QUAY);
    backdrop.plane(SKATERS.moved(vec2(0.12 * time, 0.0)));
    backdrop.landmark(0.14, -3.0);
    backdrop.plane(TENTS);
    backdrop.plane(MARQUEES);
    for at in BRAZIERS.into_iter().flat_map(|brazier| backdrop.places_of(MARQUEES, brazier, 16.0)) {
        let fire = PALETTE.flame[1].with_alpha(0.5 + 0.3 * backdrop.waver(3, 9.0));
        backdrop.canvas.glow(at, 9.0 + 6.0 * dawn, fire);
    }
}

fn wheel(backdrop: &Backdrop, corner: Vec2) {
    let (hub, frames) = (corner + HUB, backdrop.texture("assets/backdrops/fair-wheel.png"));
    let (side, count) = (frames.height(), frames.width() / frames.height());
    let step = (backdrop.time / TURN_TICKS * f32::from(SPOKES) * count).floor();
    let place = rect_at(hub - (side - 1.0) / 2.0, Vec2::splat(side));
    backdrop.canvas.image(&frames, Rect::new(step % count * side, 0.0, side, side), place, WHITE);
    backdrop.picture(LEGS.path, corner, 0.0, WHITE);
    let rim = |spokes: f32| {
        hub + (Vec2::from_angle(TAU * (spokes + step / count) / f32::from(SPOKES)) * RADIUS).round()
    };
    for (spoke, car) in (0..SPOKES).zip(CARS.into_iter().cycle()) {
        backdrop.picture(car, rim(spoke.into()) - vec2(4.0, 0.0), 0.0, WHITE);
    }
    // Its lamps are lit as the sun goes.
    let lamp = PALETTE.gold[4].with_alpha((3.0 * backdrop.outlook.dawn - 1.5).clamp(0.0, 1.0));
    for spoke in 0..SPOKES {
        backdrop.fill_snapped(rim(f32::from(spoke) + 0.5) - 0.5, Vec2::splat(2.0), lamp);
    }
}

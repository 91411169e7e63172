//! The tower among green downs, with orchards and a meadow before it.

use macroquad::color::WHITE;
use macroquad::math::{Vec2, vec2};

use crate::view::backdrop::{Backdrop, Coverage, Plane};

const SKY: Plane = Plane::new("assets/backdrops/spring-sky.png", 0.0, 0.0, Coverage::Sky);
const CLOUDS: Plane = Plane::new("assets/backdrops/spring-clouds.png", 0.012, 34.0, Coverage::Ground);
const DOWNS: Plane = Plane::new("assets/backdrops/spring-downs.png", 0.04, 70.0, Coverage::Ground);
const ORCHARD: Plane = Plane::new("assets/backdrops/spring-orchard.png", 0.14, 58.0, Coverage::Ground);
const MEADOW: Plane = Plane::new("assets/backdrops/spring-meadow.png", 0.32, 116.0, Coverage::Ground);

/// In the downs' picture.
const TOWER: Vec2 = vec2(206.0, -76.0);

pub fn behind(backdrop: &Backdrop) {
    backdrop.plane(SKY);
    let sun = backdrop.picture_corner() + vec2(-34.0, -44.0 - 24.0 * backdrop.outlook.dawn).round();
    backdrop.shining("assets/backdrops/palace-sun.png", sun, WHITE.with_alpha(0.8));
    backdrop.plane(CLOUDS.moved(vec2(-0.02 * backdrop.time, 0.0)));
    for corner in backdrop.places_of(DOWNS, TOWER, 100.0) {
        backdrop.picture("assets/backdrops/spring-tower.png", corner, 0.0, WHITE);
    }
    backdrop.plane(DOWNS);
    backdrop.landmark(0.1, -8.0);
    backdrop.plane(ORCHARD);
    backdrop.plane(MEADOW);
}

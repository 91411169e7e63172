//! What is seen behind the cellar, and in its air.

use macroquad::math::vec2;

use super::Backdrop;
use super::plane::{Plane, Rows};
use super::weather::Weather;
use crate::view::art::PALETTE;

pub fn behind(backdrop: &Backdrop) {
    backdrop.plane(Plane::new("assets/backdrops/cellar-air.png", 0.0, 0.0, Rows::Sky));
}

pub fn in_front(backdrop: &Backdrop) {
    let dust = Weather { seed: 1, count: 12, depth: 1.2, velocity: vec2(0.05, 0.1), sway: 4.0 };
    for speck in backdrop.specks(dust) {
        backdrop.dab(speck.at, vec2(1.0, 1.0), PALETTE.stone[3].with_alpha(0.4 * speck.luck));
    }
}

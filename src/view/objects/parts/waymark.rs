//! The flicker and sparkle of the lantern and the doorway.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::view::art::{PALETTE, Sprite};
use crate::view::objects::Appearance;
use crate::view::{Canvas, scatter};

pub const KINDLE_TICKS: f32 = 36.0;

pub fn flicker(object: &Appearance) -> f32 {
    1.0 + 0.05 * (object.time / 9.0).sin() + 0.04 * (object.time / 23.0).sin()
}

pub fn draw_motes(object: &Appearance, area: Rect, count: i32, canvas: Canvas) {
    for mote in 0..count {
        let age = object.time / 110.0 + mote as f32 / count as f32;
        let (across, risen) = (scatter(&[object.seed, mote, age as i32]), age.fract());
        let at = area.point() + area.size() * vec2(across, 1.0 - risen) + Vec2::X * (age * 9.0).sin();
        canvas.pixel(at, canvas.legible(PALETTE.gold[4]).with_alpha((risen * TAU / 2.0).sin()));
    }
}

/// A ring of stars that opens as it lights up.
pub fn draw_rays(object: &Appearance, centre: Vec2, canvas: Canvas) {
    let left = object.recency(KINDLE_TICKS);
    for ray in (0..8).filter(|_| left > 0.0) {
        let way = Vec2::from_angle(TAU * ray as f32 / 8.0 - left * 0.6);
        let star = Sprite::Glint.once(4 + object.since_event as u32 / 2);
        canvas.sprite(star, centre + way * (22.0 - 18.0 * left * left));
    }
}

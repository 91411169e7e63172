//! How a thing floats and shines until she takes it.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Vec2};

use crate::view::Canvas;
use crate::view::objects::Appearance;

pub fn bob(time: f32, seed: i32) -> Vec2 {
    Vec2::Y * 1.5 * (TAU * time / 100.0 + seed as f32).sin()
}

pub fn centre(object: &Appearance) -> Vec2 {
    object.rect.center() + bob(object.time, object.seed)
}

pub fn glow(object: &Appearance, colour: Color, canvas: Canvas) {
    if !object.is_gone {
        let strength = 0.3 + 0.05 * (object.time / 14.0).sin() + 0.4 * object.recency(14.0);
        canvas.glow(
            centre(object),
            12.0 + object.rect.size().min_element() / 2.0,
            colour.with_alpha(strength),
        );
    }
}

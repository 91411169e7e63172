//! A toothed blade.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::parts::disc::{Disc, Discs, Pattern};
use super::parts::track;
use super::{Appearance, ObjectArt};
use crate::sim::Class;
use crate::view::Canvas;
use crate::view::art::PALETTE;

const PATTERN: Pattern = Pattern { class: Class::Saw, frames: 8, margin: 1, colour: metal };

pub struct Saw(Disc);

impl Saw {
    pub fn new(bounds: Rect, discs: &mut Discs) -> Self {
        Self(discs.fitting(bounds, &PATTERN))
    }
}

impl ObjectArt for Saw {
    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        track::draw(object, 1, canvas);
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        canvas.glow(
            object.rect.center(),
            object.rect.size().min_element() / 2.0 + 9.0,
            PALETTE.crimson[2].with_alpha(0.3),
        );
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        self.0.draw(object.own_tick() % PATTERN.frames, object.rect, canvas);
    }
}

/// Over its frames it turns by two teeth, and by one hole of the plate.
fn metal(point: Vec2, radius: f32, frame: u32) -> Option<Color> {
    let cycle = frame as f32 / PATTERN.frames as f32;
    let (distance, turn) = (point.length(), point.y.atan2(point.x) / TAU);
    let holes = (radius * 0.42).round().max(3.0);
    let along = (turn * holes - cycle).rem_euclid(1.0);
    let (tooth, depth) = ((along * 2.0).fract(), (radius * 0.4).clamp(2.0, 4.0));
    let (root, light) = (radius - depth, -point.normalize_or_zero().dot(vec2(0.45, 0.9)));
    let hole = vec2(distance - root * 0.62, (along - 0.5) * TAU * distance / holes).length();
    let (crimson, steel) = (&PALETTE.crimson, &PALETTE.stone);
    Some(match distance {
        _ if distance > root + (depth + 0.8) * tooth || distance > radius + 0.2 => return None,
        _ if distance > radius - (radius * 0.11).min(0.9) => steel[4],
        _ if radius > 6.0 && distance > radius - 1.9 => crimson[3],
        _ if radius <= 6.0 && distance > radius - 1.3 => crimson[3],
        _ if distance > root - 0.6 => crimson[2],
        _ if distance > root - 1.5 => crimson[usize::from(light > -0.2)],
        _ if distance < (radius * 0.1).max(1.0) => PALETTE.night[0],
        _ if distance < radius * 0.22 => steel[if light > 0.0 { 4 } else { 2 }],
        _ if radius > 13.0 && hole < (root * 0.13).min(3.0) => PALETTE.night[1],
        _ if radius > 9.0 && distance < radius * 0.22 + 1.0 => steel[0],
        _ => steel[1 + usize::from(light.abs() > 0.5) + usize::from(light.abs() > 0.9)],
    })
}

//! A toy drum seen face on: brass hoops, a painted shell, and a star on the skin.

use std::f32::consts::TAU;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::parts::disc::{Disc, Discs, Pattern};
use super::parts::signal::draw_badge;
use super::parts::track;
use super::{Appearance, ObjectArt};
use crate::sim::Class;
use crate::view::Canvas;
use crate::view::art::PALETTE;

/// For each frame: the pixels added to its radius, and the size of its star.
const FRAMES: [(f32, f32); 6] = [(0.0, 1.0), (0.0, 1.15), (-2.0, 0.7), (3.0, 1.4), (1.0, 1.25), (-1.0, 0.85)];
/// The frame on each tick after it is struck.
const BEAT: [u32; 18] = [2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 0, 4, 4, 4, 0, 5, 5, 1];
const PATTERN: Pattern =
    Pattern { class: Class::Bumper, frames: FRAMES.len() as u32, margin: 4, colour: drum };

pub struct Drum(Disc);

impl Drum {
    pub fn new(bounds: Rect, discs: &mut Discs) -> Self {
        Self(discs.fitting(bounds, &PATTERN))
    }
}

impl ObjectArt for Drum {
    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        track::draw(object, 0, canvas);
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let (radius, struck) = (object.rect.size().min_element() / 2.0, object.recency(18.0));
        let light = PALETTE.green[4].with_alpha(0.16 + 0.4 * struck);
        canvas.glow(object.rect.center(), radius + 10.0 + 10.0 * struck, light);
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let idle = u32::from(object.own_tick() % 60 < 10);
        self.0.draw(BEAT.get(object.since_event as usize).copied().unwrap_or(idle), object.rect, canvas);
        draw_badge(object, object.rect.center(), canvas);
    }
}

fn drum(point: Vec2, radius: f32, frame: u32) -> Option<Color> {
    let (swell, star_size) = FRAMES[frame as usize];
    let radius = (radius + swell).max(2.0);
    let (distance, turn) = (point.length(), point.x.atan2(-point.y) / TAU);
    let light = -point.normalize_or_zero().dot(vec2(0.45, 0.9));
    let lit = |steps: &[f32]| steps.iter().filter(|step| light > **step).count();
    let (shell, hoop) = (radius - (radius * 0.11).clamp(1.0, 3.0), (radius * 0.66).round());
    let skin = hoop - (radius * 0.08).clamp(1.0, 2.0);
    // From 0 at a lug on the outer hoop to 1 half way to the next.
    let zigzag = ((turn * 4.0 * (radius / 6.0).round().max(2.0)).rem_euclid(1.0) - 0.5).abs() * 2.0;
    let is_pale = (distance - hoop) / (shell - hoop) < 1.0 - zigzag;
    let (gold, green) = (&PALETTE.gold, &PALETTE.green);
    Some(match distance {
        _ if distance > radius => return None,
        _ if distance > shell => gold[lit(&[-0.7, 0.0, 0.8])],
        _ if distance > hoop && is_pale => green[2 + lit(&[-0.6, 0.3])],
        _ if distance > hoop => green[lit(&[-0.6, 0.5])],
        _ if distance > skin => gold[lit(&[-0.4, 0.6])],
        _ if is_in_star(point, skin * 0.8 * star_size) => green[2 + usize::from(point.y < -0.5 * point.x)],
        // The hoop shades the top of the skin.
        _ if (point - vec2(0.5, 1.2)).length() > skin => PALETTE.brick[3],
        _ if swell > 0.0 => PALETTE.stone[4],
        _ if (point - vec2(0.15, 0.3) * skin).length() > 0.95 * skin => PALETTE.brick[4],
        _ => PALETTE.brick[5],
    })
}

/// Four points, since five do not survive so few pixels.
fn is_in_star(point: Vec2, radius: f32) -> bool {
    (point.abs() / radius).powf(0.6).element_sum() < 1.0
}

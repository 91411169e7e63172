//! A saw's blade is generated for its diameter, so that its pixels are the same size as all others.

use std::f32::consts::TAU;

use image::{Rgba, RgbaImage};
use macroquad::prelude::{BLANK, Color, Rect, Texture2D, Vec2, WHITE, vec2};
use rustc_hash::FxHashMap;

use super::parts::rail;
use super::{Appearance, ObjectArt};
use crate::view::art::PALETTE;
use crate::view::graphics::texture_of;
use crate::view::{Canvas, rect_at};

const FRAMES: u32 = 8;
/// A larger blade is this one, scaled up.
const LARGEST: u32 = 240;

pub struct Saw {
    blade: Texture2D,
}

/// Saws of one diameter share a texture.
pub type Blades = FxHashMap<u32, Texture2D>;

impl Saw {
    pub fn new(bounds: Rect, blades: &mut Blades) -> Self {
        let diameter = (bounds.size().min_element().round() as u32).clamp(4, LARGEST);
        Self { blade: blades.entry(diameter).or_insert_with(|| blade(diameter)).clone() }
    }
}

impl ObjectArt for Saw {
    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        rail::draw(object, 1, canvas);
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        canvas.glow(
            object.rect.center(),
            object.rect.size().min_element() / 2.0 + 9.0,
            PALETTE.crimson[2].with_alpha(0.3),
        );
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let side = self.blade.height();
        let source = Rect::new((object.own_tick() % FRAMES) as f32 * side, 0.0, side, side);
        let size = Vec2::splat(side.max(object.rect.size().min_element()));
        canvas.image(&self.blade, source, rect_at(object.rect.center() - size / 2.0, size), WHITE);
    }
}

/// The frames side by side, each with a pixel all round for its outline.
fn blade(diameter: u32) -> Texture2D {
    let (side, radius) = (diameter + 2, diameter as f32 / 2.0);
    texture_of(&RgbaImage::from_fn(side * FRAMES, side, |x, y| {
        let point = vec2((x % side) as f32, y as f32) - radius - 0.5;
        let at = |step: Vec2| metal(point + step, radius, (x / side) as f32 / FRAMES as f32);
        let is_outline = || [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().any(|step| at(step).is_some());
        Rgba(at(Vec2::ZERO).unwrap_or_else(|| if is_outline() { PALETTE.night[0] } else { BLANK }).into())
    }))
}

/// In one `cycle` it turns by two teeth, and by one hole of the plate.
fn metal(point: Vec2, radius: f32, cycle: f32) -> Option<Color> {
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

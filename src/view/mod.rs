//! The picture. [`Animation`] follows the simulation tick by tick and needs no window;
//! [`LevelPainter`] draws it on a [`Canvas`].
//!
//! Lengths here are art pixels, eight to a tile.

mod animation;
pub mod art;
mod camera;
mod canvas;
mod dancer;
mod nearby;
mod objects;
mod painter;
pub mod text;
mod tiles;

use macroquad::math::{Rect, Vec2, vec2};

pub use animation::Animation;
pub use canvas::{Canvas, Graphics, Style};
pub use painter::{LevelPainter, Moment};

use crate::sim;

pub const TILE_PIXELS: f32 = 8.0;
pub const PICTURE: Vec2 = vec2(320.0, 180.0);

pub fn pixels(point: sim::Point) -> Vec2 {
    Vec2::from(point.in_tiles()) * TILE_PIXELS
}

pub fn pixel_rect(rect: sim::Rect) -> Rect {
    rect_at(pixels(rect.min), pixels(rect.max - rect.min))
}

pub const fn rect_at(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

pub fn grown(rect: Rect, margin: f32) -> Rect {
    rect_at(rect.point() - margin, rect.size() + 2.0 * margin)
}

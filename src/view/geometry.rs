//! From the simulation's units to art pixels and back, and what macroquad's `Rect` lacks.

use macroquad::math::{Rect, Vec2, vec2};

use super::TILE_PIXELS;
use crate::sim::geometry::tiles;
use crate::sim::{self, Direction, Point};

pub fn pixel_length(units: i32) -> f32 {
    tiles(units) * TILE_PIXELS
}

pub fn pixels(point: Point) -> Vec2 {
    Vec2::from(point.in_tiles()) * TILE_PIXELS
}

pub fn pixel_rect(rect: sim::Rect) -> Rect {
    rect_at(pixels(rect.min), pixels(rect.max - rect.min))
}

pub fn level_point(pixels: Vec2) -> Point {
    Point::from_tiles(pixels.x / TILE_PIXELS, pixels.y / TILE_PIXELS)
}

pub fn level_rect(rect: Rect) -> sim::Rect {
    sim::Rect::new(level_point(rect.point()), level_point(rect.point() + rect.size()))
}

/// As `round`, which on x86-64 is a call into the C library for each coordinate. For what is drawn by the hundred.
pub fn rounded(exact: Vec2) -> Vec2 {
    (exact + Vec2::splat(0.5_f32.next_down()).copysign(exact)).as_ivec2().as_vec2()
}

pub fn unit_vector(direction: Direction) -> Vec2 {
    let Point { x, y } = direction.by(1);
    vec2(x as f32, y as f32)
}

pub const fn rect_at(corner: Vec2, size: Vec2) -> Rect {
    Rect::new(corner.x, corner.y, size.x, size.y)
}

/// With these as opposite corners.
pub fn rect_between(one: Vec2, other: Vec2) -> Rect {
    rect_at(one.min(other), (other - one).abs())
}

pub fn square_around(centre: Vec2, side: f32) -> Rect {
    rect_at(centre - side / 2.0, Vec2::splat(side))
}

pub fn grown(rect: Rect, margin: f32) -> Rect {
    rect_at(rect.point() - margin, rect.size() + 2.0 * margin)
}

pub fn nearest_in(rect: Rect, point: Vec2) -> Vec2 {
    point.clamp(rect.point(), rect.point() + rect.size())
}

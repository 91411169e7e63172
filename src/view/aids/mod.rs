//! What the tools for designers and runners draw: hairlines over the level, and small print over the picture.

pub mod marks;
pub mod overview;
pub mod panels;

use macroquad::prelude::{Color, Vec2, draw_line, draw_triangle};

use super::{Canvas, TILE_PIXELS, rect_at};
use crate::sim::Point;

/// The place in the level of a point in art pixels.
pub fn level_point(pixels: Vec2) -> Point {
    Point::from_tiles(pixels.x / TILE_PIXELS, pixels.y / TILE_PIXELS)
}

impl Canvas<'_> {
    /// The screen with pixels of about half the size, where the window is large enough for that.
    pub fn small_print(self) -> Self {
        let scale = (self.scale / 2.0).ceil();
        Self { view: rect_at(Vec2::ZERO, (self.view.size() * self.scale / scale).floor()), scale, ..self }
    }

    /// Thinner than an art pixel, and not on the art's grid.
    fn hairline(&self, from: Vec2, to: Vec2, colour: Color) {
        let (from, to) = (self.on_screen(from), self.on_screen(to));
        draw_line(from.x, from.y, to.x, to.y, (self.scale / 2.0).ceil(), colour);
    }

    fn polyline(&self, points: &[Vec2], colour: Color) {
        let is_seen =
            |pair: &&[Vec2]| self.view.overlaps(&rect_at(pair[0].min(pair[1]), (pair[1] - pair[0]).abs()));
        points.windows(2).filter(is_seen).for_each(|pair| self.hairline(pair[0], pair[1], colour));
    }

    /// A convex shape, outlined and faintly filled.
    fn figure(&self, corners: &[Vec2], colour: Color, fill: f32) {
        let Some((first, last)) = corners.first().zip(corners.last()) else { return };
        for pair in corners[1..].windows(2) {
            let [a, b, c] = [*first, pair[0], pair[1]].map(|corner| self.on_screen(corner));
            draw_triangle(a, b, c, colour.with_alpha(fill));
        }
        self.polyline(corners, colour);
        self.hairline(*last, *first, colour);
    }
}

//! What the tools for designers and runners draw: hairlines over the level, and small print over the picture.

pub mod buttons;
pub mod findings;
pub mod guide_trail;
mod heat;
pub mod listing;
pub mod marks;
pub mod overview;
pub mod panels;
pub mod route;

use macroquad::prelude::{Color, Rect, Vec2, draw_line, draw_triangle};

use super::art::PALETTE;
use super::{Canvas, grown, rect_between};

/// Behind small print.
fn backing(canvas: Canvas, rect: Rect) {
    canvas.fill(grown(rect, 3.0), PALETTE.night[0].with_alpha(0.82));
}

impl Canvas<'_> {
    /// Thinner than an art pixel, and not on the art's grid.
    fn polyline(&self, points: &[Vec2], colour: Color) {
        self.stroke(points, (self.scale / 2.0).ceil(), colour);
    }

    /// `width` is in the screen's pixels.
    fn stroke(&self, points: &[Vec2], width: f32, colour: Color) {
        let is_seen = |pair: &&[Vec2]| self.view.overlaps(&rect_between(pair[0], pair[1]));
        for pair in points.windows(2).filter(is_seen) {
            let (from, to) = (self.on_screen(pair[0]), self.on_screen(pair[1]));
            draw_line(from.x, from.y, to.x, to.y, width, colour);
        }
    }

    /// A convex shape, outlined and faintly filled.
    fn figure(&self, corners: &[Vec2], colour: Color, fill: f32) {
        let Some((first, last)) = corners.first().zip(corners.last()) else { return };
        for pair in corners[1..].windows(2) {
            let [a, b, c] = [*first, pair[0], pair[1]].map(|corner| self.on_screen(corner));
            draw_triangle(a, b, c, colour.with_alpha(fill));
        }
        self.polyline(corners, colour);
        self.polyline(&[*last, *first], colour);
    }
}

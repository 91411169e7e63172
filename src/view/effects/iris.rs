//! The round wipe between lives and between screens.

use macroquad::math::{Rect, Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::{Canvas, PictureOptions};

/// Darkens all but a disc. `openness` runs from 0, shut, to 1, clear of the picture.
/// Dark and back is a flash, so without flashes one scene cuts to the next.
pub fn draw(canvas: Canvas, centre: Vec2, openness: f32, options: PictureOptions) {
    if openness >= 1.0 || !options.flashes {
        return;
    }
    let view = canvas.view;
    let centre = (centre - view.point()).clamp(Vec2::ZERO, view.size()).round();
    let radius = centre.max(view.size() - centre).length() * openness.max(0.0).powi(2);
    for row in (0..view.h.ceil() as u32).map(|row| row as f32) {
        let half = (radius.powi(2) - (row + 0.5 - centre.y).powi(2)).max(0.0).sqrt().round();
        for [from, to] in [[0.0, centre.x - half], [centre.x + half, view.w]] {
            if from < to {
                canvas.fill(
                    Rect::new(0.0, 0.0, to - from, 1.0).offset(view.point() + vec2(from, row)),
                    PALETTE.night[0],
                );
            }
        }
    }
}

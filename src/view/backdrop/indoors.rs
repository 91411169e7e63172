//! For themes indoors.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::Backdrop;
use super::plane::Plane;
use super::specks::SpeckField;
use crate::view::{PICTURE, scatter};

impl Backdrop<'_> {
    /// Shifted so that the middle of its picture is in the middle of the view halfway along the level.
    pub fn centred(&self, plane: Plane) -> Plane {
        let width = self.canvas.graphics.texture(plane.path).width();
        plane.moved(vec2((PICTURE.x - width + (self.bounds.w - PICTURE.x) * plane.depth) / 2.0, 0.0))
    }

    /// Wanders smoothly between 0 and 1, to a new value every `ticks`.
    pub fn waver(&self, seed: i32, ticks: f32) -> f32 {
        let beat = self.time / ticks;
        let [from, to] = [0, 1].map(|ahead| scatter(&[seed, beat as i32 + ahead]));
        from + (to - from) * beat.fract()
    }

    /// Specks that catch the light and lose it again as they turn.
    pub fn motes(&self, specks: SpeckField, size: f32, colour: Color) {
        for speck in self.specks(specks) {
            let glint = 0.55 + 0.45 * (self.time * 0.03 + 40.0 * speck.luck).sin();
            self.fill_snapped(speck.at, Vec2::splat(size), colour.with_alpha(colour.a * glint));
        }
    }
}

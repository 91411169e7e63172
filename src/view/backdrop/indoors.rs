//! For themes indoors.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::Backdrop;
use super::plane::Plane;
use super::specks::SpeckField;
use crate::view::light::Light;
use crate::view::{PICTURE, scatter};

impl Backdrop<'_> {
    /// Shifted so that the middle of its picture is in the middle of the view halfway along the level.
    pub fn centred(&self, plane: Plane) -> Plane {
        let width = self.texture(plane.path).width();
        plane.moved(vec2((PICTURE.x - width + (self.bounds.w - PICTURE.x) * plane.depth) / 2.0, 0.0))
    }

    /// For the plane that bears the theme's own landmark, which makes way for a level's.
    pub fn centred_unless_replaced(&self, plane: Plane) -> Plane {
        let half_round = self.texture(plane.path).width() / 2.0;
        self.centred(plane).moved(Vec2::X * self.outlook.landmark.map_or(0.0, |_| half_round))
    }

    /// The colour of the air at this hour.
    pub fn haze(&self) -> Color {
        Light::new(self.theme, self.outlook.dawn).haze().into()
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

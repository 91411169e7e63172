//! What a theme may hang in its sky.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::Backdrop;
use super::specks::SpeckField;
use crate::level::outlook::Weather;
use crate::view::PICTURE;
use crate::view::art::PALETTE;

const STARS: SpeckField = SpeckField { seed: 40, count: 150, depth: 0.0, velocity: Vec2::ZERO, sway: 0.0 };
/// The row of the picture at which the last of the stars is lost in the glow.
const LOWEST_STAR: f32 = 84.0;
const MOON: &str = "assets/backdrops/garden-moon.png";

impl Backdrop<'_> {
    /// The top left of the picture in the middle of the view.
    pub fn picture_corner(&self) -> Vec2 {
        self.canvas.view.center() - PICTURE / 2.0
    }

    pub fn stars(&self, brightness: f32) {
        let horizon = self.picture_corner().y + LOWEST_STAR;
        for star in self.specks(STARS).filter(|star| star.at.y < horizon) {
            let twinkle = 0.75 + 0.25 * (self.time * 0.04 + star.luck * 400.0).sin();
            let height = ((horizon - star.at.y) / 60.0).min(1.0);
            let light = brightness * twinkle * height * (0.2 + 0.7 * star.luck * star.luck);
            let colour = PALETTE.dusk[5];
            self.fill_snapped(star.at, Vec2::ONE, colour.with_alpha(light));
            if star.luck > 0.93 {
                self.fill_snapped(star.at - Vec2::X, vec2(3.0, 1.0), colour.with_alpha(0.35 * light));
                self.fill_snapped(star.at - Vec2::Y, vec2(1.0, 3.0), colour.with_alpha(0.35 * light));
            }
        }
    }

    pub fn moon(&self, place: Vec2, brightness: f32) {
        let halo = PALETTE.dusk[3].with_alpha(0.24 * brightness);
        self.canvas
            .additive(|| self.canvas.glow(self.picture_corner() + place + vec2(11.0, 17.0), 48.0, halo));
        self.shining(MOON, self.snapped(self.picture_corner() + place), WHITE.with_alpha(brightness));
    }

    /// If that is the weather.
    pub fn aurora(&self) {
        const RAY: f32 = 2.0;
        if self.weather() != Weather::Aurora {
            return;
        }
        let (view, top) = (self.canvas.view, self.picture_corner().y);
        for (seed, colour) in [(0.0, PALETTE.ice[2]), (2.3, PALETTE.green[3])] {
            for x in (0..(view.w / RAY) as u16).map(|ray| f32::from(ray) * RAY) {
                let wave = |length: f32, pace: f32| (x / length + self.time * pace + seed).sin();
                let hem =
                    (top + 34.0 + 9.0 * seed + 13.0 * wave(43.0, 0.004) + 4.0 * wave(13.0, -0.009)).round();
                let strength = 0.13 + 0.07 * wave(29.0, 0.011) + 0.03 * wave(2.3, 0.02);
                for height in [4.0, 13.0, 30.0 + (7.0 * wave(3.1, 0.015)).round()] {
                    self.canvas
                        .fill(Rect::new(view.x + x, hem - height, RAY, height), colour.with_alpha(strength));
                }
            }
        }
    }
}

//! Weather at three depths: one behind the level and two in front. The wind carries all of it.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Backdrop, SpeckField};
use crate::level::outlook::Weather;
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Style, rect_at, scatter};

#[derive(Clone, Copy)]
pub struct Distance {
    seed: i32,
    depth: f32,
    /// Its share of the weather's specks.
    share: f32,
    alpha: f32,
}

pub const FAR: Distance = Distance { seed: 21, depth: 0.4, share: 1.0, alpha: 0.45 };
pub const MIDDLE: Distance = Distance { seed: 22, depth: 0.8, share: 0.35, alpha: 0.55 };
pub const NEAR: Distance = Distance { seed: 23, depth: 1.25, share: 0.12, alpha: 0.6 };

/// How much more opaque specks are by day.
const DAY_STRENGTH: f32 = 1.6;

impl Distance {
    /// `velocity` and `sway` are those among the tiles.
    fn field(self, count: f32, velocity: [f32; 2], sway: f32) -> SpeckField {
        let Self { seed, depth, share, .. } = self;
        let (count, velocity) = ((count * share) as u16, Vec2::from(velocity) * depth);
        SpeckField { seed, count, depth, velocity, sway: sway * depth }
    }
}

impl Backdrop<'_> {
    pub(super) fn weather_at(&self, distance: Distance) {
        let is_daylit = self.theme.art().is_daylit;
        let faint =
            |colour: Color| colour.with_alpha(distance.alpha * if is_daylit { DAY_STRENGTH } else { 1.0 });
        let (size, white) = (if distance.depth > 1.0 { 2.0 } else { 1.0 }, PALETTE.stone[4]);
        match self.weather() {
            Weather::Clear => {}
            Weather::Snow => {
                let snow = if is_daylit { white } else { PALETTE.stone[3] };
                self.flakes(distance.field(100.0, [-0.16, 0.38], 6.0), size, faint(snow))
            }
            Weather::Blizzard => {
                self.banks(distance.field(14.0, [-1.1, 0.1], 0.0), vec2(90.0, 26.0), white.with_alpha(0.1));
                self.flakes(distance.field(260.0, [-1.1, 0.8], 5.0), size, faint(white));
            }
            Weather::Sleet => self.streaks(distance.field(90.0, [-0.3, 2.0], 0.0), faint(PALETTE.stone[3])),
            Weather::Drips => self.streaks(distance.field(36.0, [0.0, 2.4], 0.0), faint(PALETTE.ice[2])),
            Weather::Mist => {
                self.banks(distance.field(18.0, [0.16, 0.0], 4.0), vec2(110.0, 20.0), white.with_alpha(0.15));
            }
            Weather::Steam => {
                self.banks(distance.field(18.0, [0.05, -0.4], 9.0), vec2(30.0, 44.0), white.with_alpha(0.17));
            }
            Weather::Dust => self.motes(distance.field(50.0, [0.06, 0.06], 9.0), faint(PALETTE.gold[4])),
            Weather::Embers => self.streaks(distance.field(46.0, [0.25, -0.6], 9.0), faint(PALETTE.gold[3])),
            Weather::Fireflies => self.fireflies(distance.field(34.0, [0.04, -0.05], 16.0)),
            Weather::Leaves => {
                self.tumbling(distance.field(22.0, [-0.3, 0.34], 12.0), Sprite::WeatherLeaf, distance)
            }
            Weather::Feathers => {
                self.tumbling(distance.field(16.0, [0.05, 0.2], 14.0), Sprite::WeatherFeather, distance);
            }
            Weather::Confetti => {
                for (seed, sprite) in [(0, Sprite::WeatherConfettiGreen), (50, Sprite::WeatherConfettiBlue)] {
                    let own = Distance { seed: distance.seed + seed, ..distance };
                    self.tumbling(own.field(16.0, [-0.12, 0.26], 9.0), sprite, distance);
                }
            }
            Weather::Petals => {
                self.tumbling(distance.field(44.0, [-0.34, 0.26], 14.0), Sprite::WeatherPetal, distance);
            }
            Weather::Beams => {
                self.motes(distance.field(30.0, [0.06, 0.06], 9.0), faint(PALETTE.gold[4]));
                self.beams(distance);
            }
            // The theme draws its curtains, if it has a sky.
            Weather::Aurora => self.motes(distance.field(30.0, [-0.08, 0.1], 6.0), faint(PALETTE.ice[3])),
        }
    }

    /// Specks that catch the light and lose it again as they turn.
    fn motes(&self, field: SpeckField, colour: Color) {
        for speck in self.specks(field) {
            let glint = 0.55 + 0.45 * (self.time * 0.03 + 40.0 * speck.luck).sin();
            self.fill_snapped(speck.at, Vec2::ONE, colour.with_alpha(colour.a * glint));
        }
    }

    /// A wind draws them out.
    fn flakes(&self, field: SpeckField, size: f32, colour: Color) {
        let smear = (self.breeze.speed * field.depth).abs().floor();
        for flake in self.specks(field) {
            let colour = colour.with_alpha((colour.a * (0.6 + 0.6 * flake.luck)).min(1.0));
            self.fill_snapped(flake.at, vec2(size + smear, size), colour);
        }
    }

    /// Each trails back along the way that it has come.
    fn streaks(&self, field: SpeckField, colour: Color) {
        let way = 2.5 * (field.velocity + Vec2::X * self.breeze.speed * field.depth);
        for drop in self.specks(field) {
            let head = self.snapped(drop.at);
            self.canvas.line(head, head - way, self.canvas.legible(colour).with_alpha(0.55 * colour.a));
            self.canvas.pixel(head, colour);
        }
    }

    /// Soft clouds, which thin out before they wrap round.
    fn banks(&self, field: SpeckField, radii: Vec2, colour: Color) {
        let view = self.canvas.view;
        for cloud in self.specks(field) {
            let inside = (view.size() / 2.0 + 16.0 - (cloud.at - view.center()).abs()).min_element();
            let (radii, fade) = (radii * (0.7 + 0.8 * cloud.luck), (inside / 36.0).clamp(0.0, 1.0));
            let place = rect_at(cloud.at - radii, 2.0 * radii);
            self.canvas.whole_image(&self.canvas.graphics.glow, place, colour.with_alpha(colour.a * fade));
        }
    }

    fn fireflies(&self, field: SpeckField) {
        let flies =
            || self.specks(field).map(|fly| (fly.at, (self.time * 0.025 + 60.0 * fly.luck).sin().max(0.0)));
        self.canvas.additive(|| {
            for (at, glow) in flies() {
                self.canvas.glow(at + 0.5, 3.0 + 5.0 * field.depth, PALETTE.green[4].with_alpha(0.4 * glow));
            }
        });
        flies().for_each(|(at, glow)| self.fill_snapped(at, Vec2::ONE, PALETTE.gold[4].with_alpha(glow)));
    }

    fn tumbling(&self, field: SpeckField, sprite: Sprite, distance: Distance) {
        let canvas = self.canvas.faded(0.15 + 0.5 * distance.depth);
        for scrap in self.specks(field) {
            let frame = sprite.looping((self.time + 400.0 * scrap.luck) as u32);
            canvas.styled(frame, scrap.at, Style::PLAIN.mirrored(scrap.luck < 0.5));
        }
    }

    /// Shafts from windows that are out of sight above.
    fn beams(&self, distance: Distance) {
        const SLANT: f32 = 0.5;
        const BAND: f32 = 2.0;
        let (view, spacing) = (self.canvas.view, 110.0 / distance.share.sqrt());
        let shift = view.x * distance.depth;
        let first = ((shift - SLANT * view.h) / spacing).floor() as i32 - 1;
        for beam in first..=((shift + view.w) / spacing) as i32 {
            let luck = scatter(&[distance.seed, beam]);
            let (left, width) = (view.x - shift + (beam as f32 + 0.5 * luck) * spacing, 14.0 + 22.0 * luck);
            let strength = (0.05 + 0.07 * self.waver(beam, 150.0)) / (0.6 + distance.depth);
            for down in (0..(view.h / BAND) as u16).map(|band| f32::from(band) * BAND) {
                let band = Rect::new(left + SLANT * down, view.y + down, width.round(), BAND);
                if band.overlaps(&view) {
                    self.canvas.fill(band, PALETTE.gold[4].with_alpha(strength * (1.0 - down / view.h)));
                }
            }
        }
    }
}

//! Buildings of cut glass: flat facets, bright edges, and a light inside.

use macroquad::math::vec2;

use crate::picture::backdrop::colour::{Colour, banded};
use crate::picture::backdrop::distance::{arch, spoked};
use crate::picture::backdrop::layer::Layer;

/// From the left of a tower to its right.
const FACETS: [f32; 5] = [0.45, 1.0, 0.1, -0.8, -0.35];

pub fn grey(lightness: f32) -> Colour {
    Colour([lightness as u8, lightness as u8, lightness as u8, u8::MAX])
}

#[derive(Clone, Copy)]
pub enum Roof {
    Needle,
    Onion,
    /// Battlements, for a storey that has another behind it.
    Crown,
}

/// Its lightnesses, of 255.
#[derive(Clone, Copy)]
pub struct Glass {
    pub middle: f32,
    pub contrast: f32,
}

impl Glass {
    /// From -1 to 1. Shadows lean to violet, at every hour.
    pub fn tone(self, tone: f32) -> Colour {
        let (lightness, violet) =
            (self.middle + self.contrast * tone, self.contrast * (0.4 - tone).max(0.0) / 4.0);
        let [red, green, blue] = [0.5, -0.7, 2.2].map(|share| (lightness + share * violet) as u8);
        Colour([red, green, blue, u8::MAX])
    }

    fn lamp(self) -> Colour {
        self.tone(1.2).mix(Colour::hex(0xffe8a0), 0.55)
    }

    /// One row of something eight-sided.
    fn course(self, layer: &mut Layer, middle: i32, half: i32, y: i32, lift: f32) {
        layer.rect(middle - half, y, 2 * half + 1, 1, |x: i32, y: i32| {
            let facet = FACETS[((2 * (x - middle + half) + 1) * 5 / (4 * half + 2)) as usize];
            let is_glint = half > 3 && matches!((x + y).rem_euclid(27), 0 | 1 | 4);
            self.tone((facet + lift + if is_glint { 0.5 } else { 0.0 }).min(1.3))
        });
    }

    /// It goes down to the bottom of the layer.
    pub fn tower(self, layer: &mut Layer, middle: i32, half: i32, eaves: i32, roof: Roof) {
        for y in eaves..layer.height {
            self.course(layer, middle, half, y, if y < eaves + 4 { -0.5 } else { 0.0 });
        }
        for top in (eaves + 5..layer.height).step_by(17).filter(|_| half > 2) {
            for aside in [-half / 2 - 1, 0, half / 2 + 1].into_iter().filter(|aside| *aside == 0 || half > 6)
            {
                layer.arch(
                    [middle + aside - 1, top, 3, 8],
                    3,
                    if aside > 0 { self.tone(0.4) } else { self.lamp() },
                );
            }
            self.course(layer, middle, half + 1, top + 12, 0.3);
        }
        let height = match roof {
            Roof::Needle => 6 * half + 4,
            Roof::Onion => 3 * half + 3,
            Roof::Crown => 0,
        };
        for row in 0..height {
            let share = (row + 1) as f32 / height as f32;
            let reach = match roof {
                Roof::Onion if share > 0.45 => 1.25 * (1.0 - ((share - 0.72) / 0.42).powi(2)).sqrt(),
                Roof::Onion => 4.7 * share * share,
                _ => share * (0.5 + 0.6 * share),
            };
            self.course(layer, middle, (reach * half as f32).round() as i32, eaves - height + row, 0.2);
        }
        for x in (middle - half..=middle + half).step_by(3).filter(|_| height == 0) {
            layer.rect(x, eaves - 3, 1, 3, self.tone(if x > middle { 0.2 } else { 1.2 }));
        }
        self.course(layer, middle, half + 1, eaves, 0.5);
    }

    /// Pointed arches, `bay` apart. Each has a gable, so that there is no level top to mistake for a floor.
    pub fn arcade(self, layer: &mut Layer, left: i32, width: i32, top: i32, bay: i32) {
        let half = bay as f32 * 0.37;
        layer.rect(left, top - bay, width, layer.height + bay, |x: i32, y: i32| {
            let aside = (x - left) % bay - bay / 2;
            let is_pinnacle = aside == -bay / 2;
            let gable = top - bay / 4 + if is_pinnacle { 0 } else { aside.abs() };
            match (y - gable, arch(vec2(aside as f32, (y - top - 2) as f32 - 1.6 * half), half, 1.6 * half)) {
                (..0, _) | (_, ..0.0) => Colour::CLEAR,
                (0, _) => self.tone(if aside > 0 { 0.2 } else { 0.9 }),
                (_, ..1.2) => self.tone(if aside > 0 { 0.9 } else { -0.9 }),
                _ => self.tone(if aside > 0 { -0.5 } else { 0.1 }),
            }
        });
    }

    pub fn buttress(self, layer: &mut Layer, foot: (i32, i32), head: (i32, i32)) {
        let span = head.0 - foot.0;
        for step in 0..=span.abs() {
            let share = step as f32 / span.abs() as f32;
            let y = foot.1 + ((head.1 - foot.1) as f32 * share) as i32;
            let depth = 2 + (12.0 * (1.0 - share).powi(3)) as i32;
            layer.rect(foot.0 + step * span.signum(), y, 1, depth, |_, row: i32| {
                self.tone(f32::from(row == y))
            });
        }
    }

    /// A window like a snowflake.
    pub fn rose(self, layer: &mut Layer, middle: i32, level: i32) {
        layer.disc(middle, level, 10, self.tone(1.2));
        layer.disc(middle, level, 9, self.tone(-0.8));
        layer.disc(middle, level, 8, |x: i32, y: i32| {
            let place = spoked(vec2((x - middle) as f32, (y - level) as f32), 6.0, 0.5);
            let is_ray = place.y.abs() < 0.7 || (place.x - 3.5 - place.y.abs()).abs() < 0.6;
            if is_ray { self.lamp() } else { self.tone(banded(-place.length() / 6.0, x, y) / 2.0) }
        });
    }

    /// A blunt crystal.
    pub fn prism(self, layer: &mut Layer, foot: (i32, i32), top: (i32, i32), half: i32) {
        let neck = (top.0 + (foot.0 - top.0) * half / (foot.1 - top.1), top.1 + half);
        for (from, to, side, cap) in
            [(-half, -half / 3, 0.7, 1.4), (-half / 3, half / 2, 0.0, 0.9), (half / 2, half, -0.9, -0.3)]
        {
            let [left, right] = [from, to].map(|aside| (neck.0 + aside, neck.1));
            layer.polygon(&[left, right, (foot.0 + to, foot.1), (foot.0 + from, foot.1)], self.tone(side));
            layer.polygon(&[left, right, (top.0 + to / 3, top.1), (top.0 + from / 3, top.1)], self.tone(cap));
        }
    }
}

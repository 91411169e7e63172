//! The light of a theme at an hour. It recolours the backdrop and the back walls as they are loaded, so that
//! one set of pictures serves every hour. `assets/light.toml` holds the colours.

use std::sync::LazyLock;

use image::RgbaImage;
use macroquad::math::{FloatExt, Vec3};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::assets;
use crate::level::Theme;

/// How much of its colour a lamp shows through the haze.
const LAMP_SHARE: f32 = 0.55;

static THEMES: LazyLock<FxHashMap<String, ThemeLight>> = LazyLock::new(|| assets::baked("assets/light.toml"));

#[derive(Deserialize)]
struct ThemeLight {
    /// A landmark's black and its white, before the hour's light falls on it.
    landmark: [u32; 2],
    /// The three darkest inks of the ground.
    depths: [u32; 3],
    /// In order of `dawn`, from 0 to 1.
    hours: Vec<Hour>,
}

#[derive(Deserialize)]
struct Hour {
    dawn: f32,
    backdrop: Option<Gradient>,
    wall: Option<Gradient>,
}

/// Colours for evenly spaced lightnesses, from black to `reach`.
#[derive(Deserialize)]
struct Gradient {
    colours: Vec<u32>,
    reach: f32,
    /// The share of its own hue that a pixel keeps.
    keep: f32,
}

/// A change of every colour.
pub struct Grade {
    by_lightness: [Vec3; 256],
    keep: f32,
}

#[derive(Clone, Copy)]
pub struct Light {
    theme: &'static ThemeLight,
    dawn: f32,
}

fn rgb(hex: u32) -> Vec3 {
    vector((hex << 8).to_be_bytes())
}

fn vector([red, green, blue, _]: [u8; 4]) -> Vec3 {
    Vec3::new(red.into(), green.into(), blue.into())
}

fn rgba(colour: Vec3, alpha: u8) -> [u8; 4] {
    [(colour.x + 0.5) as u8, (colour.y + 0.5) as u8, (colour.z + 0.5) as u8, alpha]
}

pub const fn lightness([red, green, blue, _]: [u8; 4]) -> u8 {
    ((77 * red as u32 + 150 * green as u32 + 29 * blue as u32) >> 8) as u8
}

impl Gradient {
    /// What is lighter than its reach, such as a flame, goes on to white.
    fn at(&self, lightness: f32) -> Vec3 {
        let last = self.colours.len() - 1;
        if lightness >= self.reach {
            let share = (lightness - self.reach) / (256.0 - self.reach);
            return rgb(self.colours[last]).lerp(Vec3::splat(255.0), share);
        }
        let place = lightness / self.reach * last as f32;
        rgb(self.colours[place as usize]).lerp(rgb(self.colours[place as usize + 1]), place.fract())
    }
}

impl Grade {
    pub fn of(&self, colour: [u8; 4]) -> [u8; 4] {
        let lightness = lightness(colour);
        let hue = vector(colour) - f32::from(lightness);
        rgba(self.by_lightness[usize::from(lightness)] + hue * self.keep, colour[3])
    }

    pub fn apply(&self, mut picture: RgbaImage) -> RgbaImage {
        // Most pixels are the same as the last.
        let mut last = ([0; 4], [0; 4]);
        for pixel in picture.as_chunks_mut().0 {
            if *pixel != last.0 {
                last = (*pixel, self.of(*pixel));
            }
            *pixel = last.1;
        }
        picture
    }
}

impl Light {
    pub fn new(theme: Theme, dawn: f32) -> Self {
        Self { theme: &THEMES[theme.name()], dawn }
    }

    pub fn on_backdrop(self) -> Grade {
        self.grade(|hour| hour.backdrop.as_ref())
    }

    pub fn on_walls(self) -> Grade {
        self.grade(|hour| hour.wall.as_ref())
    }

    /// The middle of the backdrop's gradient.
    pub fn haze(self) -> [u8; 4] {
        let (pair, share) = self.hours();
        let [from, to] =
            pair.map(|hour| hour.backdrop.as_ref().map_or(Vec3::ZERO, |it| it.at(it.reach / 2.0)));
        rgba(from.lerp(to, share), u8::MAX)
    }

    pub fn depths(self) -> [[u8; 4]; 3] {
        self.theme.depths.map(|colour| rgba(rgb(colour), u8::MAX))
    }

    /// Its greys take the theme's colours. Its lamps and gilding keep some of their own.
    pub fn on_landmark(self, mut picture: RgbaImage) -> RgbaImage {
        let (grade, [black, white]) = (self.on_backdrop(), self.theme.landmark.map(rgb));
        for pixel in picture.pixels_mut().filter(|it| it[3] > 0) {
            let grey = black.lerp(white, f32::from(lightness(pixel.0)) / 255.0);
            let (own, lit) = (vector(pixel.0), vector(grade.of(rgba(grey, u8::MAX))));
            let is_grey = own.min_element() == own.max_element();
            pixel.0 = rgba(if is_grey { lit } else { lit.lerp(own, LAMP_SHARE) }, pixel[3]);
        }
        picture
    }

    /// Those before and after it, and how far it is from the one to the other.
    fn hours(self) -> ([&'static Hour; 2], f32) {
        let hours = &self.theme.hours;
        let next = hours.partition_point(|hour| hour.dawn < self.dawn).clamp(1, hours.len() - 1);
        let pair = [&hours[next - 1], &hours[next]];
        (pair, (self.dawn - pair[0].dawn) / (pair[1].dawn - pair[0].dawn))
    }

    /// An hour with no gradient leaves colours as they are.
    fn grade(self, gradient_of: fn(&Hour) -> Option<&Gradient>) -> Grade {
        let (pair, share) = self.hours();
        let gradients = pair.map(gradient_of);
        let colour = |lightness: f32| {
            let [from, to] = gradients.map(|it| it.map_or(Vec3::splat(lightness), |it| it.at(lightness)));
            from.lerp(to, share)
        };
        let [from, to] = gradients.map(|it| it.map_or(1.0, |it| it.keep));
        Grade {
            by_lightness: std::array::from_fn(|lightness| colour(lightness as f32)),
            keep: from.lerp(to, share),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Near the commonest colour of every theme's back wall.
    const WALL: [u8; 4] = [0x23, 0x20, 0x43, 0xff];

    fn every_hour() -> impl Iterator<Item = (Theme, f32)> {
        Theme::ALL.into_iter().flat_map(|theme| (0..=20_u8).map(move |step| (theme, f32::from(step) / 20.0)))
    }

    #[test]
    fn a_map_that_sets_nothing_keeps_the_painted_colours() {
        let light = Light::new(Theme::default(), 0.0);
        for colour in [WALL, [255; 4], [0, 0, 0, 9], [240, 40, 78, 128]] {
            assert_eq!([light.on_backdrop().of(colour), light.on_walls().of(colour)], [colour; 2]);
        }
    }

    #[test]
    fn at_every_hour_a_wall_is_lighter_than_deep_rock_and_far_darker_than_her_skirt() {
        for (theme, dawn) in every_hour() {
            let light = Light::new(theme, dawn);
            let (wall, rock) = (lightness(light.on_walls().of(WALL)), lightness(light.depths()[0]));
            assert!(wall > rock + 12 && wall < 120, "{theme:?} at {dawn}: {wall} against {rock}");
        }
    }

    #[test]
    fn no_two_themes_have_walls_of_a_colour_at_any_hours() {
        let wall = |(theme, dawn)| (theme, dawn, vector(Light::new(theme, dawn).on_walls().of(WALL)));
        let walls = Vec::from_iter(every_hour().map(wall));
        for one in &walls {
            for other in walls.iter().filter(|other| other.0 != one.0) {
                assert!(one.2.distance(other.2) > 18.0, "{one:?} and {other:?}");
            }
        }
    }
}

//! The baked palette and sprites, by name.

use std::sync::LazyLock;

use image::RgbaImage;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use rustc_hash::FxHashMap;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::assets;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| baked("assets/palette.toml"));
static SPRITES: LazyLock<FxHashMap<String, Sprite>> = LazyLock::new(|| baked("assets/sprites.toml"));

/// Each ramp runs from dark to light.
#[derive(Deserialize)]
pub struct Palette {
    pub night: Ramp,
    pub stone: Ramp,
    pub dusk: Ramp,
    pub brick: Ramp,
    pub gold: Ramp,
    pub green: Ramp,
    pub ice: Ramp,
    pub blue: Ramp,
    pub flame: Ramp,
    pub ash: Ramp,
    pub crimson: Ramp,
}

impl Palette {
    pub fn colours(&self) -> impl Iterator<Item = Color> {
        let Self { night, stone, dusk, brick, gold, green, ice, blue, flame, ash, crimson } = self;
        [night, stone, dusk, brick, gold, green, ice, blue, flame, ash, crimson]
            .into_iter()
            .flat_map(|ramp| ramp.iter().copied())
    }
}

pub struct Ramp(Vec<Color>);

impl std::ops::Deref for Ramp {
    type Target = [Color];
    fn deref(&self) -> &[Color] {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Ramp {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let colour =
            |text: &String| u32::from_str_radix(text.trim_start_matches('#'), 16).map(Color::from_hex);
        let colours: Result<_, _> = Vec::<String>::deserialize(from)?.iter().map(colour).collect();
        colours.map(Self).map_err(D::Error::custom)
    }
}

#[derive(Deserialize)]
pub struct Sprite {
    frames: Vec<[f32; 4]>,
    origin: [f32; 2],
    /// How long each frame shows.
    pub ticks: u32,
    #[serde(default)]
    anchors: Vec<[f32; 2]>,
    #[serde(default)]
    neck: Vec<f32>,
}

/// One picture in the atlas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub source: Rect,
    /// The point that is put on the thing's position.
    pub origin: Vec2,
    /// Where something attaches, from the origin.
    pub anchor: Vec2,
    /// The first row below the head.
    pub neck: f32,
}

/// Panics on a name that was not baked.
pub fn sprite(name: &str) -> &'static Sprite {
    SPRITES.get(name).unwrap_or_else(|| panic!("no sprite `{name}` is baked"))
}

impl Sprite {
    pub fn count(&self) -> usize {
        self.frames.len()
    }

    /// Wraps round.
    pub fn frame(&self, index: usize) -> Frame {
        let index = index % self.count();
        let ([x, y, width, height], origin) = (self.frames[index], Vec2::from(self.origin));
        Frame {
            source: Rect::new(x, y, width, height),
            origin,
            anchor: self.anchors.get(index).map_or(Vec2::ZERO, |anchor| Vec2::from(*anchor) - origin),
            neck: self.neck.get(index).copied().unwrap_or_default(),
        }
    }

    pub fn looping(&self, tick: u32) -> Frame {
        self.frame((tick / self.ticks) as usize)
    }

    /// Holds the last frame.
    pub fn once(&self, tick: u32) -> Frame {
        self.frame(((tick / self.ticks) as usize).min(self.count() - 1))
    }
}

pub fn baked<T: DeserializeOwned>(name: &str) -> T {
    let bytes = assets::embedded(name).unwrap_or_else(|| panic!("{name} is not baked"));
    toml::from_slice(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub fn baked_image(name: &str) -> RgbaImage {
    let bytes = assets::embedded(name).unwrap_or_else(|| panic!("{name} is not baked"));
    image::load_from_memory(&bytes).unwrap_or_else(|error| panic!("{name}: {error}")).into_rgba8()
}

pub fn icon() -> RgbaImage {
    baked_image("assets/icon.png")
}

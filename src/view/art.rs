//! The baked palette and sprites.

use std::sync::LazyLock;

use image::RgbaImage;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::assets::{self, Palette};

pub static PALETTE: LazyLock<Palette<Color>> = LazyLock::new(Palette::baked);
/// In the order of [`Sprite::ALL`].
static BAKED: LazyLock<Vec<BakedSprite>> = LazyLock::new(|| {
    let mut baked: FxHashMap<String, BakedSprite> = assets::baked("assets/sprites.toml");
    let take = |name| baked.remove(name).unwrap_or_else(|| panic!("`{name}` is new; run `bake pictures`"));
    Sprite::ALL.iter().map(|(_, name)| *name).map(take).collect()
});

macro_rules! sprites {
    ($($variant:ident = $name:literal,)*) => {
        /// One for each heading in `assets/source/sprites`: `[fan.side]` is `FanSide`. `build.rs` lists them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sprite {
            $($variant,)*
        }

        impl Sprite {
            /// Sorted by name.
            const ALL: &[(Self, &str)] = &[$((Self::$variant, $name),)*];
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

#[derive(Deserialize)]
struct BakedSprite {
    frames: Vec<[f32; 4]>,
    origin: [f32; 2],
    /// How long each frame shows.
    ticks: u32,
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

impl Frame {
    /// Any part of the atlas, placed by its top left.
    pub const fn of(source: Rect) -> Self {
        Self { source, origin: Vec2::ZERO, anchor: Vec2::ZERO, neck: 0.0 }
    }
}

impl Sprite {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.binary_search_by_key(&name, |(_, name)| name).ok().map(|index| Self::ALL[index].0)
    }

    pub fn starting_with(start: &str) -> impl Iterator<Item = Self> {
        Self::ALL.iter().filter(move |(_, name)| name.starts_with(start)).map(|(sprite, _)| *sprite)
    }

    fn baked(self) -> &'static BakedSprite {
        &BAKED[self as usize]
    }

    pub fn count(self) -> usize {
        self.baked().frames.len()
    }

    /// Wraps round.
    pub fn frame(self, index: usize) -> Frame {
        let (baked, index) = (self.baked(), index % self.count());
        let ([x, y, width, height], origin) = (baked.frames[index], Vec2::from(baked.origin));
        Frame {
            source: Rect::new(x, y, width, height),
            origin,
            anchor: baked.anchors.get(index).map_or(Vec2::ZERO, |anchor| Vec2::from(*anchor) - origin),
            neck: baked.neck.get(index).copied().unwrap_or_default(),
        }
    }

    /// The frame that is `share` of the way through it.
    pub fn partway(self, share: f32) -> Frame {
        self.frame((share * self.count() as f32) as usize)
    }

    pub fn looping(self, tick: u32) -> Frame {
        self.frame((tick / self.baked().ticks) as usize)
    }

    /// Holds the last frame.
    pub fn once(self, tick: u32) -> Frame {
        self.frame(((tick / self.baked().ticks) as usize).min(self.count() - 1))
    }
}

pub fn baked_image(name: &str) -> RgbaImage {
    let bytes = assets::embedded(name).unwrap_or_else(|| panic!("{name} is not baked"));
    image::load_from_memory(&bytes).unwrap_or_else(|error| panic!("{name}: {error}")).into_rgba8()
}

pub fn sprite_sheet() -> RgbaImage {
    baked_image("assets/sprites.png")
}

pub fn icon() -> RgbaImage {
    baked_image("assets/icon.png")
}

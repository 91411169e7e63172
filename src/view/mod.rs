//! The picture. [`Animation`] follows the simulation tick by tick and needs no window;
//! [`LevelPainter`] draws it on a [`Canvas`].
//!
//! Lengths here are art pixels, eight to a tile.

pub mod aids;
mod animation;
pub mod art;
mod backdrop;
mod breeze;
mod camera;
mod canvas;
mod costumes;
mod dancer;
pub mod effects;
#[cfg(test)]
pub mod fit;
mod geometry;
pub mod ghosts;
mod glows;
mod graphics;
mod labels;
mod letter_cache;
mod light;
mod nearby;
mod objects;
mod options;
mod painter;
mod quads;
pub mod review;
pub mod story;
mod terrain;
pub mod text;
mod themes;
mod tiles;
pub mod ui;
mod veils;

use macroquad::math::{Vec2, vec2};

pub use animation::{Animation, Footfall};
pub use camera::playtest_camera;
pub use canvas::{Canvas, Style};
pub use dancer::Dancer;
pub use geometry::*;
pub use graphics::{Atlas, Graphics, picture_point};
pub use options::PictureOptions;
pub use painter::{LevelPainter, Moment};

pub const TILE_PIXELS: f32 = 8.0;
pub const PICTURE: Vec2 = vec2(320.0, 180.0);

/// A number from 0 to 1 that looks random, and is always the same for the same `keys`.
pub fn scatter(keys: &[i32]) -> f32 {
    let mixed = keys.iter().fold(0x9e37_79b9_u32, |hash, key| {
        let hash = (hash ^ *key as u32).wrapping_mul(0x85eb_ca6b);
        (hash ^ hash >> 15).wrapping_mul(0xc2b2_ae35).rotate_left(13)
    });
    ((mixed ^ mixed >> 16).wrapping_mul(0x27d4_eb2f) >> 8) as f32 / (1 << 24) as f32
}

/// From 0 to 1 as `share` goes, starting and ending gently.
pub fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

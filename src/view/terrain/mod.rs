//! Dresses plain terrain by theme, pixel by pixel, from its neighbours and its position.
//!
//! A `plan` of the level is cut into a `patch` round each `chunk`, which the materials paint on a
//! `sheet`. Only the `cache` needs a window.

mod board;
mod cache;
mod chunk;
mod foliage;
mod fringe;
mod hazard;
mod ice;
mod masonry;
mod noise;
mod own_rock;
mod patch;
mod plan;
mod rock;
mod sheet;
mod slots;
#[cfg(test)]
mod tests;
mod veil;
mod wall;

use std::cell::RefCell;

use macroquad::math::{IVec2, Rect};

pub use self::board::BoardArt;
use self::cache::Cache;
pub use self::fringe::Details;
pub use self::masonry::{Masonry, Stone, StonePart, StonePixel};
pub use self::noise::{drift, roll};
pub use self::patch::Patch;
use self::plan::Plan;
pub use self::plan::{Pass, is_dressed};
pub use self::rock::{DEEPEST_TOP, RockArt, StoneTone};
pub use self::sheet::{Ink, Ramp, Stamp, repeated};
pub use self::wall::{WallArt, weathered_wall};
use super::Canvas;
use super::veils::Veiling;
use crate::level::Level;
use crate::level::veils::Veil;

/// What a theme dresses terrain with. Ice and the inside of a deadly area are the same in all.
pub struct TerrainArt {
    pub rock: RockArt,
    /// Back to front.
    pub walls: &'static [WallArt],
    pub board: BoardArt,
    /// Kinds of cell, pointing up: crimson, with white tips.
    pub spikes: &'static [Stamp],
    /// Under ceilings. Dim at the tips, since what is sharp and bright-tipped kills.
    pub hanging: Details,
    /// On the floor at a pixel. Low and round, since anything pointed would be taken for spikes.
    pub standing: fn(IVec2) -> Details,
}

/// A place among the parts of the terrain at which objects are drawn.
#[derive(Clone, Copy)]
pub enum Interlayer {
    BeforeGround,
    BeforeVeils,
}

pub struct Terrain {
    cache: RefCell<Cache>,
    /// For each pass, the index of the layer whose place it takes.
    places: [(Pass, Option<usize>); 2],
}

impl Terrain {
    pub fn new(level: &Level, veils: &[Veil]) -> Self {
        let plan = Plan::new(level, veils);
        let ground = plan.layer_of(Pass::Ground).unwrap_or(level.scenery.layers.len());
        let places = [(Pass::Wall, plan.layer_of(Pass::Wall)), (Pass::Ground, Some(ground))];
        Self { cache: Cache::new(&level.info.theme.unwrap_or_default().art().terrain, plan).into(), places }
    }

    /// Once a frame, before drawing.
    pub fn prepare(&self, view: Rect) {
        self.cache.borrow_mut().prepare(view);
    }

    /// Draws what takes the place of a layer. Ground made only of shapes comes one past the last.
    pub fn draw(&self, layer: usize, canvas: Canvas, veils: &Veiling, between: impl Fn(Interlayer)) {
        for (pass, _) in self.places.into_iter().filter(|(_, place)| *place == Some(layer)) {
            if pass == Pass::Ground {
                between(Interlayer::BeforeGround);
            }
            self.cache.borrow().draw(pass, canvas);
            if pass == Pass::Ground && !veils.is_empty() {
                between(Interlayer::BeforeVeils);
                self.cache.borrow().draw_veils(canvas, veils);
            }
        }
    }
}

//! Dresses plain terrain by theme, pixel by pixel, from its neighbours and its position.
//!
//! A `plan` of the level is cut into a `patch` round each `chunk`, which the materials paint on a
//! `sheet`. Only the `cache` needs a window.

mod board;
mod bond;
mod cache;
mod chunk;
mod crown;
mod fringe;
mod hazard;
mod ice;
mod noise;
mod patch;
mod plan;
mod rock;
mod sheet;
mod slots;
#[cfg(test)]
mod tests;
mod wall;

use std::cell::RefCell;

use macroquad::math::Rect;

use self::cache::Cache;
use self::plan::Plan;
pub use self::plan::{Plane, is_dressed};
use super::Canvas;
use crate::level::Level;

pub struct Terrain {
    cache: RefCell<Cache>,
    /// For each plane, the index of the layer whose place it takes.
    places: [(Plane, Option<usize>); 2],
}

impl Terrain {
    pub fn new(level: &Level) -> Self {
        let plan = Plan::new(level);
        let ground = plan.layer_of(Plane::Ground).unwrap_or(level.scenery.layers.len());
        let places = [(Plane::Wall, plan.layer_of(Plane::Wall)), (Plane::Ground, Some(ground))];
        Self { cache: Cache::new(level.info.theme.unwrap_or_default(), plan).into(), places }
    }

    /// Once a frame, before drawing.
    pub fn prepare(&self, view: Rect) {
        self.cache.borrow_mut().prepare(view);
    }

    /// Draws what takes the place of a layer. Ground made only of shapes comes one past the last.
    pub fn draw(&self, layer: usize, canvas: Canvas) {
        for (plane, _) in self.places.into_iter().filter(|(_, place)| *place == Some(layer)) {
            self.cache.borrow().draw(plane, canvas);
        }
    }
}

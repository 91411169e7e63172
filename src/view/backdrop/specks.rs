//! Snow, dust and sparks. Where a speck is follows from its number and the time alone.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use super::Backdrop;
use crate::view::{PICTURE, grown, scatter};

/// Specks wrap round this far outside the view, where it is not seen.
const MARGIN: f32 = 16.0;
/// A view of a whole level holds no more specks than this many pictures do.
const MOST_PICTURES: f32 = 60.0;

/// One sheet of specks.
#[derive(Clone, Copy, Debug)]
pub struct SpeckField {
    pub seed: i32,
    /// How many to a picture.
    pub count: u16,
    /// As for a plane; above 1 is nearer than the level.
    pub depth: f32,
    /// Pixels a tick, on average.
    pub velocity: Vec2,
    /// How far each wanders from side to side.
    pub sway: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Speck {
    pub at: Vec2,
    /// From 0 to 1, fixed for each speck: for its size, colour or phase.
    pub luck: f32,
}

impl Backdrop<'_> {
    pub fn specks(&self, specks: SpeckField) -> impl Iterator<Item = Speck> + use<> {
        let (view, time) = (self.canvas.view, self.time);
        // The nearer they are, the faster the wind seems to carry them. It does not move the stars.
        let blown = self.breeze.carried * specks.depth;
        let field = grown(view, MARGIN);
        let pictures = (view.size() / PICTURE).element_product().min(MOST_PICTURES);
        (0..(f32::from(specks.count) * pictures) as i32).map(move |index| {
            let [x, y, pace, luck] = [0, 1, 2, 3].map(|key| scatter(&[specks.seed, index, key]));
            let sway = specks.sway * (time * (0.012 + 0.02 * luck) + TAU * pace).sin();
            let travel = (specks.velocity * time + vec2(blown, 0.0)) * (0.7 + 0.6 * pace) + vec2(sway, 0.0);
            let place = vec2(x, y) * field.size() + travel - view.point() * specks.depth;
            Speck { at: field.point() + place.rem_euclid(field.size()), luck }
        })
    }
}

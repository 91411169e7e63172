//! From a theme, a plan and a place to pixels, depending on nothing else.

use macroquad::math::IVec2;

use super::patch::Patch;
use super::plan::{Matter, Plan};
use super::sheet::Sheet;
use super::{board, fringe, hazard, ice, rock, wall};
use crate::level::Theme;

/// The sheet of each [`super::Plane`] for the chunk whose top left pixel is `corner`.
pub fn paint(theme: Theme, plan: &Plan, corner: IVec2) -> [Sheet; 2] {
    let patch = Patch::new(plan, corner);
    let [mut back, mut ground] = [Sheet::new(corner), Sheet::new(corner)];
    if patch.holds_wall() {
        wall::paint(theme, &patch, &mut back);
    }
    if patch.holds(Matter::Rock) {
        rock::paint(theme, &patch, &mut ground);
    }
    if patch.holds(Matter::Ice) {
        ice::paint(&patch, &mut ground);
    }
    fringe::paint(theme, &patch, &mut ground);
    if patch.holds(Matter::Board) {
        board::paint(theme, &patch, &mut ground);
    }
    hazard::paint(theme, &patch, &mut ground);
    [back, ground]
}

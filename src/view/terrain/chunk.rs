//! From a theme, a plan and a place to pixels, depending on nothing else.

use macroquad::math::IVec2;

use super::patch::Patch;
use super::plan::{Matter, Plan};
use super::sheet::Sheet;
use super::{TerrainArt, board, fringe, hazard, ice, rock, wall};

/// The sheet of each [`super::Pass`] for the chunk whose top left pixel is `corner`.
pub fn paint(art: &TerrainArt, plan: &Plan, corner: IVec2) -> [Sheet; 2] {
    let patch = Patch::new(plan, corner);
    let [mut back, mut ground] = [Sheet::new(corner), Sheet::new(corner)];
    if patch.holds_wall() {
        art.walls.iter().for_each(|layer| wall::paint(layer, &patch, &mut back));
    }
    if patch.holds(Matter::Rock) {
        rock::paint(&art.rock, &patch, &mut ground);
    }
    if patch.holds(Matter::Ice) {
        ice::paint(&patch, &mut ground);
    }
    fringe::paint(art, &patch, &mut ground);
    if patch.holds(Matter::Board) {
        board::paint(&art.board, &patch, &mut ground);
    }
    hazard::paint(&art.spikes, &patch, &mut ground);
    [back, ground]
}

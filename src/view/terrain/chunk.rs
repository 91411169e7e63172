//! From a theme, a plan and a place to pixels, depending on nothing else.

use macroquad::math::IVec2;

use super::patch::Patch;
use super::plan::{Matter, Plan};
use super::sheet::Sheet;
use super::{TerrainArt, board, fringe, hazard, ice, rock, veil, wall};

pub struct Chunk {
    /// For each [`super::Pass`].
    pub passes: [Sheet; 2],
    /// What each veil, by its index, lays over the ground.
    pub veils: Vec<(usize, Sheet)>,
}

/// `corner` is its top left pixel.
pub fn paint(art: &TerrainArt, plan: &Plan, corner: IVec2) -> Chunk {
    let (patch, mut back) = (Patch::new(plan, corner, &[]), Sheet::new(corner));
    if patch.holds_wall() {
        art.walls.iter().for_each(|layer| wall::paint(layer, &patch, &mut back));
        plan.own_rock.iter().for_each(|own| own.cover_wall(&mut back));
    }
    let ground = paint_ground(art, plan, &patch, corner);
    Chunk { veils: veil::paint(art, plan, corner, &patch, &ground), passes: [back, ground] }
}

pub fn paint_ground(art: &TerrainArt, plan: &Plan, patch: &Patch, corner: IVec2) -> Sheet {
    let mut ground = Sheet::new(corner);
    if patch.holds(Matter::Rock) {
        match &plan.own_rock {
            Some(own) => own.paint(patch, &mut ground),
            None => rock::paint(&art.rock, patch, &mut ground),
        }
        plan.foliage.paint(patch, &mut ground);
    }
    if patch.holds(Matter::Ice) {
        ice::paint(patch, plan.is_daylit, &mut ground);
    }
    // A theme's icicles and moss would not suit another rock.
    if plan.own_rock.is_none() {
        fringe::paint(art, patch, &mut ground);
    }
    if patch.holds(Matter::Board) {
        board::paint(&art.board, patch, &mut ground);
    }
    hazard::paint(art.spikes, patch, &mut ground);
    ground
}

//! A veil that passes for terrain is the difference that it would make if it were real. That takes in the
//! stones round it, whose lit edges and bright tops would otherwise draw its outline.

use std::collections::BTreeMap;

use macroquad::math::IVec2;

use super::TerrainArt;
use super::chunk::paint_ground;
use super::patch::Patch;
use super::plan::Plan;
use super::sheet::{CLEAR, Sheet};
use crate::sim::Rect;
use crate::view::{nearest_in, pixel_rect};

/// `patch` and `ground` are those of the chunk at `corner` with no veils.
pub fn paint(
    art: &TerrainArt,
    plan: &Plan,
    corner: IVec2,
    patch: &Patch,
    ground: &Sheet,
) -> Vec<(usize, Sheet)> {
    let (owners, areas): (Vec<usize>, Vec<_>) =
        plan.veils.within(Patch::reach(plan, corner)).map(|(veil, area)| (*veil, area)).unzip();
    let Some(&first) = owners.first() else { return Vec::new() };
    let veiled = Patch::new(plan, corner, &areas);
    let false_ground = paint_ground(art, plan, &veiled, corner);
    let boxes =
        Vec::from_iter(areas.iter().map(|area| pixel_rect(Rect::around(area.corners.iter().copied()))));
    let is_shared = owners.iter().any(|veil| *veil != first);
    // A stone is lit by the nearest air, so it changes with the nearest veil.
    let nearest = |at: IVec2| {
        let at = at.as_vec2() + 0.5;
        let distances = boxes.iter().map(|it| at.distance_squared(nearest_in(*it, at)));
        distances.zip(&owners).min_by(|one, other| one.0.total_cmp(&other.0)).map_or(first, |(_, veil)| *veil)
    };
    let mut sheets = BTreeMap::new();
    for at in ground.points(0) {
        let ink = false_ground.get(at).unwrap_or(CLEAR);
        if ink != CLEAR && (ground.get(at) != Some(ink) || veiled.matter(at) != patch.matter(at)) {
            let veil = if is_shared { nearest(at) } else { first };
            sheets.entry(veil).or_insert_with(|| Sheet::new(corner)).put(at, ink);
        }
    }
    sheets.into_iter().collect()
}

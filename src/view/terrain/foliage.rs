//! Rock that a designer has painted over with leaves: a clipped hedge, in tiers like feathers, under snow.

use macroquad::math::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashMap;

use super::masonry::{Masonry, Stone, StonePart};
use super::noise::{drift, roll};
use super::patch::Patch;
use super::plan::{CELL, Matter};
use super::sheet::{Ink, Ramp, Sheet};
use crate::level::scenery::{Content, Scenery};

const LEAF: IVec2 = ivec2(4, 3);
const TIER: IVec2 = ivec2(28, 20);

/// The ramp of each cell that has leaves.
#[derive(Default)]
pub struct Foliage(FxHashMap<IVec2, Ramp>);

impl Foliage {
    pub fn of(scenery: &Scenery) -> Self {
        let ramps = Vec::from_iter(scenery.tiles.iter().map(|tile| match tile.dress.as_deref()? {
            "leaves" => Some(Ramp(b"1FGHIJ")),
            "russet" => Some(Ramp(b"hABCDE")),
            _ => None,
        }));
        let mut cells = FxHashMap::default();
        for layer in &scenery.layers {
            let Content::Tiles(grid) = &layer.content else { continue };
            let corner = IVec2::from(grid.origin).saturating_add(Vec2::from(layer.offset).round().as_ivec2());
            cells.extend((0..).zip(&grid.cells).filter_map(|(index, cell): (u32, _)| {
                let ramp = ramps[(*cell)?.tile as usize]?;
                Some((
                    corner.saturating_add(ivec2((index % grid.width) as i32, (index / grid.width) as i32)),
                    ramp,
                ))
            }));
        }
        Self(cells)
    }

    fn ramp_at(&self, at: IVec2) -> Option<Ramp> {
        self.0.get(&at.div_euclid(IVec2::splat(CELL))).copied()
    }

    pub fn paint(&self, patch: &Patch, sheet: &mut Sheet) {
        if self.0.is_empty() {
            return;
        }
        let is_rock = |at: IVec2| patch.matter(at) == Matter::Rock;
        let laid = Masonry::Cobbles(LEAF)
            .lay(sheet, is_rock, |leaf| (self.ramp_at(leaf.centre()), tone(patch, leaf)));
        for at in sheet.points(0) {
            let Some(&(_, (Some(ramp), tone))) = laid.at(at) else { continue };
            let is_rim = patch.is_rim(at);
            let step = match laid.part(at) {
                StonePart::Joint if is_rim => 3,
                _ if is_rim => 4,
                StonePart::Joint => tone - 1,
                _ => tone,
            };
            sheet.put(at, snow(at.x, patch.depth(at) - 1).unwrap_or(ramp.at(step)));
        }
    }
}

/// Lighter toward the air, and toward the tip of its tier.
fn tone(patch: &Patch, leaf: Stone) -> i32 {
    let at = leaf.centre();
    let bulk = 300 - 4 * patch.clearance(at) + 5 * (12 - patch.depth(at)).max(0)
        - 6 * (10 - patch.height(at)).max(0);
    (bulk + 165 - 5 * within_tier(at) / 2 + leaf.roll(1, 30) - 15) / 100
}

/// From 0 at the scalloped edge of a tier to 100 in the shade of the one above.
fn within_tier(at: IVec2) -> i32 {
    let half = TIER.y / 2;
    let edge = |row: i32| {
        let aside = (at.x + row * TIER.x / 2).rem_euclid(TIER.x) - TIER.x / 2;
        (row + 1) * half + half - 4 * aside * aside * half / (TIER.x * TIER.x)
    };
    let row = at.y.div_euclid(half);
    let above_edge = (row - 1..=row).map(|row| edge(row) - at.y).find(|gap| *gap >= 0).unwrap_or(0);
    (100 * above_edge / TIER.y).min(100)
}

fn snow(x: i32, row: i32) -> Option<Ink> {
    match 2 + drift(x, 5, 1) / 34 + roll(x >> 1, 2, 2) - row {
        2.. => Some(b'w'),
        1 => Some(b'7'),
        _ => None,
    }
}

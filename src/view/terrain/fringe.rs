//! The thin things that hang from ceilings and sprout from floors. None is wide enough to be a ledge.

use macroquad::math::{IVec2, ivec2};

use super::TerrainArt;
use super::noise::{drift, roll};
use super::patch::Patch;
use super::plan::Matter;
use super::sheet::{Sheet, Stamp, inks_of};

/// No detail reaches further than this from its root.
pub const LONGEST: i32 = 9;
/// Each stretch of this many columns has at most one detail above and one below.
const SPACING: i32 = 4;

const CLEAR_ICICLES: &[Stamp] = &[&["NM", "M.", "L."], &["M", "L"], &["NM", "ML", "M.", "L.", "L."]];

#[derive(Clone, Copy)]
pub struct Details {
    pub stamps: &'static [Stamp],
    /// Of the places that could have one.
    pub percent: i32,
}

impl Details {
    pub const NONE: Self = Self { stamps: &[], percent: 0 };
}

pub fn paint(art: &TerrainArt, patch: &Patch, sheet: &mut Sheet) {
    sheet.points(LONGEST).for_each(|root| {
        let side = match (patch.depth(root), patch.height(root)) {
            (1, _) => -1,
            (_, 1) => 1,
            _ => return,
        };
        let stretch = root.x.div_euclid(SPACING);
        if root.x != stretch * SPACING + roll(stretch, side, SPACING - 1) {
            return;
        }
        let Details { stamps, percent } = match (patch.matter(root) == Matter::Ice, side > 0) {
            (true, true) => Details { stamps: CLEAR_ICICLES, percent: 70 },
            (true, false) => Details::NONE,
            (false, true) => art.hanging,
            (false, false) => (art.standing)(root),
        };
        // They come in clumps.
        if roll(root.x, root.y, 5000) >= percent * drift(root.x, 17, root.y >> 4) {
            return;
        }
        let stamp = stamps[roll(root.y, root.x, stamps.len() as i32) as usize];
        let corner =
            root + ivec2(-(stamp[0].len() as i32) / 2, if side > 0 { 1 } else { -(stamp.len() as i32) });
        let is_at_brink = [-2, 2].into_iter().any(|x| !patch.is_solid(root + ivec2(x, -2 * side)));
        if !is_at_brink && patch.matter(root + ivec2(0, side)) == Matter::Air {
            stamp_on_air(stamp, corner, 1, patch, sheet);
        }
    });
}

/// `facing` is -1 to mirror it about its corner.
pub fn stamp_on_air(stamp: Stamp, corner: IVec2, facing: i32, patch: &Patch, sheet: &mut Sheet) {
    for (offset, ink) in inks_of(stamp) {
        let at = corner + offset * ivec2(facing, 1);
        if patch.matter(at) == Matter::Air {
            sheet.put(at, ink);
        }
    }
}

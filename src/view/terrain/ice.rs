//! Ice: the same in every theme, so that it is known at a glance. Facets and glints, and no joints.

use macroquad::math::{IVec2, ivec2};

use super::masonry::{Masonry, StonePart};
use super::noise::{drift, roll};
use super::patch::Patch;
use super::plan::Matter;
use super::rock::gap;
use super::sheet::{Ramp, Sheet};

const RAMP: Ramp = Ramp(b"1OKLMNw");
const FACETS: Masonry = Masonry::Cobbles(ivec2(9, 11));

/// By day its outermost pixels are dark, and its shine lies just within them.
pub fn paint(patch: &Patch, is_daylit: bool, sheet: &mut Sheet) {
    let is_ice = |at: IVec2| patch.matter(at) == Matter::Ice;
    let laid = FACETS.lay(sheet, is_ice, |facet| match gap(patch, facet) {
        Some(..3) => 3 + i32::from(facet.roll(0, 3) == 0),
        Some(..14) => 2 + facet.roll(0, 2),
        _ => 2,
    });
    sheet.points(0).for_each(|at| {
        let Some((_, tone)) = laid.at(at) else { return };
        let sides = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| patch.matter(at + side));
        let diagonal = at.x + at.y;
        let across = diagonal.rem_euclid(13) - roll(diagonal.div_euclid(13), 1, 7);
        let glint = i32::from(matches!(across, 0 | 1 | 3) && drift(at.y, 7, diagonal.div_euclid(13)) > 30);
        let is_rim = sides.iter().any(|side| !side.is_solid());
        let step = match patch.depth(at) - i32::from(is_daylit) {
            _ if is_rim && is_daylit => 2,
            1 => 6,
            2 => 5 + glint,
            _ if is_rim => 5,
            _ if sides.contains(&Matter::Rock) => 2,
            3 => 4 + glint,
            _ => tone + (2 * glint).max(i32::from(laid.part(at) == StonePart::Top)).min(tone - 1),
        };
        sheet.put(at, RAMP.at(step));
    });
}

//! Back walls: dark and low in contrast, with no bright top, so that they never read as solid.

use macroquad::math::{IVec2, ivec2};

use super::masonry::{Masonry, Stone, StonePart, StonePixel};
use super::noise::{cloud, roll};
use super::patch::Patch;
use super::plan::Matter;
use super::sheet::{Ink, Ramp, Sheet};

/// How far a whole stone may stand out from the painted cells, or be missing from them.
const RAGGED: i32 = 5;
/// The step of a wall's ramp that most of it has.
const BODY: i32 = 2;

pub struct WallArt {
    pub masonry: Masonry,
    /// Four inks, of which the third is most of the wall.
    pub ramp: Ramp,
    /// How many steps lighter a pixel is, or none for a hole. It is given the wear round its stone,
    /// from 0 to a little over 100.
    pub lift: fn(StonePixel, i32) -> Option<i32>,
}

/// The `lift` of plain stones: pitted, with a few dark ones and a few that catch the light.
pub fn weathered_wall(StonePixel { stone, part, at, within }: StonePixel, wear: i32) -> Option<i32> {
    Some(match part {
        StonePart::Joint => -1,
        _ if wear < 30 && stone.roll(5, 3) == 0 => -1,
        StonePart::Top => i32::from(wear > 60 && within.x < stone.roll(6, 12) - 2),
        _ => -i32::from(roll(at.x >> 1, at.y, 40) == 0),
    })
}

/// Draws the stones that stand, with a dark line round the broken edge and the ground's shadow.
pub fn paint(art: &WallArt, patch: &Patch, sheet: &mut Sheet) {
    let wear = |stone: Stone| cloud(stone.centre().x, stone.centre().y, 36) + stone.roll(0, 16);
    let laid = art.masonry.lay(sheet, |at| !patch.is_solid(at), wear);
    let is_missing = |at: IVec2| laid.at(at).is_some_and(|(stone, _)| !stands(patch, *stone, at));
    let ink_at = |at: IVec2| -> Option<Ink> {
        let (stone, wear) = laid.at(at).filter(|_| !is_missing(at))?;
        let lift = (art.lift)(laid.pixel(*stone, at), *wear)?;
        let may_be_edge = [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)]
            .into_iter()
            .any(|corner| !patch.has_wall(at + corner * 2 * RAGGED) || !patch.has_wall(at + corner * 2));
        let is_edge =
            may_be_edge && IVec2::AXES.into_iter().any(|side| is_missing(at + side) || is_missing(at - side));
        Some(art.ramp.at(if is_edge { BODY - 1 } else { BODY + lift - i32::from(is_shadowed(patch, at)) }))
    };
    for at in sheet.points(0) {
        if let Some(ink) = ink_at(at) {
            sheet.put(at, ink);
        }
    }
}

/// A stone stands or falls whole, by whether there is wall near its middle.
fn stands(patch: &Patch, stone: Stone, at: IVec2) -> bool {
    let inward = (stone.centre() - at).clamp(IVec2::splat(-RAGGED), IVec2::splat(RAGGED));
    let probe = at + inward + ivec2(stone.roll(3, 7), stone.roll(4, 9)) - ivec2(3, 4);
    if patch.has_wall(at) {
        patch.has_wall(probe) || patch.is_solid(probe)
    } else {
        patch.has_wall(probe) && !patch.is_solid(probe) && !patch.is_solid((at + probe) >> 1)
    }
}

fn is_shadowed(patch: &Patch, at: IVec2) -> bool {
    let dither = (at.x + at.y) & 1;
    let casts = |x: i32, y: i32| patch.is_solid(at + ivec2(x, y));
    casts(0, -5 - dither)
        || casts(-3 - dither, -2)
        || casts(2 + dither, -1)
        || casts(0, 1 + dither)
        || patch.matter(at - ivec2(1, 3)) == Matter::Board
}

//! Back walls: dark and low in contrast, with no bright top, so that they never read as solid.

use macroquad::math::{IVec2, ivec2};

use super::bond::{Bond, Laid, Relief, Stone};
use super::noise::{cloud, roll};
use super::patch::Patch;
use super::plan::Matter;
use super::sheet::{Ink, Ramp, Sheet};
use crate::level::Theme;

/// How far a whole stone may stand out from the painted cells, or be missing from them.
const RAGGED: i32 = 5;
/// The step of a wall's ramp that most of it has.
const BODY: i32 = 2;
const LEAVES: Bond = Bond::Cobbles(ivec2(5, 4));
const HEDGE: Ramp = Ramp(b"01FG");

const fn masonry(theme: Theme) -> (Bond, Ramp) {
    match theme {
        Theme::Garden => (Bond::Courses { size: ivec2(10, 6), play: 4 }, Ramp(b"0123")),
        Theme::Cellar => (Bond::Courses { size: ivec2(10, 5), play: 0 }, Ramp(b"01hi")),
        Theme::Gearworks => (Bond::Planks { size: ivec2(16, 24), play: 0 }, Ramp(b"012x")),
        Theme::Loft => (Bond::Planks { size: ivec2(12, 32), play: 0 }, Ramp(b"012a")),
        Theme::Belfry => (Bond::Courses { size: ivec2(16, 8), play: 5 }, Ramp(b"0123")),
    }
}

pub fn paint(theme: Theme, patch: &Patch, sheet: &mut Sheet) {
    let (bond, ramp) = masonry(theme);
    // How much of a stone's neighbourhood has weathered dark, or in the garden grown over.
    let wear = |stone: Stone| cloud(stone.centre().x, stone.centre().y, 36) + stone.roll(0, 16);
    let is_open = |at: IVec2| !patch.is_solid(at);
    let stones = bond.lay(sheet, is_open, wear);
    cover(&stones, patch, sheet, |at, stone, wear| {
        Some((ramp, lift(theme, stone, stones.relief(at), wear, at)))
    });
    if theme == Theme::Garden {
        let leaves = LEAVES.lay(sheet, is_open, wear);
        cover(&leaves, patch, sheet, |at, leaf, wear| {
            let lift = match leaves.relief(at) {
                Relief::Top => i32::from(leaf.roll(1, 50) < wear - 42),
                Relief::Left | Relief::Face => i32::from(leaf.roll(1, 50) < wear - 70),
                Relief::Joint => -i32::from(leaf.roll(2, 2) == 0),
                Relief::Shade => 0,
            };
            (wear > 46).then_some((HEDGE, lift))
        });
    }
}

/// Draws the stones that stand, with a dark line round the broken edge and the ground's shadow.
fn cover(
    laid: &Laid<i32>,
    patch: &Patch,
    sheet: &mut Sheet,
    look: impl Fn(IVec2, Stone, i32) -> Option<(Ramp, i32)>,
) {
    let is_missing = |at: IVec2| laid.at(at).is_some_and(|(stone, _)| !stands(patch, *stone, at));
    let ink_at = |at: IVec2| -> Option<Ink> {
        let (stone, wear) = laid.at(at).filter(|_| !is_missing(at))?;
        let (ramp, lift) = look(at, *stone, *wear)?;
        let may_be_edge = [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)]
            .into_iter()
            .any(|corner| !patch.has_wall(at + corner * 2 * RAGGED) || !patch.has_wall(at + corner * 2));
        let is_edge =
            may_be_edge && IVec2::AXES.into_iter().any(|side| is_missing(at + side) || is_missing(at - side));
        Some(ramp.at(if is_edge { BODY - 1 } else { BODY + lift - i32::from(is_shadowed(patch, at)) }))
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

fn lift(theme: Theme, stone: Stone, relief: Relief, wear: i32, at: IVec2) -> i32 {
    let within = at - stone.corner;
    let inset = within.min(stone.size - 2 - within);
    match (theme, relief) {
        (_, Relief::Joint) => -1,
        (Theme::Gearworks, _) if inset.x == 2 && within.y % 6 == 2 => 1,
        (Theme::Gearworks, _) if inset.x == 2 && within.y % 6 == 3 => -1,
        (Theme::Gearworks, _) => {
            let is_vent = stone.roll(5, 5) == 0 && inset.x > 3 && inset.y > 5 && within.y & 1 == 0;
            -i32::from(is_vent || inset.x > 3 && within.y < roll(at.x, stone.corner.y, 40) - 30)
        }
        (Theme::Loft, _) => {
            // A sunken panel with a pointed head.
            let sunk = (inset.x - 2).min(stone.size.y - 5 - within.y).min(inset.x + within.y - 8);
            let is_lit = within.x > stone.size.x / 2 && within.y > 6 && wear > 40;
            if sunk == 0 { if is_lit { 1 } else { -1 } } else { 0 }
        }
        (Theme::Belfry, Relief::Top | Relief::Left | Relief::Face) if wear > 70 => 1,
        _ if wear < 30 && stone.roll(5, 3) == 0 => -1,
        (_, Relief::Top) => i32::from(wear > 60 && within.x < stone.roll(6, 12) - 2),
        _ => -i32::from(roll(at.x >> 1, at.y, 40) == 0),
    }
}

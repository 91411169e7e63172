//! The bright tops of the ground, and the trim under its ceilings. Both are measured straight up or
//! down to the air, so they follow any slope.

use macroquad::math::{IVec2, ivec2};

use super::noise::{drift, roll};
use super::patch::Patch;
use super::sheet::{CLEAR, Ink, Stamp};
use crate::level::Theme;

const DEEPEST: i32 = 12;

const TREAD: Stamp = &["EEEE", "DDED", "CBCD", "BCDC", "AAAA", "0000"];
const CORNICE: Stamp = &["wwwwww", "ffffff", "mmmmmm", "BBBBBB", "DDCADC", "CCBhCB", "1B1111", ".1...."];
const COPPER: Stamp = &["IIIIIIIG", "HHHHHHHF", "HHHlHHHF", "GGGGGGGF", "11111111"];
/// From the ceiling's surface upward.
const GIRDER: Stamp = &["BBBBBBBB", "CDCCCCCC", "BABBBBBB", "hhhhhhhh"];
const BEADING: Stamp = &["CBCC", "DACD", "1111"];

/// None where the stones show.
pub fn crown(theme: Theme, patch: &Patch, at: IVec2) -> Option<Ink> {
    let row = patch.depth(at) - 1;
    let top = (row < DEEPEST).then(|| {
        let surface = at - ivec2(0, row);
        match theme {
            Theme::Garden => snow(patch, surface, row),
            Theme::Cellar => moss(surface, row).or_else(|| flagstone(at.x, row)),
            Theme::Gearworks => tread(at.x, row),
            Theme::Loft => repeated(CORNICE, at.x, row),
            Theme::Belfry => blown_snow(at.x, row).or_else(|| copper(at.x, row)),
        }
    });
    top.flatten().or_else(|| match theme {
        Theme::Gearworks => repeated(GIRDER, at.x, patch.height(at) - 1),
        Theme::Loft => repeated(BEADING, at.x, patch.height(at) - 1),
        _ => None,
    })
}

/// A row of a pattern that repeats along `x`.
pub fn repeated(pattern: Stamp, x: i32, row: i32) -> Option<Ink> {
    let row = pattern.get(usize::try_from(row).ok()?)?.as_bytes();
    Some(row[x.rem_euclid(row.len() as i32) as usize]).filter(|ink| *ink != CLEAR)
}

fn snow(patch: &Patch, surface: IVec2, row: i32) -> Option<Ink> {
    // It slumps over a brink, and lies deeper on a slope, where a column cuts it aslant.
    let falls_away = |far: i32| [-far, far].into_iter().any(|x| !patch.is_solid(surface + ivec2(x, 1)));
    let slump = i32::from(falls_away(2)) + i32::from(falls_away(4));
    let lumps = (drift(surface.x, 3, 1) * 3 + drift(surface.x, 10, 2) * 4) / 100;
    match (lumps + slump).max(2) - row {
        _ if row == 0 => Some(b'w'),
        3.. => Some(if row > 1 && roll(surface.x >> 1, row, 9) == 0 { b'7' } else { b'w' }),
        2 => Some(if drift(surface.x, 3, 3) > 55 { b'w' } else { b'7' }),
        1 => Some(b'7'),
        0 => Some(b'6'),
        -1 => Some(b'2'),
        _ => None,
    }
}

/// How thick the moss is on a cellar floor: none at zero or less.
pub const fn mossiness(surface: IVec2) -> i32 {
    (drift(surface.x, 11, surface.y >> 5) - 62) / 8
}

fn moss(surface: IVec2, row: i32) -> Option<Ink> {
    let thickness = mossiness(surface);
    match thickness + roll(surface.x, 4, 3) - row {
        _ if thickness <= 0 => None,
        _ if row == 0 => Some(b'J'),
        3.. => Some(if row == 1 && roll(surface.x, 5, 2) == 0 { b'J' } else { b'I' }),
        1..=2 => Some(b'H'),
        0 => Some(b'G'),
        _ => None,
    }
}

fn flagstone(x: i32, row: i32) -> Option<Ink> {
    const LENGTH: i32 = 14;
    let joint = |slab: i32| slab * LENGTH + roll(slab, 6, 7);
    let slab = x.div_euclid(LENGTH) - i32::from(x < joint(x.div_euclid(LENGTH)));
    let (from_left, from_right) = (x - joint(slab), joint(slab + 1) - x);
    let is_end = from_left == 1 || from_right == 1;
    match 4 + roll(slab, 7, 2) - row - i32::from(is_end) {
        _ if row == 0 => Some(if from_left == 0 { b'z' } else { b'f' }),
        ..0 => None,
        0 => Some(b'h'),
        _ if from_left == 0 => Some(b'i'),
        1 => Some(b'y'),
        _ if row == 1 && drift(x, 3, 8) > 30 => Some(b'm'),
        _ => Some(if roll(x, row, 11) == 0 { b'y' } else { b'z' }),
    }
}

/// Lengths of chequer plate, polished where they are trodden most.
fn tread(x: i32, row: i32) -> Option<Ink> {
    let is_joint = x.rem_euclid(8) == 7 && roll(x, 9, 3) == 0;
    match row {
        0 if drift(x, 7, 10) > 68 => Some(b'w'),
        1 if drift(x, 7, 10) > 58 => Some(b'E'),
        1..=3 if is_joint => Some(b'A'),
        _ => repeated(TREAD, x, row),
    }
}

/// Drifts that build slowly and end sharply, all the same way.
fn blown_snow(x: i32, row: i32) -> Option<Ink> {
    const LENGTH: i32 = 19;
    let along = x + drift(x, 23, 11) / 8;
    let depth = 2 + along.rem_euclid(LENGTH) * (1 + roll(along.div_euclid(LENGTH), 12, 4)) / LENGTH;
    (row < depth).then_some(if row + 1 < depth { b'w' } else { b'7' })
}

/// Riveted flashing, worn to bare metal in places, and the stains that run down from it.
fn copper(x: i32, row: i32) -> Option<Ink> {
    let is_stained = row < DEEPEST - roll(x, 13, 50);
    let is_bare = drift(x + 2 * row, 9, 14) > 76;
    match repeated(COPPER, x, row - 2) {
        Some(b'I') if is_bare => Some(b'l'),
        Some(b'H') if is_bare => Some(b'k'),
        Some(b'G') if is_bare => Some(b'j'),
        ink => ink.or(is_stained.then_some(b'H')),
    }
}

//! One-way floors: thin, open underneath, and held up by brackets.

use macroquad::math::{IVec2, ivec2};

use super::fringe::{LONGEST, stamp_on_air};
use super::noise::roll;
use super::patch::{BOARD_THICKNESS, Patch};
use super::plan::{CELL, Matter};
use super::sheet::{Ink, Sheet, Stamp, repeated};
use crate::sim::Direction;

pub struct BoardArt {
    /// Each cell of a board is one of these.
    pub lengths: [Stamp; 2],
    pub end: &'static [Ink; BOARD_THICKNESS as usize],
    /// Under a left end that meets a wall.
    pub brace: Stamp,
    /// Under a free left end.
    pub bracket: Stamp,
}

pub fn paint(art: &BoardArt, patch: &Patch, sheet: &mut Sheet) {
    let is_board = |at: IVec2| patch.matter(at) == Matter::Board;
    sheet.points(LONGEST + BOARD_THICKNESS).filter(|at| is_board(*at)).for_each(|at| {
        let row = patch.run(at, Direction::Up, BOARD_THICKNESS - 1);
        let length = art.lengths[roll(at.x.div_euclid(CELL), at.y - row, 2) as usize];
        let mut ink = repeated(length, at.x, row);
        for inward in [1, -1] {
            // A sloping board steps up or down without ending.
            if (-BOARD_THICKNESS..=BOARD_THICKNESS).any(|y| is_board(at + ivec2(-inward, y))) {
                continue;
            }
            ink = Some(art.end[row as usize]);
            if row == 0 {
                let has_wall = [BOARD_THICKNESS, CELL - 1].map(|y| patch.is_solid(at + ivec2(-inward, y)));
                let support = if has_wall == [true; 2] { art.brace } else { art.bracket };
                stamp_on_air(support, at + ivec2(0, BOARD_THICKNESS), inward, patch, sheet);
            }
        }
        if let Some(ink) = ink {
            sheet.put(at, ink);
        }
    });
}

//! One-way floors: thin, open underneath, and held up by brackets.

use macroquad::math::{IVec2, ivec2};

use super::crown::repeated;
use super::fringe::{LONGEST, stamp_on_air};
use super::noise::roll;
use super::patch::{BOARD_THICKNESS, Patch};
use super::plan::{CELL, Matter};
use super::sheet::{Ink, Sheet, Stamp};
use crate::level::Theme;
use crate::sim::Direction;

struct Joinery {
    /// Each cell of a board is one of these.
    lengths: [Stamp; 2],
    end: &'static [Ink; BOARD_THICKNESS as usize],
    /// Under a left end that meets a wall.
    brace: Stamp,
    /// Under a free left end.
    bracket: Stamp,
}

const fn joinery(theme: Theme) -> Joinery {
    match theme {
        Theme::Garden => Joinery {
            lengths: [
                &["wwwwwwww", "l77lllw7", "kkkjkkki", "iiiiiiih"],
                &["wwwwwwww", "7ww7llll", "k7kkkjjk", "iiiiiiii"],
            ],
            end: b"w7ji",
            brace: &["ji..kji", "ji.kji.", "jikji..", "jkji...", "jji....", "ji.....", "i......"],
            bracket: &["..kjjji", "..jji..", "..ji..."],
        },
        Theme::Cellar => Joinery {
            lengths: [
                &["mmmmmmml", "lzlllllj", "kxkkjjki", "hhhhhhhh"],
                &["mmmmmmmm", "llkkllll", "kkkkkkjj", "hhhhhhhh"],
            ],
            end: b"mkji",
            brace: &["yx...yx", "zx..yx.", "yx.yx..", "yxyx...", "zyx....", "yx.....", "x......"],
            bracket: &["..yzyyx", "..yx...", "..x...."],
        },
        Theme::Gearworks => Joinery {
            lengths: [
                &["EEEEEEEE", "zzz7zzzz", "x11xx11x", "1xx11xx1"],
                &["EEwwEEEE", "zzzzzzzy", "x11xx11x", "1xx11xx1"],
            ],
            end: b"Ezy1",
            brace: &["zyyyyyx", "y7..yx.", "y..yx..", "y.yx...", "y7x....", "yx.....", "x......"],
            bracket: &[".zyyyx", ".y7x..", "..x..."],
        },
        Theme::Loft => Joinery {
            lengths: [
                &["wwwwwwww", "ffffffff", "cDccbccb", "1a11a1a1"],
                &["wwwwwwww", "ffmmffff", "bccbcDcc", "1a11a1a1"],
            ],
            end: b"wfDB",
            brace: &["CDCCCDB", "CB..B.C", "C..C.BB", "CB.CB..", "BCCB...", "CB.....", "B......"],
            bracket: &[".CDCCB", ".C.BB.", ".BC..."],
        },
        Theme::Belfry => Joinery {
            lengths: [
                &["wwwwwwww", "lll77www", "kkkzkkjj", "iiixiiih"],
                &["wwwwwwww", "7lllllll", "kjjzkkkk", "iiixiiii"],
            ],
            end: b"wlkj",
            brace: &["kj...kj", "lj..kj.", "kj.kj..", "kjkj...", "lkj....", "ji.....", "i......"],
            bracket: &[".lkkkj", ".kj...", ".j...."],
        },
    }
}

pub fn paint(theme: Theme, patch: &Patch, sheet: &mut Sheet) {
    let joinery = joinery(theme);
    let is_board = |at: IVec2| patch.matter(at) == Matter::Board;
    sheet.points(LONGEST + BOARD_THICKNESS).filter(|at| is_board(*at)).for_each(|at| {
        let row = patch.run(at, Direction::Up, BOARD_THICKNESS - 1);
        let length = joinery.lengths[roll(at.x.div_euclid(CELL), at.y - row, 2) as usize];
        let mut ink = repeated(length, at.x, row);
        for inward in [1, -1] {
            // A sloping board steps up or down without ending.
            if (-BOARD_THICKNESS..=BOARD_THICKNESS).any(|y| is_board(at + ivec2(-inward, y))) {
                continue;
            }
            ink = Some(joinery.end[row as usize]);
            if row == 0 {
                let has_wall = [BOARD_THICKNESS, CELL - 1].map(|y| patch.is_solid(at + ivec2(-inward, y)));
                let support = if has_wall == [true; 2] { joinery.brace } else { joinery.bracket };
                stamp_on_air(support, at + ivec2(0, BOARD_THICKNESS), inward, patch, sheet);
            }
        }
        if let Some(ink) = ink {
            sheet.put(at, ink);
        }
    });
}

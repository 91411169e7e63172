//! What kills: crimson, pointed and bright at the tips, so that it reads without colour too.

use macroquad::math::IVec2;

use super::crown::repeated;
use super::noise::roll;
use super::patch::{Patch, step};
use super::plan::{CELL, Matter, SPIKE_LENGTH};
use super::sheet::{Ink, Sheet, Stamp};
use crate::level::Theme;
use crate::sim::Direction;

/// Joins the tips of a hazard that is too thin to show their bases.
const STEM: Ink = b'Y';

/// The inside of a deadly area: a thicket of barbs.
const THICKET: [Stamp; 2] = [
    &["XWhhhhWX", "WYWhhWXW", "hWXZWXWh", "hhWYXWhh", "hhWXYWhh", "hWXWWXWh", "WXWhhWXW", "XWhhhhWX"],
    &["XWhhhhWX", "WXWhZWYW", "hWXWYXWh", "hhWXXWhh", "hhWYXWhh", "hWXWWXYZ", "WYWhhWXW", "XWhhhhWX"],
];

/// Two kinds of cell for each theme, pointing up: thorns, broken glass, saw teeth, finials, spearheads.
const fn points(theme: Theme) -> [Stamp; 2] {
    match theme {
        Theme::Garden => [
            &["...w....", "..wZ..w.", ".wZX..Z.", ".ZYX.ZZX", "ZYYXWZYX"],
            &[".....w..", "w....wW.", "ZZ..wZX.", "ZYX.ZYX.", "YYXZYYXW"],
        ],
        Theme::Cellar => [
            &[".w......", ".wZ....w", ".wZX..wZ", "wZYX.wZX", "ZYYXWZYX"],
            &["......w.", ".w...wZ.", ".wX..wZX", "wZX.wZYX", "ZYXWZYYX"],
        ],
        Theme::Gearworks => [
            &["w...w...", "wX..wX..", "wZX.wZX.", "ZZYXZZYX", "YYYXYYYX"],
            &["w...w...", "wX..wX..", "wZX.wZX.", "ZZYXZZYX", "YWYXYWYX"],
        ],
        Theme::Loft => [
            &["..w.....", ".wZX..w.", "wZZYX.Z.", ".ZYX.wZX", "XZYXWZYX"],
            &["..w.....", ".wZX..w.", "wZwYX.w.", ".ZYX.wZX", "XZYXWZYX"],
        ],
        Theme::Belfry => [
            &[".w...w..", ".wW..wW.", "wZX.wZX.", "ZZYWZZYW", "ZYXWZYXW"],
            &[".w......", ".wW..w..", "wZX..wW.", "ZZYWwZX.", "ZYXWZYYW"],
        ],
    }
}

pub fn paint(theme: Theme, patch: &Patch, sheet: &mut Sheet) {
    sheet.points(0).for_each(|at| {
        let ink = match (patch.matter(at), patch.matter(at).points()) {
            (Matter::Hazard, _) => area(theme, patch, at),
            (_, Some(direction)) => spike(theme, at, direction, patch.run(at, direction, SPIKE_LENGTH - 1))
                .or((patch.run(at, direction.opposite(), 1) == 0).then_some(STEM)),
            _ => None,
        };
        if let Some(ink) = ink {
            sheet.put(at, ink);
        }
    });
}

fn spike(theme: Theme, at: IVec2, direction: Direction, from_tip: i32) -> Option<Ink> {
    let along = if direction.is_horizontal() { at.y } else { at.x };
    repeated(points(theme)[roll(along.div_euclid(CELL), direction as i32, 2) as usize], along, from_tip)
}

/// Spikes on every open side of a thicket.
fn area(theme: Theme, patch: &Patch, at: IVec2) -> Option<Ink> {
    let open_sides = Direction::ALL.into_iter().filter_map(|direction| {
        let run = patch.run(at, direction, SPIKE_LENGTH);
        let is_open = run < SPIKE_LENGTH && patch.matter(at + step(direction) * (run + 1)) <= Matter::Board;
        is_open.then_some((direction, run))
    });
    match open_sides.min_by_key(|(_, run)| *run) {
        Some((direction, run)) => {
            let is_middle = patch.run(at, direction.opposite(), run + 2) <= run + 1;
            spike(theme, at, direction, run).or(is_middle.then_some(STEM))
        }
        None => {
            let cell = at.div_euclid(IVec2::splat(CELL));
            repeated(THICKET[roll(cell.x, cell.y, 2) as usize], at.x, at.y.rem_euclid(CELL))
        }
    }
}

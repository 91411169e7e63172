//! What kills: crimson, pointed and bright at the tips, so that it reads without colour too.

use macroquad::math::IVec2;

use super::noise::roll;
use super::patch::{Patch, step};
use super::plan::{CELL, Matter, SPIKE_LENGTH};
use super::sheet::{Ink, Sheet, Stamp, repeated};
use crate::sim::Direction;

/// Joins the tips of a hazard that is too thin to show their bases.
const STEM: Ink = b'Y';

/// The inside of a deadly area: a thicket of barbs.
const THICKET: [Stamp; 2] = [
    &["XWhhhhWX", "WYWhhWXW", "hWXZWXWh", "hhWYXWhh", "hhWXYWhh", "hWXWWXWh", "WXWhhWXW", "XWhhhhWX"],
    &["XWhhhhWX", "WXWhZWYW", "hWXWYXWh", "hhWXXWhh", "hhWYXWhh", "hWXWWXYZ", "WYWhhWXW", "XWhhhhWX"],
];

/// Round a deadly area. They are short and close, since the gaps between them kill too.
const BARBS: [Stamp; 2] = [
    &["...w....", "..wZ..w.", ".wZX..Z.", ".ZYX.ZZX", "ZYYXWZYX"],
    &[".....w..", "w....wW.", "ZZ..wZX.", "ZYX.ZYX.", "YYXZYYXW"],
];
const BARB_LENGTH: i32 = 5;

pub fn paint(spikes: &[Stamp], patch: &Patch, sheet: &mut Sheet) {
    sheet.points(0).for_each(|at| {
        let ink = match (patch.matter(at), patch.matter(at).points()) {
            (Matter::Hazard, _) => area(patch, at),
            (_, Some(direction)) => spike(spikes, at, direction, patch.run(at, direction, SPIKE_LENGTH - 1))
                .or((patch.run(at, direction.opposite(), 1) == 0).then_some(STEM)),
            _ => None,
        };
        if let Some(ink) = ink {
            sheet.put(at, ink);
        }
    });
}

fn spike(spikes: &[Stamp], at: IVec2, direction: Direction, from_tip: i32) -> Option<Ink> {
    let along = if direction.is_horizontal() { at.y } else { at.x };
    repeated(
        spikes[roll(along.div_euclid(CELL), direction as i32, spikes.len() as i32) as usize],
        along,
        from_tip,
    )
}

/// Barbs on every open side of a thicket.
fn area(patch: &Patch, at: IVec2) -> Option<Ink> {
    let open_sides = Direction::ALL.into_iter().filter_map(|direction| {
        let run = patch.run(at, direction, BARB_LENGTH);
        let is_open = run < BARB_LENGTH && patch.matter(at + step(direction) * (run + 1)) <= Matter::Board;
        is_open.then_some((direction, run))
    });
    match open_sides.min_by_key(|(_, run)| *run) {
        Some((direction, run)) => {
            let is_middle = patch.run(at, direction.opposite(), run + 2) <= run + 1;
            spike(&BARBS, at, direction, run).or(is_middle.then_some(STEM))
        }
        None => {
            let cell = at.div_euclid(IVec2::splat(CELL));
            repeated(THICKET[roll(cell.x, cell.y, 2) as usize], at.x, at.y.rem_euclid(CELL))
        }
    }
}

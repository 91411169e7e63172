//! Solid ground: whole stones that darken with their distance from the air, under a bright top.

use macroquad::math::{IVec2, ivec2};

use super::bond::{Bond, Relief, Stone};
use super::crown::crown;
use super::noise::{cloud, roll};
use super::patch::{Patch, REACH};
use super::plan::Matter;
use super::sheet::{Ink, Ramp, Sheet, Stamp};
use crate::level::Theme;

/// The step of its ramp that a stone's face has at the surface.
const LIT: i32 = 4;
/// The distances from air at which stones become a step darker.
const FADES: [i32; 4] = [2, 7, 12, 17];

/// Carvings for the loft's panels: `+` catches the light, `-` is cut in, and `*` is gilt.
const ROSETTE: Stamp = &[
    "...+++...",
    "..+-.-+..",
    ".+.-+-.+.",
    "+--.*.--+",
    "+.+***+.+",
    "+--.*.--+",
    "-+.-+-.+-",
    ".-+-.-+-.",
    "..-+++-..",
];
const SCROLL: Stamp = &[".++..++..++.", "+-.++-*++-.+", "-..--..--..-"];
const STUD: Stamp = &[".+.", "+*+", "-+-"];

struct Tone {
    ramp: Ramp,
    step: i32,
}

pub fn paint(theme: Theme, patch: &Patch, sheet: &mut Sheet) {
    let is_rock = |at: IVec2| patch.matter(at) == Matter::Rock;
    let laid = bond(theme).lay(sheet, is_rock, |stone| tone(theme, patch, stone));
    sheet.points(0).for_each(|at| {
        let Some((stone, tone)) = laid.at(at) else { return };
        let ink = crown(theme, patch, at).unwrap_or_else(|| {
            let is_rim =
                patch.height(at) == 1 || !patch.is_solid(at - IVec2::X) || !patch.is_solid(at + IVec2::X);
            match laid.relief(at) {
                Relief::Joint if is_rim => tone.ramp.at(LIT - 1),
                Relief::Shade if is_rim => tone.ramp.at(LIT),
                _ if is_rim => {
                    tone.ramp.at(LIT + i32::from(patch.height(at) > 1 || roll(at.x / 3, at.y, 3) > 0))
                }
                _ if tone.step == 0 => tone.ramp.at(0),
                relief => face(theme, *stone, tone, relief, at),
            }
        });
        sheet.put(at, ink);
    });
}

const fn bond(theme: Theme) -> Bond {
    match theme {
        Theme::Garden => Bond::Cobbles(ivec2(10, 7)),
        Theme::Cellar => Bond::Courses { size: ivec2(9, 4), play: 1 },
        Theme::Gearworks => Bond::Plates { slip: 8 },
        Theme::Loft => Bond::Plates { slip: 0 },
        Theme::Belfry => Bond::Courses { size: ivec2(13, 8), play: 5 },
    }
}

/// The distance from the air to a stone's nearest side, or none if it is out of reach.
pub fn gap(patch: &Patch, stone: Stone) -> Option<i32> {
    let radius = stone.size.min_element() / 2;
    let arm = stone.size / 2 - radius;
    let clearance = patch.clearance(stone.centre() - arm).min(patch.clearance(stone.centre() + arm));
    (clearance < REACH).then_some(clearance - radius)
}

fn tone(theme: Theme, patch: &Patch, stone: Stone) -> Tone {
    let centre = stone.centre();
    let seam = cloud(centre.x, centre.y, 28);
    let step = match gap(patch, stone) {
        Some(gap) if gap < FADES[0] => LIT,
        Some(gap) => {
            let gap = gap + stone.roll(2, 6) - seam / 14;
            LIT - 1 - FADES[1..].iter().filter(|fade| gap >= **fade).count() as i32
        }
        // Seams of barely seen stones keep a great mass from being a flat hole.
        None => -i32::from(seam + stone.roll(2, 30) > 84),
    };
    let ramp: &[Ink] = match (theme, stone.roll(3, 12)) {
        _ if step < 0 => return Tone { ramp: Ramp(b"011"), step: 1 },
        (Theme::Garden, 0) => b"0123456",
        (Theme::Garden, 2) => b"0124677",
        (Theme::Garden, _) => b"0124567",
        (Theme::Cellar, 0..=3) => b"01hijkl",
        (Theme::Cellar, 4) => b"01hxyzz",
        (Theme::Cellar, _) => b"0hijklm",
        (Theme::Gearworks, 0..=4) => b"01hABCD",
        (Theme::Gearworks, _) => b"012xyz7",
        (Theme::Loft, 0..=7) if stone.size.y > stone.size.x => b"012axyz",
        (Theme::Loft, _) => b"012abcd",
        (Theme::Belfry, 0) => b"0124567",
        (Theme::Belfry, _) => b"01xyz7w",
    };
    Tone { ramp: Ramp(ramp), step }
}

fn face(theme: Theme, stone: Stone, tone: &Tone, relief: Relief, at: IVec2) -> Ink {
    let (within, is_dim) = (at - stone.corner, tone.step < 2);
    let lift = match (theme, relief) {
        (_, Relief::Joint) => return tone.ramp.at(tone.step - if theme == Theme::Belfry { 2 } else { 3 }),
        _ if is_dim => 0,
        (Theme::Garden, Relief::Top) => i32::from(within.x < stone.size.x - 2),
        (Theme::Garden, Relief::Shade) => -1,
        (Theme::Garden, _) => -i32::from(within.x + 2 * within.y > 14 + stone.roll(4, 6)),
        (Theme::Cellar, Relief::Top) => i32::from(within.x < 2 + stone.roll(4, 8)),
        (Theme::Cellar, Relief::Shade) => -i32::from(within.x > stone.roll(5, 12)),
        (Theme::Cellar, _) => -i32::from(roll(at.x, at.y, 14) == 0),
        (Theme::Belfry, Relief::Top) => i32::from(within.x < 4 + stone.roll(4, 12)),
        (Theme::Belfry, Relief::Shade) => -i32::from(roll(at.x >> 1, at.y, 4) > 0),
        (Theme::Belfry, _) => weathering(stone, within, at),
        (_, Relief::Top | Relief::Left) => 1,
        (_, Relief::Shade) => -1,
        (Theme::Gearworks, _) => ironwork(stone, within),
        (Theme::Loft, _) => match carving(stone, within) {
            b'*' => return Ramp(b"00ABD").at(tone.step),
            mark => i32::from(mark == b'+') - i32::from(mark == b'-'),
        },
    };
    tone.ramp.at(tone.step + lift)
}

/// A crack down some blocks, and pits in all.
fn weathering(stone: Stone, within: IVec2, at: IVec2) -> i32 {
    let crack = 3 + stone.roll(5, 5) + (within.y + stone.roll(6, 2)) / 2;
    -i32::from(stone.roll(7, 4) == 0 && within.x == crack || roll(at.x >> 1, at.y, 16) == 0)
}

/// Rivets in the corners; a boss or a vent on some plates, and a sheen on the rest.
fn ironwork(stone: Stone, within: IVec2) -> i32 {
    let (size, from_centre) = (stone.size, within - (stone.size / 2 - 1));
    let is_rivet = |at: IVec2| {
        let lines_up = |axis: usize| match size[axis] {
            ..=8 => from_centre[axis] + at[axis] - within[axis] == 0,
            side => at[axis] == 2 || at[axis] == side - 4,
        };
        lines_up(0) && lines_up(1)
    };
    if is_rivet(within) {
        2
    } else if is_rivet(within - IVec2::Y) || is_rivet(within - 1) {
        -1
    } else if size.min_element() > 8 {
        match from_centre.length_squared() {
            0 => 2,
            1..=2 | 13..=20 => -from_centre.element_sum().signum(),
            3..=12 => -1,
            _ => 0,
        }
    } else if size.x > size.y && stone.roll(5, 3) == 0 {
        -2 * i32::from(from_centre.x.abs() <= 2 && from_centre.x & 1 == 0 && from_centre.y.abs() <= 1)
    } else {
        i32::from(size.x != size.y && within.element_sum() == 8 + stone.roll(6, 8))
    }
}

/// Upright panels are fluted; the others have a figure in the middle.
fn carving(stone: Stone, within: IVec2) -> u8 {
    let figure = match (stone.size.x > 8, stone.size.y > 8) {
        (false, true) if (2..13).contains(&within.y) => return b"..-+-+.."[within.x as usize],
        (false, true) => return b'.',
        (true, true) => ROSETTE,
        (true, false) => SCROLL,
        (false, false) => STUD,
    };
    let at = within - (stone.size - 1) / 2 + (ivec2(figure[0].len() as i32, figure.len() as i32) - 1) / 2;
    figure.get(at.y as usize).and_then(|row| row.as_bytes().get(at.x as usize)).copied().unwrap_or(b'.')
}

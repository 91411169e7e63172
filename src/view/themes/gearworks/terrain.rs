//! What the gearworks' ground and walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, drift, repeated, roll,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Plates { slip: 8 },
        ramp: rock_ramp,
        joint_depth: 3,
        face: rock_face,
        top: |_, surface, row| tread(surface.x, row),
        underside: GIRDER,
    },
    walls: &[WallArt {
        masonry: Masonry::Planks { size: ivec2(16, 24), play: 0 },
        ramp: Ramp(b"012x"),
        lift: wall_plate,
    }],
    board: BoardArt {
        lengths: [
            &["EEEEEEEE", "zzz7zzzz", "x11xx11x", "1xx11xx1"],
            &["EEwwEEEE", "zzzzzzzy", "x11xx11x", "1xx11xx1"],
        ],
        end: b"Ezy1",
        brace: &["zyyyyyx", "y7..yx.", "y..yx..", "y.yx...", "y7x....", "yx.....", "x......"],
        bracket: &[".zyyyx", ".y7x..", "..x..."],
    },
    // The teeth of a ripsaw.
    spikes: &[
        &["......ww", "....wwZW", "...wZYW.", "..wZYXW.", ".ZZYYXW.", "ZYYYYYXW", "XXXXXXXX"],
        &["......ww", "....wwZW", "...wZYW.", "..wZYXW.", ".ZZYYXW.", "ZYYWYYXW", "XXXXXXXX"],
    ],
    hanging: Details { stamps: FIXINGS, percent: 18 },
    standing: |_| Details::NONE,
};

const TREAD: Stamp = &["EEEE", "DDED", "CBCD", "BCDC", "AAAA", "0000"];
const GIRDER: Stamp = &["BBBBBBBB", "CDCCCCCC", "BABBBBBB", "hhhhhhhh"];
const FIXINGS: &[Stamp] = &[&["zyx", ".x."], &["CBA"], &[".y.", "y.x", ".x.", ".y.", "y.x", ".x."]];

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(if stone.roll(3, 12) == 0 { b"012xxyz" } else { b"0123456" })
}

fn rock_face(StonePixel { stone, part, within, .. }: StonePixel, tone: StoneTone) -> Ink {
    tone.lifted(match part {
        StonePart::Top | StonePart::Left => 1,
        StonePart::Shade => -1,
        _ => ironwork(stone, within),
    })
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

/// Rivets down both sides, streaks, and a vent in some.
fn wall_plate(StonePixel { stone, part, at, within }: StonePixel, _wear: i32) -> Option<i32> {
    let inset = within.min(stone.size - 2 - within);
    Some(match (inset.x, within.y % 6) {
        _ if part == StonePart::Joint => -1,
        (2, 2) => 1,
        (2, 3) => -1,
        _ => {
            let is_vent = stone.roll(5, 5) == 0 && inset.x > 3 && inset.y > 5 && within.y & 1 == 0;
            -i32::from(is_vent || inset.x > 3 && within.y < roll(at.x, stone.corner.y, 40) - 30)
        }
    })
}

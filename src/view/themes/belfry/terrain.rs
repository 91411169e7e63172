//! What the belfry's ground and walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, DEEPEST_TOP, Details, Ink, Masonry, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel,
    StoneTone, TerrainArt, WallArt, drift, repeated, roll, weathered_wall,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Courses { size: ivec2(13, 8), play: 5 },
        ramp: rock_ramp,
        joint_depth: 2,
        face: rock_face,
        top: |_, surface, row| blown_snow(surface.x, row).or_else(|| copper(surface.x, row)),
        underside: &[],
    },
    walls: &[WallArt {
        masonry: Masonry::Courses { size: ivec2(16, 8), play: 5 },
        ramp: Ramp(b"0123"),
        lift: bleached_wall,
    }],
    board: BoardArt {
        lengths: [
            &["wwwwwwww", "lll77www", "kkkzkkjj", "iiixiiih"],
            &["wwwwwwww", "7lllllll", "kjjzkkkk", "iiixiiii"],
        ],
        end: b"wlkj",
        brace: &["kj...kj", "lj..kj.", "kj.kj..", "kjkj...", "lkj....", "ji.....", "i......"],
        bracket: &[".lkkkj", ".kj...", ".j...."],
    },
    // Icicles, red at the heart.
    spikes: &[
        &["...w....", "...w....", "..wZW...", "..wYW..w", ".wZYXW.Z", ".wYYXWwY", "ZYYXXWZY"],
        &["..w.....", "..w.....", ".wZW..w.", ".wYW..w.", ".wYXWwZW", "wZYXWwYW", "ZYYXWZYX"],
        &["....w...", "....w...", "w..wZW..", "w..wYW..", "ZWwZYXW.", "YWwYYXW.", "YXZYYXXW"],
    ],
    hanging: Details { stamps: BLOWN_ICICLES, percent: 35 },
    standing: |_| Details::NONE,
};

const COPPER: Stamp = &["IIIIIIIG", "HHHHHHHF", "HHHlHHHF", "GGGGGGGF", "11111111"];
const BLOWN_ICICLES: &[Stamp] =
    &[&[".65", ".5.", "5.."], &[".665", ".65.", ".5..", "5...", "5..."], &["5", "5"]];

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(if stone.roll(3, 12) == 0 { b"012xyz7" } else { b"0124567" })
}

fn rock_face(StonePixel { stone, part, at, within }: StonePixel, tone: StoneTone) -> Ink {
    tone.lifted(match part {
        StonePart::Top => i32::from(within.x < 4 + stone.roll(4, 12)),
        StonePart::Shade => -i32::from(roll(at.x >> 1, at.y, 4) > 0),
        _ => weathering(stone, within, at),
    })
}

/// A crack down some blocks, and pits in all.
fn weathering(stone: Stone, within: IVec2, at: IVec2) -> i32 {
    let crack = 3 + stone.roll(5, 5) + (within.y + stone.roll(6, 2)) / 2;
    -i32::from(stone.roll(7, 4) == 0 && within.x == crack || roll(at.x >> 1, at.y, 16) == 0)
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
    let is_stained = row < DEEPEST_TOP - roll(x, 13, 50);
    let is_bare = drift(x + 2 * row, 9, 14) > 76;
    match repeated(COPPER, x, row - 2) {
        Some(b'I') if is_bare => Some(b'l'),
        Some(b'H') if is_bare => Some(b'k'),
        Some(b'G') if is_bare => Some(b'j'),
        ink => ink.or(is_stained.then_some(b'H')),
    }
}

fn bleached_wall(pixel: StonePixel, wear: i32) -> Option<i32> {
    match pixel.part {
        StonePart::Top | StonePart::Left | StonePart::Face if wear > 70 => Some(1),
        _ => weathered_wall(pixel, wear),
    }
}

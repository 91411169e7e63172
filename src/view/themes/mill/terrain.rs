//! What the river's banks and the mill's walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Patch, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, drift, roll,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Cobbles(ivec2(15, 6)),
        ramp: rock_ramp,
        joint_depth: 2,
        face: rock_face,
        top: snow_on_turf,
        underside: &["i"],
    },
    walls: &[WallArt {
        masonry: Masonry::Planks { size: ivec2(6, 44), play: 16 },
        ramp: Ramp(b"0123"),
        lift: plank,
    }],
    board: BoardArt {
        lengths: [
            &["5555P555", "wwwwwwww", "lkllkCkj", "iiiiiAih"],
            &["555555P5", "wwwRwwww", "kllwlkkk", "iiiiiiii"],
        ],
        end: b"5jji",
        brace: &["kj..Cji", "kj.kjB.", "kjkji..", "CCji...", "BBi....", "ji.....", "i......"],
        bracket: &[".kji..", ".CCB..", ".kji..", "..i..."],
    },
    // Eel spears.
    spikes: &[
        &["..w.....", ".WZW....", ".XYXW.w.", "XYYXWWZW", "W.YW.XYX", "..YW.WYW", "XXYXXXYW"],
        &[".....w..", "....WZW.", ".w..XYXW", "WZWXYYXW", "XYXW.YW.", "WYW..YW.", "XYXXXYXW"],
        &["...w....", "..WZW...", "..XYXW..", ".XYYXXW.", ".W.YW.W.", "Y..YW..Y", "XXXYXXWX"],
    ],
    hanging: Details { stamps: ROOTS, percent: 34 },
    standing: |_| Details { stamps: TUSSOCKS, percent: 26 },
};

const ROOTS: &[Stamp] = &[
    &["ji", "j.", ".j", ".j"],
    &["j", "j"],
    &["jji", ".j.", ".j.", "j..", "j..", ".j."],
    &["65", "5.", "5."],
];
const TUSSOCKS: &[Stamp] = &[&["D..C", ".CB."], &[".D.D", "CBC."], &["C.", "BC"], &[".55.", "5ww5"]];

fn rock_ramp(stone: Stone) -> Ramp {
    // Beds of sandstone run through the grey.
    let is_sandstone = drift(stone.centre().y + stone.centre().x / 9, 9, 5) + stone.roll(3, 40) > 58;
    Ramp(if is_sandstone { b"012kllm" } else { b"012yzzm" })
}

fn rock_face(StonePixel { stone, part, within, .. }: StonePixel, tone: StoneTone) -> Ink {
    tone.lifted(match part {
        StonePart::Top => 1 + i32::from(tone.step > 3 && within.x < 4 + stone.roll(4, 9)),
        StonePart::Shade => -i32::from(tone.step > 3),
        _ => -i32::from(tone.step > 3 && within.x + 3 * within.y > 18 + stone.roll(5, 8)),
    })
}

/// A blue line parts the snow from the sky, and last year's grass hangs out from under it.
fn snow_on_turf(patch: &Patch, surface: IVec2, row: i32) -> Option<Ink> {
    let is_at_side = [-1, 1].into_iter().any(|x| !patch.is_solid(surface + ivec2(x, row)));
    let snow = 3 + (drift(surface.x, 4, 1) * 2 + drift(surface.x, 13, 2) * 3) / 130;
    let grass = 1 + roll(surface.x, 4, 3) + drift(surface.x, 6, 3) / 45;
    match row - snow {
        _ if row == 0 => Some(b'Q'),
        ..0 if is_at_side => Some(b'Q'),
        ..-1 => Some(b'w'),
        -1 => Some(b'R'),
        0 => Some(b'B'),
        below if below < grass => Some(if surface.x & 1 == 0 { b'C' } else { b'B' }),
        below if below == grass => Some(b'i'),
        _ => None,
    }
}

/// Grained, and nailed at each end.
fn plank(StonePixel { stone, part, at, within }: StonePixel, wear: i32) -> Option<i32> {
    let is_nail = within.x == 2 && (within.y == 2 || within.y == stone.size.y - 4);
    Some(match part {
        StonePart::Joint => -1,
        _ if is_nail => -1,
        StonePart::Left => i32::from(wear > 35),
        _ => i32::from(drift(at.y, 9, at.x) + wear / 2 > 104),
    })
}

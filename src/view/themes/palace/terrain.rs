//! What the garden's ground and walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Patch, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, drift, roll, weathered_wall,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Cobbles(ivec2(10, 7)),
        ramp: rock_ramp,
        joint_depth: 3,
        face: rock_face,
        top: snow,
        underside: &[],
    },
    walls: &[
        WallArt {
            masonry: Masonry::Courses { size: ivec2(10, 6), play: 4 },
            ramp: Ramp(b"0123"),
            lift: weathered_wall,
        },
        WallArt { masonry: Masonry::Cobbles(ivec2(5, 4)), ramp: Ramp(b"01FG"), lift: hedge },
    ],
    board: BoardArt {
        lengths: [
            &["wwwwwwww", "l77lllw7", "kkkjkkki", "iiiiiiih"],
            &["wwwwwwww", "7ww7llll", "k7kkkjjk", "iiiiiiii"],
        ],
        end: b"w7ji",
        brace: &["ji..kji", "ji.kji.", "jikji..", "jkji...", "jji....", "ji.....", "i......"],
        bracket: &["..kjjji", "..jji..", "..ji..."],
    },
    // Brambles.
    spikes: &[
        &[".w......", ".ZW...w.", ".ZYW.ZW.", "..YXZYW.", "wZYXYX..", ".WXWWXW.", "YXWXYXXY"],
        &["......w.", ".w...ZW.", ".ZW.ZYW.", "..YZYXW.", "..YXWYZw", ".ZXW.WX.", "YXXYXWXY"],
        &["....w...", "...ZW...", "w.ZYW..w", "ZW.YX.ZW", ".YZYXZYW", ".WXWWYX.", "XYXXYWXY"],
    ],
    hanging: Details { stamps: ICICLES, percent: 40 },
    standing: |_| Details { stamps: DRIFTS, percent: 16 },
};

const ICICLES: &[Stamp] = &[
    &["65", "5.", "5."],
    &["5", "5"],
    &["665", "65.", ".5.", ".5.", ".5."],
    &["65", "65", "5.", "5.", "5.", "5.", "5."],
    &["55", "5."],
];
const DRIFTS: &[Stamp] = &[&[".ww7.", "www77"], &[".HI.", "7GH7"], &["77"], &[".77.", "7ww7"]];

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(match stone.roll(3, 12) {
        0 => b"0123456",
        2 => b"0124677",
        _ => b"0124567",
    })
}

fn rock_face(StonePixel { stone, part, within, .. }: StonePixel, tone: StoneTone) -> Ink {
    tone.lifted(match part {
        StonePart::Top => i32::from(within.x < stone.size.x - 2),
        StonePart::Shade => -1,
        _ => -i32::from(within.x + 2 * within.y > 14 + stone.roll(4, 6)),
    })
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

/// Leaves, grown over the wall where it is most worn.
fn hedge(StonePixel { stone: leaf, part, .. }: StonePixel, wear: i32) -> Option<i32> {
    (wear > 46).then(|| match part {
        StonePart::Top => i32::from(leaf.roll(1, 50) < wear - 42),
        StonePart::Left | StonePart::Face => i32::from(leaf.roll(1, 50) < wear - 70),
        StonePart::Joint => -i32::from(leaf.roll(2, 2) == 0),
        StonePart::Shade => 0,
    })
}

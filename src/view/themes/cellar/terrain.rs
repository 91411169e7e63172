//! What the cellar's ground and walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, drift, roll, weathered_wall,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Courses { size: ivec2(9, 4), play: 1 },
        ramp: rock_ramp,
        joint_depth: 3,
        face: rock_face,
        top: |_, surface, row| moss(surface, row).or_else(|| flagstone(surface.x, row)),
        underside: &[],
    },
    walls: &[WallArt {
        masonry: Masonry::Courses { size: ivec2(10, 5), play: 0 },
        ramp: Ramp(b"01hi"),
        lift: weathered_wall,
    }],
    board: BoardArt {
        lengths: [
            &["mmmmmmml", "lzlllllj", "kxkkjjki", "hhhhhhhh"],
            &["mmmmmmmm", "llkkllll", "kkkkkkjj", "hhhhhhhh"],
        ],
        end: b"mkji",
        brace: &["yx...yx", "zx..yx.", "yx.yx..", "yxyx...", "zyx....", "yx.....", "x......"],
        bracket: &["..yzyyx", "..yx...", "..x...."],
    },
    // Broken bottles.
    spikes: &[
        &[".w......", ".Z...w..", ".ZY.ZX..", ".ZYYYX..", ".wYYXW..", ".ZYYXW.w", "WZYYXWWZ"],
        &["..w.....", "..ww....", "..ZX....", "..ZX...w", ".ZYXW..Z", ".wYXW.ZX", "WZYXWWZX"],
        &["w.......", "Z..w....", "ZX.X....", "ZYYX..w.", "wYXW.ZX.", "ZYXW.wXW", "ZYXWWZXW"],
    ],
    hanging: Details { stamps: ROOTS, percent: 50 },
    standing: |root| {
        if mossiness(root) > 0 { Details { stamps: SPROUTS, percent: 80 } } else { Details::NONE }
    },
};

const ROOTS: &[Stamp] = &[
    &["jk.", ".j.", ".j.", "..j", "..i"],
    &[".kj", ".j.", "j..", "j..", "ij.", ".j.", ".i.", ".i."],
    &["HIH", "GH.", ".H.", ".G."],
    &["H.", "HI", "H.", "G.", "HH", "G.", "G."],
    &["HH", "G."],
    &["j", "i"],
];
const SPROUTS: &[Stamp] =
    &[&["I..", ".I.", ".H."], &["..J", "I.I", "HH."], &["I"], &["I", "H"], &["lml", ".z."]];

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(match stone.roll(3, 12) {
        0..=2 => b"01hxyzz",
        _ => b"01hijkl",
    })
}

fn rock_face(StonePixel { stone, part, at, within }: StonePixel, tone: StoneTone) -> Ink {
    tone.lifted(match part {
        StonePart::Top => i32::from(within.x < 2 + stone.roll(4, 8)),
        StonePart::Shade => -i32::from(within.x > stone.roll(5, 12)),
        _ => -i32::from(roll(at.x, at.y, 14) == 0),
    })
}

/// How thick the moss is on a cellar floor: none at zero or less.
const fn mossiness(surface: IVec2) -> i32 {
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

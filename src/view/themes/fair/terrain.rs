//! What the fair's ground and walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Patch, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, drift, repeated, roll,
};

/// The width of a stripe of canvas.
const STRIPE: i32 = 8;

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Planks { size: ivec2(6, 15), play: 5 },
        ramp: rock_ramp,
        joint_depth: 3,
        face: rock_face,
        top: valance,
        underside: &["BBBBBB", "CDCCCC", "hhhhhh"],
    },
    walls: &[WallArt {
        masonry: Masonry::Planks { size: ivec2(STRIPE, 12), play: 0 },
        ramp: Ramp(b"0123"),
        lift: canvas,
    }],
    board: BoardArt {
        lengths: [
            &["wwwwwwww", "mmmmIIII", "lllkHHHG", "hhhhhhhh"],
            &["wwwwwwww", "mmmmIIII", "lDlkHHHG", "hhhhhhhh"],
        ],
        end: b"wDBh",
        brace: &["HG..HGF", "HG.HGF.", "HGHGF..", "HHGF...", "CBF....", "GF.....", "F......"],
        bracket: &[".GHHGF", ".GCF..", ".FF..."],
    },
    // Darts, stuck flights down.
    spikes: &[
        &["...w....", "..WwW...", ".WwZXW..", "WZZYXXW.", "..WYW...", ".ZWYWX..", "ZYYYXXXW"],
        &["....w...", "...WwW..", "..WwZXW.", ".WZZYXXW", "...WYW..", "..ZWYWX.", "WZYYYXXX"],
    ],
    hanging: Details { stamps: BAUBLES, percent: 22 },
    standing: |_| Details { stamps: LITTER, percent: 14 },
};

/// Scallops of red and green cloth, on a gilt cord.
const VALANCE: Stamp = &[
    "CDCBCDCBCDCBCDCB",
    "SSSSSSkhIIIIIHHh",
    "SSSSSSkhIIIIHHHh",
    "hSSSSkhhhIHHHHhh",
    ".hkkkh...hHHGh..",
    "..hhh.....hhh...",
];
const BAUBLES: &[Stamp] = &[
    &[".i.", ".i.", "TSk", "Skj", ".j."],
    &[".i.", "IHG", "HHG", ".G."],
    &[".i.", ".i.", ".i.", "DCB", "CBA"],
];
const LITTER: &[Stamp] = &[&[".ww7.", "www77"], &["CB.", "BCB"], &["77"]];

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(if stone.corner.x.div_euclid(6).rem_euclid(4) == 0 { b"012GHIJ" } else { b"012ijkl" })
}

/// Grain, and a brass nail at each end.
fn rock_face(StonePixel { stone, part, at, within }: StonePixel, tone: StoneTone) -> Ink {
    match part {
        _ if tone.step > 2 && within.x == 2 && [2, stone.size.y - 4].contains(&within.y) => b'C',
        StonePart::Top | StonePart::Left => tone.lifted(1),
        StonePart::Shade => tone.lifted(-i32::from(roll(at.x, at.y >> 2, 3) > 0)),
        _ => tone.lifted(-i32::from(roll(at.x, (at.y + 3 * at.x) >> 2, 7) == 0)),
    }
}

/// Under trodden snow.
fn valance(_: &Patch, surface: IVec2, row: i32) -> Option<Ink> {
    match row {
        0 => Some(b'w'),
        1 => Some(if drift(surface.x, 5, 21) > 45 { b'w' } else { b'7' }),
        _ => repeated(VALANCE, surface.x, row - 2),
    }
}

/// Stripes, with a stitched seam, and here and there a fold.
fn canvas(StonePixel { stone, at, within, .. }: StonePixel, wear: i32) -> Option<i32> {
    let is_fold = within.x == 2 + stone.roll(5, 4) && wear > 75 && (at.y & 1 == 0 || within.y > 3);
    let is_stitch = within.x == 0 && at.y.rem_euclid(4) == 0;
    let is_pale = at.x.div_euclid(STRIPE) & 1 == 0;
    Some(i32::from(is_pale != (is_stitch || is_fold && is_pale)))
}

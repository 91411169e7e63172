//! What the palace's ground and walls are made of. Its glass is violet, cut and jointed, as ice never is.

use macroquad::math::ivec2;

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, repeated,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Lozenges(ivec2(12, 16)),
        ramp: rock_ramp,
        joint_depth: 2,
        face: rock_face,
        top: |_, surface, row| repeated(FRIEZE, surface.x, row),
        underside: &["BCCB", "CDDC", "1111"],
    },
    walls: &[WallArt {
        masonry: Masonry::Courses { size: ivec2(8, 8), play: 0 },
        ramp: Ramp(b"0123"),
        lift: glazing,
    }],
    board: BoardArt {
        lengths: [
            &["wwwwwwww", "ffffffff", "cdcbCDCb", "22222222"],
            &["wwwwwwww", "ffwwffff", "cdcbCDCb", "22222222"],
        ],
        end: b"wDC2",
        brace: &["dcbCDB2", "cbCB2..", "bCB2...", "CB2....", "DB.....", "B2.....", "2......"],
        bracket: &[".2dcb2", "..2c2.", "...2.."],
    },
    // Shards of ruby glass, all aslant.
    spikes: &[
        &[".....w..", "....wW..", "...wZW..", "w.wZYW..", "ZWZYXW.w", "YWZYXWwZ", "YXYYXWZY"],
        &[".w......", ".Ww.....", ".WZw...w", ".WYZw.wW", ".WXYZWZW", "wWXYZZYW", "ZWXXYYXW"],
        &["...w....", "..wW....", "..ZW...w", ".wZXW.wW", ".ZYXWwZW", "wZYXWZYW", "ZYXXZYXW"],
    ],
    hanging: Details { stamps: LUSTRES, percent: 24 },
    standing: |_| Details::NONE,
};

/// Frosted, over a gilt wave.
const FRIEZE: Stamp =
    &["wwwwwwww", "ffffffff", "dededede", "aDDaaaaa", "CaaCaaDC", "aaaaCCaa", "cccccccc", "11111111"];
const LUSTRES: &[Stamp] =
    &[&[".B.", ".e.", "edc", ".c."], &[".B.", ".B.", ".B.", ".R.", "RQP", "QPP", ".P."], &["C", "c"]];

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(if stone.roll(3, 7) == 0 { b"012OPQR" } else { b"012abcd" })
}

/// Each is cut to a point, in four facets.
fn rock_face(StonePixel { stone, part, within, .. }: StonePixel, tone: StoneTone) -> Ink {
    let aside = within - stone.size / 2;
    match (aside.x < 0, aside.y < 0) {
        (true, true) if aside.x == -1 && aside.y > -3 && tone.step > 3 => b'f',
        (true, true) => tone.lifted(2),
        (true, false) => tone.lifted(1),
        (false, true) => tone.lifted(i32::from(part == StonePart::Top)),
        (false, false) => tone.lifted(-1),
    }
}

/// Tall lancets, of which some are open to the sky.
fn glazing(StonePixel { at, .. }: StonePixel, _: i32) -> Option<i32> {
    let (x, y) = (at.x.rem_euclid(24) - 12, at.y.rem_euclid(56));
    let inside = (8 - (18 - y).max(0).pow(2) / 28 - x.abs()).min(51 - y);
    let is_open = at.x.div_euclid(24).rem_euclid(3) == 0;
    let is_lead = [x, -x].iter().any(|x| (2 * y + 3 * x).rem_euclid(24) < 3);
    match inside {
        0 => Some(if x > 0 || y == 51 { 1 } else { -1 }),
        1.. if is_open => is_lead.then_some(0),
        1.. => Some(i32::from(matches!((at.x + at.y).rem_euclid(37), 0..5 | 8 | 9))),
        _ => Some(i32::from(x == -12) - i32::from(x == 11 || y == 55)),
    }
}

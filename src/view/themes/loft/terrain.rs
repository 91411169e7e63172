//! What the loft's ground and walls are made of.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    BoardArt, Details, Ink, Masonry, Ramp, RockArt, Stamp, Stone, StonePart, StonePixel, StoneTone,
    TerrainArt, WallArt, repeated,
};

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Plates { slip: 0 },
        ramp: rock_ramp,
        joint_depth: 3,
        face: rock_face,
        top: |_, surface, row| repeated(CORNICE, surface.x, row),
        underside: BEADING,
    },
    walls: &[WallArt {
        masonry: Masonry::Planks { size: ivec2(12, 32), play: 0 },
        ramp: Ramp(b"012a"),
        lift: wall_panel,
    }],
    board: BoardArt {
        lengths: [
            &["wwwwwwww", "ffffffff", "kDkkjkkj", "1i11i1i1"],
            &["wwwwwwww", "ffmmffff", "jkkjkDkk", "1i11i1i1"],
        ],
        end: b"wfDB",
        brace: &["CDCCCDB", "CB..B.C", "C..C.BB", "CB.CB..", "BCCB...", "CB.....", "B......"],
        bracket: &[".CDCCB", ".C.BB.", ".BC..."],
    },
    // Pins, stuck head down.
    spikes: &[
        &[".w......", ".wW..w..", ".ZW..wW.", ".YW..ZW.", "ZYXW.YW.", "YYXWZYXW", "XXWWYXXW"],
        &[".....w..", ".w...wW.", ".wW..ZW.", ".ZW..YW.", ".YW.ZYXW", "ZYXWYYXW", "YXXWXXWW"],
        &[".w...w..", ".wW..wW.", ".ZW..ZW.", ".YW..YW.", "ZYXWZYXW", "YYXWYYXW", "XXWWXXWW"],
    ],
    hanging: Details { stamps: PENDANTS, percent: 18 },
    standing: |_| Details::NONE,
};

const CORNICE: Stamp = &["wwwwww", "ffffff", "mmmmmm", "BBBBBB", "DDCADC", "CCBhCB", "1B1111", ".1...."];
const BEADING: Stamp = &["CBCC", "DACD", "1111"];
const PENDANTS: &[Stamp] =
    &[&[".B.", "CDB", ".B."], &[".B.", ".B.", ".C.", "CDB", "CDB", "B.B"], &["BCB", ".B."]];
/// Carvings for the panels: `+` catches the light, `-` is cut in, and `*` is gilt.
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

fn rock_ramp(stone: Stone) -> Ramp {
    Ramp(if stone.roll(3, 12) <= 7 && stone.size.y > stone.size.x { b"01hijjk" } else { b"01hijkl" })
}

fn rock_face(StonePixel { stone, part, within, .. }: StonePixel, tone: StoneTone) -> Ink {
    match part {
        StonePart::Top | StonePart::Left => tone.lifted(1),
        StonePart::Shade => tone.lifted(-1),
        _ => match carving(stone, within) {
            b'*' => Ramp(b"00ABD").at(tone.step),
            mark => tone.lifted(i32::from(mark == b'+') - i32::from(mark == b'-')),
        },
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

/// Sunken, with a pointed head.
fn wall_panel(StonePixel { stone, part, within, .. }: StonePixel, wear: i32) -> Option<i32> {
    let inset = within.x.min(stone.size.x - 2 - within.x);
    let sunk = (inset - 2).min(stone.size.y - 5 - within.y).min(inset + within.y - 8);
    let is_lit = within.x > stone.size.x / 2 && within.y > 6 && wear > 40;
    Some(match sunk {
        _ if part == StonePart::Joint => -1,
        0 if is_lit => 1,
        0 => -1,
        _ => 0,
    })
}

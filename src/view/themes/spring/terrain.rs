//! Round stones under new grass, and weatherboards behind. The boards and spikes are the mill's.

use macroquad::math::{IVec2, ivec2};

use crate::view::terrain::{
    Details, Ink, Masonry, Patch, Ramp, RockArt, Stamp, TerrainArt, WallArt, drift, roll,
};

const MILL: TerrainArt = super::super::mill::terrain::ART;

pub const ART: TerrainArt = TerrainArt {
    rock: RockArt {
        masonry: Masonry::Cobbles(ivec2(9, 7)),
        ramp: |_| Ramp(b"012jkll"),
        top: turf,
        ..MILL.rock
    },
    walls: &[WallArt { masonry: Masonry::Courses { size: ivec2(22, 5), play: 8 }, ..MILL.walls[0] }],
    standing: |_| Details { stamps: FLOWERS, percent: 46 },
    ..MILL
};

const FLOWERS: &[Stamp] = &[&["J..I", ".IH."], &[".w.", "wDw", ".I."], &["e.", "IJ"], &["D.E", "I.I"]];

fn turf(_: &Patch, surface: IVec2, row: i32) -> Option<Ink> {
    let depth = 4 + roll(surface.x, 4, 3) + drift(surface.x, 6, 3) / 40;
    match row {
        0 => Some(b'E'),
        1 => Some(b'J'),
        2 => Some(if surface.x & 1 == 0 { b'J' } else { b'I' }),
        _ if row < depth - 1 => Some(b'I'),
        _ if row < depth => Some(b'H'),
        _ if row == depth => Some(b'i'),
        _ => None,
    }
}

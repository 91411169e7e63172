//! Solid ground: whole stones that darken with their distance from the air, under a bright top.

use macroquad::math::{IVec2, ivec2};

use super::masonry::{Masonry, Stone, StonePart, StonePixel};
use super::noise::{cloud, roll};
use super::patch::{Patch, REACH};
use super::plan::Matter;
use super::sheet::{Ink, Ramp, Sheet, Stamp, repeated};

/// The step of its ramp that a stone's face has at the surface.
const LIT: i32 = 4;
/// The distances from air at which stones become a step darker.
const FADES: [i32; 4] = [2, 7, 12, 17];
/// The most rows that the top of a floor can cover.
pub const DEEPEST_TOP: i32 = 12;

pub struct RockArt {
    pub masonry: Masonry,
    /// Seven inks, of which the fifth is a stone's face at the surface.
    pub ramp: fn(Stone) -> Ramp,
    /// How many steps darker than its stone a joint is.
    pub joint_depth: i32,
    /// The ink of a pixel that is neither in a joint nor too deep to show detail.
    pub face: fn(StonePixel, StoneTone) -> Ink,
    /// The bright top of a floor, given a pixel of the surface and a row below it.
    pub top: fn(&Patch, IVec2, i32) -> Option<Ink>,
    /// A pattern along ceilings, from their surface upward.
    pub underside: Stamp,
}

#[derive(Clone, Copy)]
pub struct StoneTone {
    pub ramp: Ramp,
    pub step: i32,
}

impl StoneTone {
    pub fn lifted(self, steps: i32) -> Ink {
        self.ramp.at(self.step + steps)
    }
}

pub fn paint(art: &RockArt, patch: &Patch, sheet: &mut Sheet) {
    let is_rock = |at: IVec2| patch.matter(at) == Matter::Rock;
    let laid = art.masonry.lay(sheet, is_rock, |stone| tone(art, patch, stone));
    sheet.points(0).for_each(|at| {
        let Some((stone, tone)) = laid.at(at) else { return };
        let ink = trim(art, patch, at).unwrap_or_else(|| {
            let is_rim = patch.is_rim(at);
            let pixel = laid.pixel(*stone, at);
            match pixel.part {
                StonePart::Joint if is_rim => tone.ramp.at(LIT - 1),
                StonePart::Shade if is_rim => tone.ramp.at(LIT),
                _ if is_rim => {
                    tone.ramp.at(LIT + i32::from(patch.height(at) > 1 || roll(at.x / 3, at.y, 3) > 0))
                }
                _ if tone.step == 0 => tone.ramp.at(0),
                StonePart::Joint => tone.lifted(-art.joint_depth),
                _ if tone.step < 2 => tone.lifted(0),
                _ => (art.face)(pixel, *tone),
            }
        });
        sheet.put(at, ink);
    });
}

/// The distance from the air to a stone's nearest side, or none if it is out of reach.
pub fn gap(patch: &Patch, stone: Stone) -> Option<i32> {
    let radius = stone.size.min_element() / 2;
    let arm = stone.size / 2 - radius;
    let clearance = patch.clearance(stone.centre() - arm).min(patch.clearance(stone.centre() + arm));
    (clearance < REACH).then_some(clearance - radius)
}

fn tone(art: &RockArt, patch: &Patch, stone: Stone) -> StoneTone {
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
    if step < 0 {
        StoneTone { ramp: Ramp(b"011"), step: 1 }
    } else {
        StoneTone { ramp: (art.ramp)(stone), step }
    }
}

/// Measured straight up or down to the air, so that it follows any slope. None where the stones show.
fn trim(art: &RockArt, patch: &Patch, at: IVec2) -> Option<Ink> {
    let row = patch.depth(at) - 1;
    let top = if row < DEEPEST_TOP { (art.top)(patch, at - ivec2(0, row), row) } else { None };
    top.or_else(|| repeated(art.underside, at.x, patch.height(at) - 1))
}

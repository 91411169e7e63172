//! Sheets of wheels. Every wheel has a spoke to three teeth, so three teeth's turn is a loop, and
//! its rim moves a pixel from frame to frame. The teeth are blunt, unlike a saw's.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{repeated, ring, rounded, spoked, turns};
use crate::picture::backdrop::relief::{Relief, bevel};

const COLUMNS: f32 = 6.0;
const TEETH_TO_A_SPOKE: f32 = 3.0;

pub struct Wheels {
    /// Pixels from tooth to tooth.
    pitch: f32,
    tone: f32,
    contrast: f32,
    warmth: f32,
}

pub const FAR: Wheels = Wheels { pitch: 8.0, tone: 4.8, contrast: 0.7, warmth: 0.0 };
pub const NEAR: Wheels = Wheels { pitch: 12.0, tone: 6.4, contrast: 1.9, warmth: 1.0 };

impl Wheels {
    pub fn sheet(&self, teeth: f32) -> Relief {
        let radius = teeth * self.pitch / TAU;
        let (half, frames) = ((radius + self.pitch / 3.0).ceil(), TEETH_TO_A_SPOKE * self.pitch);
        let mut sheet = Relief::new(vec2(COLUMNS, frames / COLUMNS) * 2.0 * half);
        for frame in (0..frames as u8).map(f32::from) {
            let centre = (vec2(frame % COLUMNS, (frame / COLUMNS).floor()) * 2.0 + 1.0) * half;
            sheet.paint(centre, Vec2::splat(half), |place| self.tone(place, teeth, frame / self.pitch));
            sheet.warm(centre, Vec2::splat(half), |_| self.warmth);
        }
        sheet
    }

    fn tone(&self, place: Vec2, teeth: f32, turned: f32) -> Option<f32> {
        let radius = teeth * self.pitch / TAU;
        let (hub, rim) = (2.5 + radius / 6.0, radius * 0.88 - self.pitch * 0.48);
        let outline = |place: Vec2| {
            let aside = repeated(turns(place) * teeth - turned, 1.0).abs();
            let edge = radius + self.pitch * (6.0 * (0.245 - aside)).clamp(-0.18, 0.17);
            let spoke = spoked(place, teeth / TEETH_TO_A_SPOKE, turned / TEETH_TO_A_SPOKE);
            let spoke =
                (spoke.y.abs() - self.pitch * (0.24 - 0.08 * spoke.x / radius)).max(spoke.x - rim - 1.0);
            ring(place, rim, edge).min(spoke).min(place.length() - hub)
        };
        let edge = bevel(outline, place)?;
        let edge = if edge < 0.0 { 2.0 * edge } else { edge };
        let light = if place.length() < hub * 0.55 {
            1.4 * rounded(place / (hub * 0.55))
        } else if ring(place, hub * 0.55, hub * 0.55 + 1.0).min(ring(place, rim + 2.0, rim + 3.0)) < 0.0 {
            -0.8
        } else if place.length() > rim {
            // Turned brass shines in two opposite arcs, which stay put as the wheel goes round.
            edge + 0.8 - 7.0 * repeated(turns(place) - 0.14, 0.5).abs().min(0.16)
        } else {
            edge - 0.4
        };
        Some(self.tone + self.contrast * light)
    }
}

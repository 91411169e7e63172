//! Trains of meshing wheels, drawn from baked frames so that they stay crisp as they turn.

use std::f32::consts::TAU;
use std::iter::once;

use macroquad::math::{Vec2, vec2};

use crate::view::backdrop::{Backdrop, Plane};
use crate::view::rect_at;

/// A sheet shows a turn of this many teeth, a pixel of the rim to a frame.
const TEETH_TO_A_LOOP: f32 = 3.0;
const SHEET_COLUMNS: f32 = 6.0;

/// A family of wheels that mesh with each other.
pub struct Gauge {
    /// Pixels from tooth to tooth.
    pub pitch: f32,
    pub ticks_a_frame: f32,
    /// By the number of teeth.
    pub sheets: &'static [(u8, &'static str)],
}

pub struct Train {
    /// The first wheel's, in its plane's picture.
    pub axle: Vec2,
    /// Its number of teeth.
    pub first: u8,
    /// Each later wheel's bearing from the one before, in degrees clockwise from the right, and its teeth.
    pub rest: &'static [(f32, u8)],
}

#[derive(Clone, Copy)]
struct Wheel {
    axle: Vec2,
    teeth: u8,
    /// In teeth, clockwise. At 0 a tooth points right.
    turned: f32,
}

impl Train {
    fn wheels(&self, pitch: f32, turned: f32) -> impl Iterator<Item = Wheel> {
        let first = Wheel { axle: self.axle, teeth: self.first, turned };
        once(first).chain(self.rest.iter().scan(first, move |wheel, &(bearing, teeth)| {
            let (turns, both) = (bearing / 360.0, f32::from(wheel.teeth + teeth));
            *wheel = Wheel {
                axle: wheel.axle + Vec2::from_angle(turns * TAU) * both * pitch / TAU,
                teeth,
                turned: turns * both + f32::from(teeth) / 2.0 - 0.5 - wheel.turned,
            };
            Some(*wheel)
        }))
    }
}

pub fn draw(backdrop: &Backdrop, plane: Plane, gauge: &Gauge, trains: &[Train]) {
    let frames = TEETH_TO_A_LOOP * gauge.pitch;
    let turned = (backdrop.time / gauge.ticks_a_frame).floor() % frames / gauge.pitch;
    for (teeth, path) in gauge.sheets {
        let texture = backdrop.texture(path);
        let size = Vec2::splat(texture.width() / SHEET_COLUMNS);
        let wheels = trains.iter().flat_map(|train| train.wheels(gauge.pitch, turned));
        for wheel in wheels.filter(|wheel| wheel.teeth == *teeth) {
            let frame = (wheel.turned * gauge.pitch).round().rem_euclid(frames);
            let source = rect_at(vec2(frame % SHEET_COLUMNS, (frame / SHEET_COLUMNS).floor()) * size, size);
            let places = backdrop
                .places_of(plane, wheel.axle.round(), size.x)
                .map(|at| rect_at(at - size / 2.0, size));
            for place in places.filter(|place| place.overlaps(&backdrop.canvas.view)) {
                backdrop.canvas.image(&texture, source, place, plane.tint);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tooth_always_meets_a_gap() {
        let train = Train { axle: Vec2::ZERO, first: 24, rest: &[(65.0, 9), (-110.0, 15), (200.0, 36)] };
        for step in 0..36_u8 {
            let wheels: Vec<_> = train.wheels(12.0, f32::from(step) / 12.0).collect();
            for pair in wheels.windows(2) {
                let past_a_tooth = |wheel: Wheel, other: Wheel| {
                    (other.axle - wheel.axle).to_angle() / TAU * f32::from(wheel.teeth) - wheel.turned
                };
                let sum = past_a_tooth(pair[0], pair[1]) + past_a_tooth(pair[1], pair[0]);
                assert!((sum.rem_euclid(1.0) - 0.5).abs() < 0.001, "{sum} at step {step}");
            }
        }
    }
}

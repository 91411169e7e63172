//! The model's moves on a rail, which she may take either way.

use super::chart::{FLIGHT_SECONDS, Tile};
use super::model::{JUMP, Model, Pose};
use crate::analysis::solver::speed_band::band_of;
use crate::sim::Tuning;
use crate::sim::player::curve;
use crate::sim::player::skates::throw_speed;

/// On a slope, she may have come down a longer one.
fn speed_on(tile: Tile, tuning: &Tuning) -> f32 {
    f32::from(tile.rail).max(if tile.rail_slope == 0 { 0.0 } else { tuning.skate_speed })
}

/// The rows that the rail adds to a jump that goes this `way`.
pub fn rail_lift(tile: Tile, way: i8, tuning: &Tuning) -> usize {
    let thrown =
        throw_speed(speed_on(tile, tuning) * f32::from(way), f32::from(tile.rail_slope) / 8.0, tuning);
    thrown.map_or(0, |speed| curve::height(speed, tuning).round() as usize)
}

impl Model<'_> {
    /// From standing on a rail.
    pub fn slide(&self, pose: Pose, tile: Tile, visit: &mut impl FnMut(Pose, u32)) {
        let (speed, run) = (speed_on(tile, self.tuning), self.tuning.run_speed);
        let stride = (self.flight.stride * run / speed).ceil() as u32;
        for way in [-1, 1].into_iter().filter(|way| way * pose.band >= 0) {
            let ahead = [-1, 0, 1].map(|dy| pose.moved(way.into(), dy));
            ahead.into_iter().filter(|it| self.chart.tile(it.cell).rail > 0).for_each(|it| visit(it, stride));
            let lift = rail_lift(tile, way, self.tuning);
            let jump = pose.at(self.flight.rise(self.jumps[0] + lift));
            if self.tuning.skates {
                visit(jump.in_band(band_of(speed, self.tuning) * way), JUMP);
            }
            // A higher flight lasts longer.
            let seconds = FLIGHT_SECONDS * (1.0 + lift as f32 / self.jumps[0].max(1) as f32).sqrt().sqrt();
            let beyond = (speed - run).max(0.0) * seconds;
            if pose.band == 0 {
                self.carried(jump, way * beyond as i8, JUMP, visit);
            }
        }
    }
}

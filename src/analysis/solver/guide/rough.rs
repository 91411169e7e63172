//! The moves of the rough model, for a map on which the full one is too large.
//!
//! A pose is only a tile and her *lift*: the rows that she could still rise, by any means. Its step is that
//! number. Rising uses lift up, and so does going across without coming down. She is taken to be spinning, to
//! have the flip blocks as she likes and, on skates, to be fast.

use super::chart::{Fill, Tile};
use super::model::{CRUMBLE, JUMP, Model, OUT_OF_REACH, Pose};
use super::skating::ramp_height;
use super::sliding::rail_lift;
use crate::analysis::solver::speed_band::TOP_BAND;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::player::curve::rise_left;
use crate::sim::{Player, Tuning};

/// With more, she counts as being that much higher already.
pub const MOST_LIFT: usize = 7;
/// The flight that a row of lift is good for, in seconds.
const SECONDS_A_ROW: f32 = 0.2;

pub fn stride(tuning: &Tuning) -> f32 {
    (TICKS_PER_SECOND as f32 / tuning.top_speed()).max(1.0)
}

impl Model<'_> {
    /// How many times as long as the model says she is likely to take.
    pub fn optimism(&self) -> u32 {
        if self.is_rough { (self.tuning.top_speed() / self.tuning.run_speed).round() as u32 } else { 1 }
    }

    /// `pose` has her cell. `rows_up` turns tiles into rows.
    pub fn rough_pose(&self, pose: Pose, player: &Player, rows_up: impl Fn(f32) -> usize) -> Pose {
        let can_jump = player.can_take_off();
        let rise = if can_jump { self.jumps[0] } else { rows_up(rise_left(player, self.tuning).1) };
        self.lifted(pose, rise + usize::from(player.air_jumps) * self.jumps[1]).0
    }

    /// With the rows by which it has been moved up.
    pub fn lifted(&self, mut pose: Pose, lift: usize) -> (Pose, u32) {
        let mut rows = 0;
        while rows + MOST_LIFT < lift && self.entry(pose, [0, -2]) == Some(0) && pose.cell[1] > 0 {
            (pose, rows) = (pose.moved(0, -1), rows + 1);
        }
        (pose.at(lift.min(MOST_LIFT)), rows as u32)
    }

    pub fn air_lift(&self) -> usize {
        usize::from(self.tuning.air_jumps) * self.jumps[1]
    }

    pub fn rough_moves(&self, pose: Pose, tile: Tile, visit: &mut impl FnMut(Pose, u32)) {
        let (lift, stride) = (pose.step, self.flight.stride.round() as u32);
        let spent = pose.at(lift.saturating_sub(1));
        if let Some(cost) = self.entry(pose, [0, -2]) {
            visit(spent.moved(0, -1), if lift == 0 { OUT_OF_REACH } else { 2 + cost });
        }
        if lift > 0 {
            visit(spent, 0);
        }
        let below = self.chart.tile(pose.moved(0, 1).cell);
        let down = match below.fill {
            Fill::Brittle | Fill::Crumble => Some(CRUMBLE),
            _ => self.entry(pose, [0, 1]),
        };
        if let Some(cost) = down {
            visit(pose.moved(0, 1), 1 + cost);
        }

        let has_floor = self.has_floor(pose) || matches!(below.fill, Fill::Gold | Fill::Blue);
        let columns_a_row = (self.tuning.top_speed() * SECONDS_A_ROW).round().max(1.0) as i32;
        for dx in [-1, 1] {
            let Some(cost) = self.passage(pose, dx) else { continue };
            let ahead = pose.moved(dx, 0);
            // Low in a long flight she is likelier to fall short than the model knows.
            let cost = cost + stride + u32::from(!has_floor && lift < 2);
            if has_floor || i32::from(tile.wind) == dx || self.has_floor(ahead) {
                visit(ahead, cost);
            } else if lift > 0 {
                visit(ahead.at(lift - usize::from(pose.cell[0] % columns_a_row == 0)), cost);
            } else {
                visit(ahead.moved(0, 1), cost);
            }
        }

        let jump = if has_floor {
            let slope = tile.slope.abs().max(below.slope.abs());
            let off_ramp = ramp_height(TOP_BAND, slope, self.tuning).round() as usize;
            let off_rail =
                if tile.rail > 0 { rail_lift(tile, tile.rail_slope.signum(), self.tuning) } else { 0 };
            self.jumps[0] + off_ramp.max(off_rail)
        } else {
            usize::from(tile.key || tile.fan)
        };
        let throw = jump.max(tile.spring.max(tile.bounce).into());
        if throw > 0 {
            let (thrown, rows) = self.lifted(pose, throw + self.air_lift());
            self.carried(thrown, tile.carry, JUMP + 2 * rows, visit);
        }
    }
}

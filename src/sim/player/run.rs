//! Horizontal speed.

use super::{Phase, Player, skates};
use crate::sim::geometry::{DT, approach, tiles, units};
use crate::sim::objects::ice;
use crate::sim::{Rules, Stage, Tuning};

impl Player {
    /// The share of the usual. Blades bite on ice.
    #[inline]
    pub fn grip(&self, stage: &Stage, tuning: &Tuning) -> f32 {
        if ice::is_underfoot(self, stage) && !tuning.skates { tuning.ice_grip } else { 1.0 }
    }
}

pub fn advance(player: &mut Player, steer: i8, stage: &Stage, tuning: &Tuning) {
    let mut steer = f32::from(steer);
    if player.steer_lock > 0 {
        player.steer_lock -= 1;
        if steer * player.drift < 0.0 {
            steer = 0.0;
        }
    }
    if steer != 0.0 {
        player.faces_left = steer < 0.0;
    }

    let start_ticks = if player.phase == Phase::Ground { tuning.run_ticks } else { tuning.air_run_ticks };
    let target = steer * tuning.run_speed;
    let is_braking = (target - player.run) * player.run < 0.0;
    let grip = player.grip(stage, tuning);
    let change = grip * tuning.run_speed / if is_braking { tuning.stop_ticks } else { start_ticks };
    let glide = if tuning.skates { skates::glide(player, steer, stage, tuning) } else { None };
    player.run = glide.unwrap_or_else(|| approach(player.run, target, change));
    if steer * player.drift < 0.0 {
        player.drift = approach(player.drift, 0.0, change);
    }
}

/// The grid units that she goes on this tick, at her own speed and the speeds that push her.
#[inline]
pub fn distance(player: &mut Player, [belt, leftward, rightward]: [f32; 3], rules: Rules) -> i32 {
    let parts = [player.vx() * DT, belt * DT, leftward * DT, rightward * DT];
    let whole = [units(parts[0]), units(parts[1]), units(parts[2]), units(parts[3])];
    let crept = std::mem::take(&mut player.creep);
    if whole != [0; 4] || !rules.slow_speeds_creep() {
        return whole[0] + whole[1] + whole[2] + whole[3];
    }
    // The winds are added to each other first, so that a mirror rounds alike.
    let exact = parts[0] + parts[1] + (parts[2] + parts[3]);
    if exact == 0.0 {
        return 0;
    }
    let dx = units(crept + exact);
    player.creep = crept + exact - tiles(dx);
    dx
}

/// A wall on the side of `sign` takes the speed that was toward it.
pub fn hit_wall(player: &mut Player, sign: f32) {
    for speed in [&mut player.run, &mut player.drift] {
        if *speed * sign > 0.0 {
            *speed = 0.0;
        }
    }
}

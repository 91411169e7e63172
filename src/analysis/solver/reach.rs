//! How far a state can still take her, if she does nothing but steer.
//!
//! A tight jump needs the very best of many states that look alike, so one that beats its place's
//! record is always tried.

use crate::sim::geometry::{DT, TILE, tiles};
use crate::sim::player::curve::{fall_speed, first_fall_tick, rise_left};
use crate::sim::{Phase, Player, Tuning};

/// To the left, to the right and up from her tile, in sixteenths of a tile.
pub type Reach = [i16; 3];

pub const NO_REACH: Reach = [i16::MIN; 3];
/// No fall is followed for longer.
const MOST_TICKS: u16 = 600;

pub struct ReachMeter<'a> {
    tuning: &'a Tuning,
    /// The tiles fallen after each tick of a fall.
    depths: Vec<f32>,
}

impl<'a> ReachMeter<'a> {
    pub fn new(tuning: &'a Tuning) -> Self {
        let depths = (1..MOST_TICKS).scan(0.0, |depth, ticks| {
            let before = *depth;
            *depth += fall_speed(first_fall_tick(tuning) + ticks, tuning) * DT;
            Some(before)
        });
        Self { tuning, depths: depths.collect() }
    }

    /// Sideways, it is measured where she falls through the row below, and only the way that she is going.
    pub fn reach(&self, player: &Player) -> Reach {
        let (x, height) = (tiles(player.feet.x.rem_euclid(TILE)), tiles((-player.feet.y).rem_euclid(TILE)));
        let (rising, rise) = rise_left(player, self.tuning);
        let fallen = match player.phase {
            Phase::Fall => usize::from(player.phase_ticks.saturating_sub(first_fall_tick(self.tuning))),
            _ => 0,
        };
        let depths = &self.depths[fallen.min(self.depths.len() - 1)..];
        let falling = depths.partition_point(|depth| *depth - depths[0] < height + rise + 1.0);
        let ticks = if player.can_take_off() { 0 } else { usize::from(rising) + falling };
        let sixteenths = |tiles: f32| (tiles * 16.0) as i16;
        let sideways = |sign: f32| {
            let glide = if self.tuning.skates { sign * player.run } else { 0.0 };
            let pace = self.tuning.run_speed.max(glide) + sign * player.drift;
            let head_start = sign * player.run * self.tuning.air_run_ticks / 2.0;
            let far = sign * x + (pace * ticks as f32 + head_start) * DT;
            if sign * player.vx() > 0.0 { sixteenths(far) } else { i16::MIN }
        };
        [sideways(-1.0), sideways(1.0), if rising > 0 { sixteenths(height + rise) } else { i16::MIN }]
    }
}

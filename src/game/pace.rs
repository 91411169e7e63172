//! Turns frames of any length into whole ticks, and keeps frames from coming too fast.

use std::time::Duration;

use crate::platform::clock::{Instant, sleep};
use crate::sim::geometry::TICKS_PER_SECOND;

/// After a longer stall the game carries on from where it was, rather than racing to catch up.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const TICK: u128 = 1_000_000_000;

#[derive(Default)]
pub struct Pacer {
    /// Time not yet simulated, in billionths of a tick. Whole numbers do not drift.
    owed: u128,
}

impl Pacer {
    /// `speed` is 1 for 60 ticks a second.
    pub fn ticks_in(&mut self, frame: Duration, speed: f32) -> u32 {
        let percent = (speed * 100.0).round() as u128;
        self.owed += frame.min(LONGEST_FRAME).as_nanos() * u128::from(TICKS_PER_SECOND) * percent / 100;
        let ticks = self.owed / TICK;
        self.owed %= TICK;
        ticks as u32
    }

    /// How far the present is into the next tick.
    pub fn blend(&self) -> f32 {
        self.owed as f32 / TICK as f32
    }
}

/// Without vsync, the loop would otherwise spin.
pub struct Limiter {
    due: Instant,
}

impl Limiter {
    pub fn new() -> Self {
        Self { due: Instant::now() }
    }

    pub fn wait(&mut self, frames_a_second: u32) {
        let now = Instant::now();
        self.due = (self.due + Duration::from_secs(1) / frames_a_second).max(now);
        sleep(self.due - now);
    }
}

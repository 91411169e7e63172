//! How long a run has taken by the clock, and how often it has stood still.

use std::time::Duration;

use crate::replay::Origin;
use crate::sim::geometry::seconds;

/// A frame this long is a pause too, as when the window is dragged or the process is stopped.
const STALL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default)]
pub struct RealTime {
    elapsed: Duration,
    pauses: u32,
    is_paused: bool,
}

impl RealTime {
    /// For each frame after the run's first tick, up to that of its last.
    pub fn pass(&mut self, frame: Duration, is_paused: bool) {
        let is_paused = is_paused || frame >= STALL;
        self.pauses += u32::from(is_paused && !self.is_paused);
        (self.elapsed, self.is_paused) = (self.elapsed + frame, is_paused);
    }

    pub fn has_begun(&self) -> bool {
        !self.elapsed.is_zero()
    }

    /// Of a run of `ticks`. Frames do not begin with ticks, so the clock alone may be up to one frame short.
    pub fn milliseconds(&self, ticks: u32) -> u32 {
        (self.elapsed.as_secs_f64().max(seconds(ticks)) * 1000.0).round() as u32
    }

    pub fn stamp(&self, ticks: u32, origin: &mut Origin) {
        origin.real_seconds = Some(f64::from(self.milliseconds(ticks)) / 1000.0);
        origin.pauses = Some(self.pauses);
    }
}

//! Real time, which only pacing, limits and sound may know of.

use std::ops::{Add, Sub};
use std::time::Duration;

use super::script::da_milliseconds;

/// Since the page opened. The standard library's panics here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(Duration::from_secs_f64(da_milliseconds() / 1000.0))
    }

    pub fn elapsed(self) -> Duration {
        Self::now() - self
    }
}

impl Add<Duration> for Instant {
    type Output = Self;
    fn add(self, time: Duration) -> Self {
        Self(self.0 + time)
    }
}

impl Sub for Instant {
    type Output = Duration;
    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// The browser paces the frames.
pub fn sleep(_: Duration) {}

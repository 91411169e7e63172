//! How long the game's own work takes each frame: input, ticks and listing what to draw. The driver's
//! part, and waiting, come after the stopwatch has stopped.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct FrameStats(Vec<Duration>);

impl FrameStats {
    pub fn add(&mut self, work: Duration) {
        self.0.push(work);
    }
}

impl fmt::Display for FrameStats {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut times = self.0.clone();
        times.sort_unstable();
        let [median, high, worst] = [50, 99, 100].map(|percent| {
            let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
            times.get(rank).map_or(0.0, |time| time.as_secs_f64() * 1000.0)
        });
        write!(
            out,
            "{} frames: median {median:.3} ms, 99th percentile {high:.3} ms, worst {worst:.3} ms",
            times.len()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let stats = FrameStats((1..=200).rev().map(Duration::from_micros).collect());
        assert_eq!(
            stats.to_string(),
            "200 frames: median 0.100 ms, 99th percentile 0.198 ms, worst 0.200 ms"
        );
    }
}

//! One attempt at a level.

mod arcs;
mod attempt;
mod course;
mod reel;
mod revise;
mod spot;
pub mod tale;
mod timeline;

pub use arcs::{JumpArc, Leap, jump_arcs};
pub use attempt::Attempt;
pub use course::Course;
pub use reel::Reel;
pub use spot::{Spot, gathered};

use crate::sim::geometry::TICKS_PER_SECOND;

/// As `1:02.350`, with hours when there are any.
pub fn clock_time(ticks: u32) -> String {
    let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let (minutes, milliseconds) = (seconds / 60, (part * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
    let start =
        if minutes < 60 { minutes.to_string() } else { format!("{}:{:02}", minutes / 60, minutes % 60) };
    format!("{start}:{:02}.{milliseconds:03}", seconds % 60)
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_are_exact_to_the_tick() {
        let times = [0, 1, 59, 3741, 216_060].map(super::clock_time);
        assert_eq!(times, ["0:00.000", "0:00.017", "0:00.983", "1:02.350", "1:00:01.000"]);
    }
}

//! Ticks as times on a clock.

use crate::sim::geometry::{TICKS_PER_SECOND, milliseconds};

/// As `1:02.350`, with hours when there are any.
pub fn clock_time(ticks: u32) -> String {
    let (seconds, milliseconds) = (ticks / TICKS_PER_SECOND, milliseconds(ticks % TICKS_PER_SECOND));
    let minutes = seconds / 60;
    let start =
        if minutes < 60 { minutes.to_string() } else { format!("{}:{:02}", minutes / 60, minutes % 60) };
    format!("{start}:{:02}.{milliseconds:03}", seconds % 60)
}

/// A difference, as `-0.350` or `+1:02.350`.
pub fn signed_time(ticks: i64) -> String {
    let time = clock_time(ticks.unsigned_abs() as u32);
    let short = time.strip_prefix("0:0").or(time.strip_prefix("0:")).unwrap_or(&time);
    format!("{}{short}", ["-", "=", "+"][(ticks.signum() + 1) as usize])
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_are_exact_to_the_tick() {
        let times = [0, 1, 59, 3741, 216_060].map(super::clock_time);
        assert_eq!(times, ["0:00.000", "0:00.017", "0:00.983", "1:02.350", "1:00:01.000"]);
        assert_eq!([-21, 0, 601, 3741].map(super::signed_time), ["-0.350", "=0.000", "+10.017", "+1:02.350"]);
    }
}

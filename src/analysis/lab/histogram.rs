//! Attempts counted by their measure, in ticks or in grid units.

use std::ops::RangeInclusive;

use crate::sim::geometry::tiles;

const BINS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Axis {
    /// The least value of the first bin.
    first: i32,
    bin_width: i32,
    is_length: bool,
    /// The values that succeed.
    pub window: RangeInclusive<i32>,
}

impl Axis {
    /// Wide enough to show all of `shown`.
    pub fn of_ticks(shown: RangeInclusive<i32>, window: RangeInclusive<i32>) -> Self {
        let bin_width = (shown.end() - shown.start()) / BINS as i32 + 1;
        Self { first: *shown.start(), bin_width, is_length: false, window }
    }

    pub fn of_lengths(shown: RangeInclusive<i32>, window: RangeInclusive<i32>) -> Self {
        Self { is_length: true, ..Self::of_ticks(shown, window) }
    }

    /// Values beyond either end go into the last bin on that side.
    pub fn bin_of(&self, value: i32) -> usize {
        ((value - self.first) / self.bin_width).clamp(0, BINS as i32 - 1) as usize
    }

    /// Where the window begins and ends, as shares of the axis. None if nothing succeeds.
    pub fn shaded(&self) -> Option<[f32; 2]> {
        let share = |value: i32| (value as f32 - self.first as f32) / (self.bin_width * BINS as i32) as f32;
        let ends = [*self.window.start(), self.window.end().saturating_add(1)];
        (!self.window.is_empty()).then(|| ends.map(|end| share(end).clamp(0.0, 1.0)))
    }

    /// The window's two ends in words. One that is off the axis has none.
    pub fn labels(&self) -> [Option<String>; 2] {
        let shown = self.first..self.first + self.bin_width * BINS as i32;
        let label = |end: i32| if self.is_length { format!("{:.2}", tiles(end)) } else { end.to_string() };
        [*self.window.start(), *self.window.end()].map(|end| shown.contains(&end).then(|| label(end)))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Histogram {
    pub hits: [u32; BINS],
    pub misses: [u32; BINS],
}

impl Histogram {
    pub fn add(&mut self, bin: usize, is_hit: bool) {
        let counts = if is_hit { &mut self.hits } else { &mut self.misses };
        counts[bin] += 1;
    }

    /// Hits, and all attempts.
    pub fn score(&self) -> (u32, u32) {
        let hits = self.hits.iter().sum();
        (hits, hits + self.misses.iter().sum::<u32>())
    }
}

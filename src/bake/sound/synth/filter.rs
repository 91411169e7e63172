//! A two-pole state-variable filter, which stays stable while its frequency sweeps.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::RATE;

pub struct Filter {
    slope: f32,
    damping: f32,
    band_state: f32,
    low_state: f32,
}

/// One sample split three ways; the parts add up to the input.
pub struct Bands {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

impl Filter {
    /// The `q` with no resonance.
    pub const FLAT: f32 = FRAC_1_SQRT_2;

    pub fn new(hertz: f32, q: f32) -> Self {
        let mut filter = Self { slope: 0.0, damping: 1.0 / q, band_state: 0.0, low_state: 0.0 };
        filter.tune(hertz);
        filter
    }

    pub fn tune(&mut self, hertz: f32) {
        self.slope = (PI * (hertz / RATE as f32).min(0.45)).tan();
    }

    pub fn step(&mut self, input: f32) -> Bands {
        let feedback = self.damping + self.slope;
        let high = (input - feedback * self.band_state - self.low_state) / (1.0 + self.slope * feedback);
        let band = self.slope * high + self.band_state;
        let low = self.slope * band + self.low_state;
        self.band_state = 2.0 * band - self.band_state;
        self.low_state = 2.0 * low - self.low_state;
        Bands { low, band: band * self.damping, high }
    }
}

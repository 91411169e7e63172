//! Filtered noise, smooth or in grains.

use super::{Filter, RATE, Tone, decay_factor};

const GRAINS_A_SECOND: f32 = 420.0;
const GRAIN_DECAY: f32 = 0.007;

/// Our own generator (SplitMix64), so that no library update can change the committed sounds.
pub struct Random(pub u64);

impl Random {
    /// From 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (bits >> 40) as f32 / (1 << 24) as f32
    }

    /// From -1 up to 1.
    pub fn signed(&mut self) -> f32 {
        2.0 * self.fraction() - 1.0
    }
}

pub fn air(tone: &Tone) -> Vec<f32> {
    let mut random = Random(tone.seed);
    band(tone, || random.signed())
}

pub fn crunch(tone: &Tone) -> Vec<f32> {
    let mut random = Random(tone.seed);
    let factor = decay_factor(GRAIN_DECAY) as f32;
    // The first grain falls on the first sample, so that the sound is never late.
    let mut grain = 1.0;
    band(tone, || {
        grain *= factor;
        if random.fraction() < GRAINS_A_SECOND / RATE as f32 {
            grain = 0.4 + 0.6 * random.fraction();
        }
        grain * random.signed()
    })
}

/// Filters twice, because the skirts of a single filter hiss, and evens out the level across bandwidths.
fn band(tone: &Tone, mut source: impl FnMut() -> f32) -> Vec<f32> {
    let mut filters = [(); 2].map(|()| Filter::new(tone.hertz, tone.q));
    let filtered = tone.dying_away(tone.decay).enumerate().map(|(index, envelope)| {
        let hertz = tone.hertz_at(index);
        let sample = filters.iter_mut().fold(source(), |sample, filter| {
            filter.tune(hertz);
            filter.step(sample).band
        });
        sample * envelope * 0.6 * (RATE as f32 * tone.q / hertz).sqrt()
    });
    filtered.collect()
}

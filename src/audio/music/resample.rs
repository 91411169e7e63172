//! From a file's sample rate to the speaker's, along a cubic through each four frames.

use crate::platform::RATE;

pub struct Resampler {
    rate: u32,
    /// Oldest first. The output lies between the middle two.
    recent: [[i16; 2]; 4],
    /// How far between, in parts of which a frame of the file has [`RATE`].
    phase: u32,
}

impl Resampler {
    pub fn from_rate(rate: u32) -> Self {
        Self { rate, recent: Default::default(), phase: 0 }
    }

    /// The frames that follow those of the last call.
    pub fn convert(&mut self, frames: Vec<[i16; 2]>) -> Vec<[i16; 2]> {
        if self.rate == RATE {
            return frames;
        }
        let mut converted = Vec::new();
        for frame in frames {
            self.recent = [self.recent[1], self.recent[2], self.recent[3], frame];
            while self.phase < RATE {
                let along = self.phase as f32 / RATE as f32;
                converted.push([0, 1].map(|side| cubic(self.recent.map(|it| it[side].into()), along) as i16));
                self.phase += self.rate;
            }
            self.phase -= RATE;
        }
        converted
    }
}

/// Catmull-Rom.
fn cubic([before, from, to, after]: [f32; 4], along: f32) -> f32 {
    let bend = 2.0 * before - 5.0 * from + 4.0 * to - after;
    let twist = 3.0 * (from - to) + after - before;
    from + 0.5 * along * (to - before + along * (bend + along * twist))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_its_length_and_its_side() {
        let tone = |seconds: f64| 10_000.0 * (seconds * 440.0 * std::f64::consts::TAU).sin();
        for rate in [22_050, 48_000, 96_000] {
            let frames =
                Vec::from_iter((0..rate / 10).map(|at| [tone(f64::from(at) / f64::from(rate)) as i16, 0]));
            let mut resampler = Resampler::from_rate(rate);
            let converted = Vec::from_iter(frames.chunks(128).flat_map(|it| resampler.convert(it.into())));
            assert_eq!(converted.len() as u32, RATE / 10);
            for (at, [left, right]) in converted.into_iter().enumerate().skip(8) {
                let seconds = at as f64 / f64::from(RATE) - 2.0 / f64::from(rate);
                assert!((f64::from(left) - tone(seconds)).abs() < 4.0 && right == 0, "{rate}: {at}");
            }
        }
    }
}

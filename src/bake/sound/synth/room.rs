//! Reverberation: eight echoes that feed one another.

use super::{Filter, decay_factor, samples};

/// Delays in samples. Primes, so that no two echoes keep coinciding.
const ECHOES: [usize; 8] = [601, 773, 937, 1129, 1327, 1559, 1823, 2111];
const DIFFUSERS: [usize; 3] = [89, 149, 263];
const DIFFUSION: f32 = 0.6;
/// The share of an echo's treble that survives each trip.
const TREBLE_KEPT: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The time for the echoes to fall by 60 dB.
    pub decay: f32,
    /// The level of the echoes beside the direct sound, from 0 to 1.
    pub wet: f32,
}

struct Delay {
    line: Vec<f32>,
    position: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { line: vec![0.0; length], position: 0 }
    }

    fn oldest(&self) -> f32 {
        self.line[self.position]
    }

    fn push(&mut self, sample: f32) {
        self.line[self.position] = sample;
        self.position = (self.position + 1) % self.line.len();
    }

    /// Smears a sample in time without colouring it.
    fn diffuse(&mut self, sample: f32) -> f32 {
        let delayed = self.oldest();
        let fed = sample + DIFFUSION * delayed;
        self.push(fed);
        delayed - DIFFUSION * fed
    }
}

impl Room {
    /// Adds the room to a track, which grows by the room's decay time.
    pub fn surround(self, track: &mut Vec<f32>) {
        track.resize(track.len() + samples(self.decay), 0.0);
        let mut bass = Filter::new(250.0, Filter::FLAT);
        let mut diffusers = DIFFUSERS.map(Delay::new);
        let mut echoes = ECHOES.map(Delay::new);
        let losses = ECHOES.map(|length| decay_factor(self.decay).powi(length as i32) as f32);
        let mut returns = [0.0; ECHOES.len()];
        for sample in track {
            let input =
                diffusers.iter_mut().fold(bass.step(*sample).high, |sample, delay| delay.diffuse(sample));
            for ((smoothed, echo), loss) in returns.iter_mut().zip(&echoes).zip(losses) {
                *smoothed += TREBLE_KEPT * (echo.oldest() * loss - *smoothed);
            }
            // A Householder reflection shares every echo among the others and keeps their energy.
            let shared = returns.iter().sum::<f32>() * 2.0 / ECHOES.len() as f32;
            let mut heard = 0.0;
            for (index, (echo, returned)) in echoes.iter_mut().zip(returns).enumerate() {
                let sign = if index % 2 == 0 { 1.0 } else { -1.0 };
                echo.push(returned - shared + input * sign);
                heard += returned;
            }
            *sample += self.wet * heard / (ECHOES.len() as f32).sqrt();
        }
    }
}

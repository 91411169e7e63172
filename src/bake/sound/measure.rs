//! Measurements of a signal, for setting levels and for checking them.

use super::synth::{Filter, samples};

/// About the time over which the ear sums a short sound.
const LOUDNESS_WINDOW: f32 = 0.1;

pub fn decibels(gain: f32) -> f32 {
    20.0 * gain.log10()
}

pub fn peak(sound: &[f32]) -> f32 {
    sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(sound: &[f32]) -> f32 {
    (sound.iter().map(|sample| sample * sample).sum::<f32>() / sound.len() as f32).sqrt()
}

/// With bass counting less and treble more, as the ear has it.
fn weighted(sound: &[f32]) -> Vec<f32> {
    let mut bass = Filter::new(120.0, 0.5);
    let mut treble = Filter::new(1_500.0, Filter::FLAT);
    let weigh = |sample: &f32| {
        let bands = treble.step(bass.step(*sample).high);
        bands.low + 1.26 * bands.band + 1.58 * bands.high
    };
    sound.iter().map(weigh).collect()
}

/// The weighted level of a whole recording in dBFS, averaged over its channels.
pub fn mean_loudness(channels: &[Vec<f32>]) -> f32 {
    let seconds = channels.iter().flat_map(|channel| {
        // In pieces, because a long sum of `f32` drops its small terms.
        weighted(channel).chunks_exact(samples(1.0)).map(rms).collect::<Vec<f32>>()
    });
    decibels(rms(&seconds.collect::<Vec<f32>>()))
}

/// The weighted level of the loudest tenth of a second in dBFS.
pub fn loudness(sound: &[f32]) -> f32 {
    let mut weighted = weighted(sound);
    let window = samples(LOUDNESS_WINDOW);
    weighted.resize(weighted.len().max(window), 0.0);
    decibels(weighted.windows(window).step_by(window / 20).map(rms).fold(0.0, f32::max))
}

/// In decibels, how much of the start of `heard` is not `made`, at whatever level.
#[cfg(test)]
pub fn blur(heard: &[f32], made: &[f32]) -> f32 {
    let dot = |one: &[f32], other: &[f32]| -> f64 {
        one.iter().zip(other).take(made.len()).map(|(a, b)| f64::from(a * b)).sum()
    };
    let shared = dot(heard, made).powi(2) / (dot(heard, heard) * dot(made, made));
    decibels((1.0 - shared).max(0.0).sqrt() as f32)
}

/// The mean amplitude of one frequency.
#[cfg(test)]
pub fn strength_at(sound: &[f32], hertz: f32) -> f32 {
    let step = std::f64::consts::TAU * f64::from(hertz) / f64::from(super::synth::RATE);
    // Goertzel's recurrence: one term of a Fourier transform.
    let feedback = 2.0 * step.cos();
    let (last, before) =
        sound.iter().fold((0.0, 0.0), |(last, before), x| (f64::from(*x) + feedback * last - before, last));
    let power = last * last + before * before - feedback * last * before;
    (2.0 * power.sqrt() / sound.len() as f64) as f32
}

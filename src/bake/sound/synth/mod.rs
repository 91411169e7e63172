//! A small synthesiser that knows nothing of effects or scores.
//!
//! Describe a [`Tone`], render it, [`mix`] it into a track, then put the track in a [`Room`] and [`finish`] it.
//! Signals are mono `f32` at [`RATE`]; times are seconds. The same input always gives the same samples.

mod filter;
mod held;
mod noise;
mod partials;
mod pitch;
mod room;
mod string;
#[cfg(test)]
mod tests;
mod tone;

use std::f32::consts::PI;

pub use filter::Filter;
pub use pitch::{Note, interval};
pub use room::Room;
pub use tone::{Tone, Voice};

pub const RATE: u32 = 44_100;
const LIMITER_ATTACK: f32 = 0.02;
const LIMITER_RELEASE: f32 = 0.1;

/// The number of samples in this time.
pub fn samples(seconds: f32) -> usize {
    (seconds * RATE as f32).round() as usize
}

/// The amplitude ratio of a level in decibels.
pub fn gain(decibels: f32) -> f32 {
    10f32.powf(decibels / 20.0)
}

/// Adds `sound` to `track` from the time `at`, lengthening the track if it must.
pub fn mix(track: &mut Vec<f32>, sound: &[f32], at: f32, gain: f32) {
    let start = samples(at);
    track.resize(track.len().max(start + sound.len()), 0.0);
    for (sum, sample) in track[start..].iter_mut().zip(sound) {
        *sum += sample * gain;
    }
}

/// Removes DC and rumble, and fades the last `fade` seconds to nothing.
pub fn finish(track: &mut [f32], fade: f32) {
    let mut rumble = Filter::new(45.0, Filter::FLAT);
    track.iter_mut().for_each(|sample| *sample = rumble.step(*sample).high);
    fade_out(track, fade);
}

/// Fades the last `fade` seconds to nothing.
pub fn fade_out(track: &mut [f32], fade: f32) {
    let length = samples(fade).max(1);
    for (left, sample) in track.iter_mut().rev().take(length).enumerate() {
        *sample *= ease(left as f32 / length as f32);
    }
}

/// Turns the track down smoothly around each peak above `ceiling`, starting just before it.
pub fn limit(track: &mut [f32], ceiling: f32) {
    limit_under(track, |_, _| ceiling);
}

/// As [`limit`], with a ceiling for each sample, from its index and its value.
pub fn limit_under(track: &mut [f32], ceiling: impl Fn(usize, f32) -> f32) {
    let cut = |(index, sample): (usize, &f32)| (1.0 - ceiling(index, *sample) / sample.abs()).max(0.0);
    let mut cuts: Vec<f32> = track.iter().enumerate().map(cut).collect();
    spread(cuts.iter_mut(), LIMITER_RELEASE);
    spread(cuts.iter_mut().rev(), LIMITER_ATTACK);
    for (sample, cut) in track.iter_mut().zip(cuts) {
        *sample *= 1.0 - cut;
    }
}

/// Removes the offset that limiting leaves in a short sound, without moving its ends from zero.
pub fn centre(track: &mut [f32]) {
    let length = track.len() as f32;
    let offset = track.iter().sum::<f32>() / length;
    for (index, sample) in track.iter_mut().enumerate() {
        *sample -= offset * (1.0 - (2.0 * PI * index as f32 / length).cos());
    }
}

/// Lets each value trail off over those that follow it.
fn spread<'a>(values: impl Iterator<Item = &'a mut f32>, decay: f32) {
    let factor = decay_factor(decay) as f32;
    let mut trail = 0.0;
    for value in values {
        trail = value.max(trail * factor);
        // Dropped far below hearing, before the slow subnormal numbers.
        trail = if trail < 1e-9 { 0.0 } else { trail };
        *value = trail;
    }
}

/// Rises from 0 to 1 as `progress` does, with no corner at either end.
fn ease(progress: f32) -> f32 {
    if progress >= 1.0 { 1.0 } else { 0.5 - 0.5 * (PI * progress).cos() }
}

/// The factor per sample that loses 60 dB in `decay` seconds.
fn decay_factor(decay: f32) -> f64 {
    0.001f64.powf(1.0 / (f64::from(decay) * f64::from(RATE)))
}

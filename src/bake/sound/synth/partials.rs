//! Struck things, as sums of decaying sine waves.

use std::f64::consts::TAU;

use super::{RATE, Tone, ease};

/// Frequency, level and decay time, each relative to the tone's own.
pub type Partial = (f32, f32, f32);

/// A clamped bar rings at 1, 6.27 and 17.55. The next tooth beats slowly against it, and the box adds an octave.
pub const TINE: &[Partial] =
    &[(1.0, 0.8, 1.0), (1.002, 0.2, 0.9), (2.0, 0.07, 0.45), (6.27, 0.2, 0.2), (17.55, 0.07, 0.05)];
/// A free bar rings at 1, 2.76 and 5.4; its resonator adds harmonics.
pub const CELESTA: &[Partial] =
    &[(1.0, 1.0, 1.0), (2.0, 0.12, 0.5), (2.76, 0.08, 0.14), (4.0, 0.05, 0.3), (5.4, 0.04, 0.07)];
/// Close pairs give the warble of a bell that is not quite round.
pub const BELL: &[Partial] = &[
    (0.5, 0.14, 1.0),
    (0.9992, 0.45, 1.0),
    (1.0016, 0.22, 0.9),
    (2.0, 0.16, 0.6),
    (2.997, 0.16, 0.45),
    (3.006, 0.08, 0.4),
    (4.16, 0.09, 0.2),
    (5.43, 0.07, 0.14),
    (6.79, 0.04, 0.1),
    (8.21, 0.025, 0.07),
];
pub const GLASS: &[Partial] =
    &[(1.0, 0.7, 1.0), (1.003, 0.2, 0.8), (2.32, 0.3, 0.5), (4.25, 0.14, 0.28), (6.63, 0.06, 0.15)];
pub const METAL: &[Partial] = &[
    (1.0, 0.5, 1.0),
    (1.59, 0.28, 0.7),
    (2.14, 0.24, 0.6),
    (2.92, 0.18, 0.45),
    (4.06, 0.12, 0.35),
    (5.65, 0.07, 0.25),
];
pub const WOOD: &[Partial] = &[(1.0, 0.9, 1.0), (2.57, 0.3, 0.45), (3.93, 0.2, 0.3), (6.9, 0.08, 0.15)];
/// A flute stop, a second that is slightly sharp and shimmers against it, and the octaves and fifths above.
pub const PIPE: &[Partial] = &[
    (1.0, 0.6, 1.0),
    (1.0025, 0.1, 1.0),
    (2.0, 0.3, 0.8),
    (2.003, 0.08, 0.8),
    (3.0, 0.15, 0.7),
    (4.001, 0.13, 0.6),
    (5.0, 0.03, 0.5),
    (6.002, 0.05, 0.5),
    (8.004, 0.035, 0.4),
];
pub const SINE: &[Partial] = &[(1.0, 1.0, 1.0)];

/// Overtones fade out between these frequencies, so high notes neither sting nor alias.
const TREBLE_FADE: [f32; 2] = [4_000.0, 15_000.0];

pub fn strike(tone: &Tone, partials: &[Partial]) -> Vec<f32> {
    let mut sound = vec![0.0; tone.length()];
    let highest = tone.hertz.max(tone.hertz_at(0));
    let pitch: Vec<f32> = (0..sound.len()).map(|index| tone.hertz_at(index)).collect();
    for &(ratio, level, decay) in partials {
        let [full, silent] = TREBLE_FADE;
        let treble = ease(((silent - highest * ratio) / (silent - full)).max(0.0));
        let level = level * treble * if ratio > 1.5 { tone.brightness } else { 1.0 };
        let mut turns = 0.0f64;
        for (index, envelope) in tone.dying_away(tone.decay * decay).enumerate() {
            sound[index] += ((turns.fract() * TAU) as f32).sin() * level * envelope;
            turns += f64::from(pitch[index] * ratio) / f64::from(RATE);
        }
    }
    sound
}

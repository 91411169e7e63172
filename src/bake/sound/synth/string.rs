//! A plucked string, as a sum of its modes, which keeps it exactly in tune at any pitch.

use std::f32::consts::PI;

use super::Tone;
use super::partials::{self, Partial};

const MODES: u8 = 14;
/// Where the finger is, as a share of the string's length.
const PLUCKED_AT: f32 = 0.22;
/// A stiff string's higher modes are slightly sharp.
const STIFFNESS: f32 = 0.000_08;

pub fn pluck(tone: &Tone) -> Vec<f32> {
    let mode = |number: f32| -> Partial {
        let ratio = number * (1.0 + STIFFNESS * (number * number - 1.0)).sqrt();
        let level = (PI * number * PLUCKED_AT).sin() / number.powf(1.5);
        (ratio, level, number.powf(-0.7))
    };
    let modes: Vec<Partial> = (1..=MODES).map(f32::from).map(mode).collect();
    partials::strike(tone, &modes)
}

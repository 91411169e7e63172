//! Things that sound for as long as they are blown, bowed or rubbed.

use super::partials::{self, Partial};
use super::{Filter, RATE, Tone, ease};

/// A stopped pipe has little of its even harmonics.
pub const REED: &[Partial] = &[
    (1.0, 0.62, 1.0),
    (2.0, 0.04, 0.8),
    (3.0, 0.36, 0.8),
    (4.0, 0.06, 0.6),
    (5.0, 0.2, 0.6),
    (6.0, 0.04, 0.5),
    (7.0, 0.08, 0.4),
    (9.0, 0.025, 0.3),
];
/// Nearly pure, and beating against a second glass.
pub const RUBBED: &[Partial] =
    &[(1.0, 0.75, 1.0), (1.002, 0.16, 1.0), (2.0, 0.13, 0.6), (3.0, 0.07, 0.4), (4.003, 0.02, 0.3)];

const HARMONICS: u8 = 10;
/// A second player, a little sharp and further off.
const DESK_MATE: (f32, f32) = (1.003, 0.3);
/// Seconds in which a brass note opens, and in which it mellows again.
const BLARE: [f32; 2] = [0.07, 0.35];

fn sawtooth(ratio: f32, level: f32) -> impl Iterator<Item = Partial> {
    (1..=HARMONICS).map(f32::from).map(move |number| (ratio * number, level / number, number.powf(-0.3)))
}

pub fn bow(tone: &Tone) -> Vec<f32> {
    let (ratio, level) = DESK_MATE;
    let both: Vec<Partial> = sawtooth(1.0, 0.55).chain(sawtooth(ratio, 0.55 * level).take(5)).collect();
    partials::strike(tone, &both)
}

/// What tells brass from an organ is that its overtones come after its note.
pub fn brass(tone: &Tone) -> Vec<f32> {
    let mut sound = partials::strike(tone, &Vec::from_iter(sawtooth(1.0, 0.65)));
    let mut lips = Filter::new(tone.hertz, 0.9);
    for (index, sample) in sound.iter_mut().enumerate() {
        let [opened, mellowed] = BLARE.map(|time| ease(index as f32 / RATE as f32 / time));
        lips.tune(tone.hertz * (1.2 + tone.brightness * (5.0 * opened - 2.0 * mellowed).max(0.0)));
        *sample = lips.step(*sample).low;
    }
    sound
}

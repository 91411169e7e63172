//! The tune that the game puts together as notes are gathered: each sound once, and a table of when to play it.

use std::fmt::Write;

use super::mixdown::{LEAD, LOUDNESS};
use super::score::Score;
use crate::sound::measure::mean_loudness;
use crate::sound::synth::{self, Tone, Voice};

/// In seconds.
const TOOTH_LENGTH: f32 = 2.4;
/// The peak of a tooth in the comb's file. The pins' gains bring the tune to its loudness.
const TOOTH_GAIN: f32 = 0.4;
const TICK_GAIN: f32 = 0.035;

pub struct MusicBox {
    /// The tick and then the teeth, end to end.
    pub comb: Vec<f32>,
    pub cylinder: String,
}

pub fn build(score: &Score) -> MusicBox {
    let mut keys = Vec::new();
    let mut teeth = vec![tooth(score, &Tone::new(Voice::Wood, 1_250.0, 0.035).render(), TICK_GAIN)];
    let (mut whole, mut pins) = (Vec::new(), Vec::new());
    for played in &score.notes {
        let key = (played.instrument, played.note);
        if !keys.contains(&key) {
            keys.push(key);
            teeth.push(tooth(score, &played.instrument.sound(played.note, 0.0), TOOTH_GAIN));
        }
        let number = 1 + keys.iter().take_while(|other| **other != key).count();
        synth::mix(&mut whole, &teeth[number], played.at, synth::gain(played.level));
        pins.push((played, number));
    }
    let boost = LOUDNESS - mean_loudness(&[whole]);

    let mut cylinder =
        format!("# Baked from source/sound/music/tune.toml.\ntooth_length = {}\nbeats = [\n", teeth[0].len());
    for beat in score.beats.windows(2) {
        let pins: Vec<String> = pins
            .iter()
            .filter(|(played, _)| (beat[0]..beat[1]).contains(&played.at))
            .map(|(played, tooth)| {
                format!("[{}, {tooth}, {:.3}]", synth::samples(played.at), synth::gain(played.level + boost))
            })
            .collect();
        // Writing to a string cannot fail.
        let _ = writeln!(cylinder, "  {{ at = {}, pins = [{}] }},", synth::samples(beat[0]), pins.join(", "));
    }
    MusicBox { comb: teeth.concat(), cylinder: cylinder + "]\n" }
}

fn tooth(score: &Score, sound: &[f32], gain: f32) -> Vec<f32> {
    let mut tooth = Vec::new();
    synth::mix(&mut tooth, sound, LEAD, gain);
    score.room.surround(&mut tooth);
    tooth.resize(synth::samples(TOOTH_LENGTH), 0.0);
    synth::finish(&mut tooth, TOOTH_LENGTH / 2.0);
    tooth
}

//! A score as two channels of sound.

use std::f32::consts::FRAC_PI_4;

use super::score::{Played, Score};
use crate::sound::measure::mean_loudness;
use crate::sound::synth::{self, Room};

/// In dBFS, over a whole piece.
pub const LOUDNESS: f32 = -27.5;
/// In dBFS. The effects leave room for -9, and encoding moves peaks a little.
const CEILING: f32 = -10.0;
/// Seconds of silence before the first note, to hold the smear that encoding gives an attack.
pub const LEAD: f32 = 0.05;
/// Seconds for the last chord to ring, and of them, to fade.
const TAIL: f32 = 2.2;
const FADE: f32 = 1.8;
/// When the room reaches each ear, in seconds. The difference gives it width.
const ROOM_DELAYS: [f32; 2] = [0.012, 0.029];

pub fn stereo(score: &Score) -> [Vec<f32>; 2] {
    let mut channels = dry(&score.notes);
    let echoes = echoes(&channels, score.room);
    for (channel, delay) in channels.iter_mut().zip(ROOM_DELAYS) {
        synth::mix(channel, &echoes, delay, 1.0);
        channel.resize(synth::samples(LEAD + score.end() + TAIL), 0.0);
        synth::finish(channel, FADE);
    }
    let gain = synth::gain(LOUDNESS - mean_loudness(&channels));
    for channel in &mut channels {
        channel.iter_mut().for_each(|sample| *sample *= gain);
        synth::limit(channel, synth::gain(CEILING));
    }
    channels
}

fn dry(notes: &[Played]) -> [Vec<f32>; 2] {
    let mut channels = [Vec::new(), Vec::new()];
    let mut sounds = Vec::new();
    for &Played { instrument, note, at, held, level } in notes {
        let key = (instrument, note, instrument.sustain(held));
        let known = sounds.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
            sounds.push((key, instrument.sound(note, key.2)));
            sounds.len() - 1
        });
        let sound = instrument.damp(&sounds[known].1, held);
        let (right, left) = ((instrument.pan + 1.0) * FRAC_PI_4).sin_cos();
        for (channel, share) in channels.iter_mut().zip([left, right]) {
            synth::mix(channel, &sound, LEAD + at, share * synth::gain(level));
        }
    }
    channels
}

fn echoes([left, right]: &[Vec<f32>; 2], room: Room) -> Vec<f32> {
    let middle: Vec<f32> = left.iter().zip(right).map(|(left, right)| 0.5 * (left + right)).collect();
    let mut echoes = middle.clone();
    room.surround(&mut echoes);
    synth::mix(&mut echoes, &middle, 0.0, -1.0);
    echoes
}

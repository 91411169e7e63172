//! Scores as sound: a piece in two channels, and each of its layers in one.

use std::f32::consts::FRAC_PI_4;

use super::score::{Played, Score};
use crate::sound::measure::mean_loudness;
use crate::sound::synth::{self, Room};

/// In dBFS, over a whole piece. One with layers is this loud with the first of them.
pub const LOUDNESS: f32 = -27.5;
/// In dBFS. The effects leave room for -9, and encoding moves peaks a little.
const CEILING: f32 = -10.0;
const LAYER_CEILING: f32 = -18.0;
/// Seconds of silence before the first note, to hold the smear that encoding gives an attack.
pub const LEAD: f32 = 0.05;
/// The same, in a piece with layers, to which the game can add nothing. It also holds the buffer that quad-snd
/// misplaces at each wrap, and is taken from the last beat.
const LOOP_LEAD: f32 = 0.125;
/// Seconds in which such a piece, and a layer, fade before their wraps.
const LOOP_FADES: [f32; 2] = [0.3, 0.1];
/// Seconds for the last chord to ring, and of them, to fade.
const TAIL: f32 = 2.2;
const FADE: f32 = 1.8;
/// When the room reaches each ear, in seconds. The difference gives it width.
const ROOM_DELAYS: [f32; 2] = [0.012, 0.029];

pub type Channels = Vec<Vec<f32>>;

/// One for each score. However many layers are heard, and at whatever volume, the sum keeps under the ceiling.
pub fn mix(scores: &[Score]) -> Vec<Channels> {
    let mut stems = Vec::from_iter(scores.iter().enumerate().map(|(layer, score)| played(score, layer > 0)));
    let gain = synth::gain(LOUDNESS - mean_loudness(&together(&stems[..stems.len().min(2)])));
    stems.iter_mut().flatten().flatten().for_each(|sample| *sample *= gain);
    let (piece, layers) = stems.split_at_mut(1);
    layers.iter_mut().flatten().for_each(|layer| synth::limit(layer, synth::gain(LAYER_CEILING)));
    let ceiling = synth::gain(CEILING);
    let room_left = |at: usize, sample: f32| {
        let adding = |layer: &Vec<f32>| (layer[at % layer.len()] * sample.signum()).max(0.0);
        ceiling - layers.iter().flatten().map(adding).sum::<f32>()
    };
    piece[0].iter_mut().for_each(|channel| synth::limit_under(channel, room_left));
    stems
}

/// A piece with the layers that follow it, each repeated.
pub fn together(stems: &[impl AsRef<[Vec<f32>]>]) -> Channels {
    let mut sum = stems[0].as_ref().to_vec();
    for layer in &stems[1..] {
        for channel in &mut sum {
            channel.iter_mut().zip(layer.as_ref()[0].iter().cycle()).for_each(|(sum, sample)| *sum += sample);
        }
    }
    sum
}

/// Seconds before the first beat.
pub fn lead(score: &Score) -> f32 {
    if score.loop_frames.is_some() { LOOP_LEAD } else { LEAD }
}

/// At no particular level.
pub fn played(score: &Score, is_layer: bool) -> Channels {
    let sides = dry(&score.notes, lead(score));
    let echoes = echoes(&sides, score.room);
    let mut channels = if is_layer { vec![middle(&sides)] } else { sides.into() };
    for (channel, delay) in channels.iter_mut().zip(ROOM_DELAYS) {
        synth::mix(channel, &echoes, delay, 1.0);
        channel.resize(score.loop_frames.unwrap_or(synth::samples(LEAD + score.end() + TAIL)), 0.0);
        synth::finish(channel, score.loop_frames.map_or(FADE, |_| LOOP_FADES[usize::from(is_layer)]));
    }
    channels
}

fn dry(notes: &[Played], lead: f32) -> [Vec<f32>; 2] {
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
            synth::mix(channel, &sound, lead + at, share * synth::gain(level));
        }
    }
    channels
}

fn middle([left, right]: &[Vec<f32>; 2]) -> Vec<f32> {
    left.iter().zip(right).map(|(left, right)| 0.5 * (left + right)).collect()
}

fn echoes(sides: &[Vec<f32>; 2], room: Room) -> Vec<f32> {
    let middle = middle(sides);
    let mut echoes = middle.clone();
    room.surround(&mut echoes);
    synth::mix(&mut echoes, &middle, 0.0, -1.0);
    echoes
}

//! One table of `effects.toml`, whose opening comment explains the fields.

use serde::Deserialize;

use crate::sound::measure::{decibels, loudness, peak};
use crate::sound::synth::{self, Note, Room, Tone, Voice};
use crate::sound::within;

/// In dBFS. Four effects at this peak and music at -9 dBFS add up to less than -1 dBFS.
const CEILING: f32 = -17.5;
/// In decibels. Any more would blunt a strike.
const MOST_LIMITING: f32 = 6.0;
const LEVELLING_ROUNDS: usize = 8;
/// D, E, F#, A and B, in semitones above C: they agree with any chord in D major or B minor.
const SCALE: [i32; 5] = [2, 4, 6, 9, 11];
/// How far a pitch given in hertz moves for each step of a take, in semitones.
const UNTUNED_STEP: f32 = 1.5;
const ROOM_DECAY: f32 = 0.8;
/// The share of an effect's length over which it fades out.
const FADE: f32 = 0.35;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    loudness: f32,
    length: f32,
    #[serde(default)]
    room: f32,
    takes: Option<Vec<i8>>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layer {
    voice: Voice,
    pitch: Pitches,
    decay: f32,
    #[serde(default)]
    level: f32,
    #[serde(default)]
    at: f32,
    #[serde(default)]
    every: f32,
    #[serde(default)]
    swell: f32,
    /// Semitones, then seconds.
    #[serde(default)]
    slide: [f32; 2],
    attack: Option<f32>,
    brightness: Option<f32>,
    q: Option<f32>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Pitches(Vec<Pitch>);

#[derive(Clone, Copy)]
enum Pitch {
    /// Steps of [`SCALE`] above the lowest D.
    Degree(i32),
    Hertz(f32),
}

impl TryFrom<String> for Pitches {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.split_whitespace().map(Pitch::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl Pitch {
    fn parse(word: &str) -> Result<Self, String> {
        if let Ok(hertz) = word.parse() {
            return within("pitch", hertz, 20.0..=12_000.0).map(Self::Hertz);
        }
        let Note(number) = word.parse()?;
        let step = SCALE.iter().position(|semitone| *semitone == number % 12);
        let step = step.ok_or_else(|| format!("{word} would clash with the music; use D, E, F#, A or B"))?;
        Ok(Self::Degree(number / 12 * SCALE.len() as i32 + step as i32))
    }

    fn hertz(self, steps_up: i8) -> f32 {
        match self {
            Self::Hertz(hertz) => hertz * synth::interval(UNTUNED_STEP * f32::from(steps_up)),
            Self::Degree(degree) => {
                let (degree, steps) = (degree + i32::from(steps_up), SCALE.len() as i32);
                Note(12 * degree.div_euclid(steps) + SCALE[degree.rem_euclid(steps) as usize]).hertz()
            }
        }
    }
}

impl Layer {
    fn add_to(&self, track: &mut Vec<f32>, steps_up: i8, seed: u64) -> Result<(), String> {
        let plain = Tone::new(self.voice, 0.0, within("decay", self.decay, 0.002..=10.0)?);
        let shaped = Tone {
            slide_from: within("slide", self.slide[0], -48.0..=48.0)?,
            slide: within("slide", self.slide[1], 0.0..=5.0)?,
            attack: within("attack", self.attack.unwrap_or(plain.attack), 0.0005..=5.0)?,
            brightness: within("brightness", self.brightness.unwrap_or(plain.brightness), 0.0..=4.0)?,
            q: within("q", self.q.unwrap_or(plain.q), 0.3..=50.0)?,
            ..plain
        };
        let (at, every) = (within("at", self.at, 0.0..=5.0)?, within("every", self.every, 0.0..=5.0)?);
        let level = within("level", self.level, -60.0..=20.0)?;
        let swell = within("swell", self.swell, -20.0..=20.0)?;
        for (index, pitch) in self.pitch.0.iter().enumerate() {
            let tone = Tone { hertz: pitch.hertz(steps_up), seed: seed + index as u64, ..shaped };
            let strikes = index as f32;
            synth::mix(track, &tone.render(), at + every * strikes, synth::gain(level + swell * strikes));
        }
        Ok(())
    }
}

impl Recipe {
    /// One sound for each take.
    pub fn render(&self) -> Result<Vec<Vec<f32>>, String> {
        self.takes.as_deref().unwrap_or(&[0]).iter().map(|steps_up| self.render_take(*steps_up)).collect()
    }

    fn render_take(&self, steps_up: i8) -> Result<Vec<f32>, String> {
        within("takes", f32::from(steps_up), -10.0..=10.0)?;
        let mut track = Vec::new();
        for (number, layer) in (1..).zip(&self.layers) {
            // Each take and each layer has its own noise.
            let seed = u64::from(steps_up.cast_unsigned()) << 32 | number << 16;
            layer.add_to(&mut track, steps_up, seed).map_err(|error| format!("layer {number}: {error}"))?;
        }
        Room { decay: ROOM_DECAY, wet: within("room", self.room, 0.0..=1.0)? }.surround(&mut track);
        track.resize(synth::samples(within("length", self.length, 0.02..=5.0)?), 0.0);
        synth::finish(&mut track, FADE * self.length);
        if peak(&track) == 0.0 {
            return Err("it is silent; add a layer that starts within its `length`".into());
        }

        level(&track, within("loudness", self.loudness, -60.0..=0.0)?)
    }
}

/// Brings a sound to a loudness with its peaks under the ceiling.
fn level(sound: &[f32], wanted: f32) -> Result<Vec<f32>, String> {
    let mut boost = 0.0;
    let mut levelled = sound.to_vec();
    // Limiting takes some loudness away, which the next round makes up.
    for _ in 0..LEVELLING_ROUNDS {
        boost += wanted - loudness(&levelled);
        let gain = synth::gain(boost);
        levelled = sound.iter().map(|sample| sample * gain).collect();
        synth::limit(&mut levelled, synth::gain(CEILING));
    }
    let excess = decibels(peak(sound)) + boost - CEILING;
    if excess > MOST_LIMITING {
        return Err(format!("it peaks {excess:.1} dB over the {CEILING} dBFS ceiling; lower its `loudness`"));
    }
    synth::centre(&mut levelled);
    Ok(levelled)
}

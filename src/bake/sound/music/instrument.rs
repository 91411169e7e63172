//! How each instrument of the book sounds a note.

use serde::Deserialize;

use crate::sound::synth::{self, Note, Tone, Voice};
use crate::sound::within;

/// The pitch at which an instrument's `decay` is given. Lower notes ring longer.
const REFERENCE_HERTZ: f32 = 440.0;
/// The seconds that a note takes to reach its pitch, if it starts away from it.
const SLIDE: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    voice: Voice,
    decay: f32,
    attack: f32,
    brightness: f32,
    pub pan: f32,
    damper: Option<f32>,
    pub hertz: Option<f32>,
    #[serde(default)]
    vibrato: f32,
    #[serde(default)]
    slide_from: f32,
}

impl Instrument {
    pub fn check(&self) -> Result<(), String> {
        within("decay", self.decay, 0.002..=10.0)?;
        within("attack", self.attack, 0.0005..=5.0)?;
        within("brightness", self.brightness, 0.0..=4.0)?;
        within("pan", self.pan, -1.0..=1.0)?;
        within("vibrato", self.vibrato, 0.0..=1.0)?;
        within("slide_from", self.slide_from, -24.0..=24.0)?;
        self.damper.map(|time| within("damper", time, 0.01..=5.0)).transpose()?;
        self.hertz.map(|hertz| within("hertz", hertz, 20.0..=12_000.0)).transpose()?;
        Ok(())
    }

    /// How long a note sounds at full strength, in whole hundredths of a second so that notes can be reused.
    pub fn sustain(&self, held: f32) -> f32 {
        if self.voice.sustains() { ((held - self.attack).max(0.0) * 100.0).floor() / 100.0 } else { 0.0 }
    }

    pub fn sound(&self, note: Note, sustain: f32) -> Vec<f32> {
        let hertz = self.hertz.unwrap_or(note.hertz());
        let decay = self.decay * (REFERENCE_HERTZ / hertz).powf(0.3);
        Tone {
            attack: self.attack,
            hold: sustain,
            vibrato: self.vibrato,
            slide_from: self.slide_from,
            slide: SLIDE,
            brightness: self.brightness,
            ..Tone::new(self.voice, hertz, decay)
        }
        .render()
    }

    /// A note's sound, stopped after `held` seconds if there is a damper.
    pub fn damp(&self, sound: &[f32], held: f32) -> Vec<f32> {
        let Some(damper) = self.damper else { return sound.to_vec() };
        let mut damped = sound[..sound.len().min(synth::samples(held + damper))].to_vec();
        if damped.len() < sound.len() {
            synth::fade_out(&mut damped, damper);
        }
        damped
    }
}

//! One sounding of one voice: its pitch, slide and envelope.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::{RATE, ease, held, interval, noise, partials, samples, string};

const VIBRATO_HERTZ: f32 = 5.5;
/// Seconds. A player lets a note settle first.
const VIBRATO_ONSET: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voice {
    /// A tooth of a music box's comb.
    Tine,
    /// A felted metal bar: rounder than a tine.
    Celesta,
    /// A handbell, whose partials all agree with its note.
    Bell,
    /// Thin ice, or a wine glass.
    Glass,
    /// A small untuned plate.
    Metal,
    /// A wooden bar or block.
    Wood,
    Sine,
    /// A plucked string.
    Pluck,
    /// A rank of organ pipes.
    Pipe,
    /// A clarinet.
    Reed,
    /// A desk of two bowed strings.
    Bow,
    Brass,
    /// A wet finger on a glass.
    Rubbed,
    /// Noise in a band around the pitch.
    Air,
    /// Scattered grains in a band around the pitch: snow, grit, splinters.
    Crunch,
}

impl Voice {
    /// Whether it sounds for as long as its note is held.
    pub const fn sustains(self) -> bool {
        matches!(self, Self::Pipe | Self::Reed | Self::Bow | Self::Brass | Self::Rubbed)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub voice: Voice,
    pub hertz: f32,
    /// Starts this many semitones away and slides to `hertz`...
    pub slide_from: f32,
    /// ...arriving after this time.
    pub slide: f32,
    /// Semitones either way, after the slide.
    pub vibrato: f32,
    pub attack: f32,
    /// The time at full level after the attack.
    pub hold: f32,
    /// The time to fall by 60 dB, where the tone ends.
    pub decay: f32,
    /// Scales the overtones of a pitched voice; 1 is natural.
    pub brightness: f32,
    /// How narrow the band of a noise voice is.
    pub q: f32,
    pub seed: u64,
}

impl Tone {
    /// A plain strike.
    pub const fn new(voice: Voice, hertz: f32, decay: f32) -> Self {
        Self {
            voice,
            hertz,
            slide_from: 0.0,
            slide: 0.0,
            vibrato: 0.0,
            attack: 0.0015,
            hold: 0.0,
            decay,
            brightness: 1.0,
            q: 1.0,
            seed: 0,
        }
    }

    /// Samples that start and end at zero, with peaks of roughly 1.
    pub fn render(&self) -> Vec<f32> {
        let mut sound = match self.voice {
            Voice::Tine => partials::strike(self, partials::TINE),
            Voice::Celesta => partials::strike(self, partials::CELESTA),
            Voice::Bell => partials::strike(self, partials::BELL),
            Voice::Glass => partials::strike(self, partials::GLASS),
            Voice::Metal => partials::strike(self, partials::METAL),
            Voice::Wood => partials::strike(self, partials::WOOD),
            Voice::Sine => partials::strike(self, partials::SINE),
            Voice::Pluck => string::pluck(self),
            Voice::Pipe => partials::strike(self, partials::PIPE),
            Voice::Reed => partials::strike(self, held::REED),
            Voice::Bow => held::bow(self),
            Voice::Brass => held::brass(self),
            Voice::Rubbed => partials::strike(self, held::RUBBED),
            Voice::Air => noise::air(self),
            Voice::Crunch => noise::crunch(self),
        };
        let attack = samples(self.attack).max(1) as f32;
        let release = samples(0.1 * self.decay).max(1) as f32;
        let last = sound.len().saturating_sub(1);
        for (index, sample) in sound.iter_mut().enumerate() {
            *sample *= ease(index as f32 / attack) * ease((last - index) as f32 / release);
        }
        sound
    }

    pub(super) fn length(&self) -> usize {
        samples(self.attack + self.hold + self.decay)
    }

    /// The frequency at a sample. A slide is quick at first, so that most of the tone is in tune.
    pub(super) fn hertz_at(&self, index: usize) -> f32 {
        let time = index as f32 / RATE as f32;
        if time < self.slide {
            self.hertz * interval(self.slide_from * (1.0 - time / self.slide).powi(2))
        } else if self.vibrato > 0.0 {
            self.hertz
                * interval(self.vibrato * ease(time / VIBRATO_ONSET) * (TAU * VIBRATO_HERTZ * time).sin())
        } else {
            self.hertz
        }
    }

    /// A level for each sample: held through the attack and the hold, then losing 60 dB in `decay` seconds.
    pub(super) fn dying_away(&self, decay: f32) -> impl Iterator<Item = f32> {
        let factor = super::decay_factor(decay);
        let tail = std::iter::successors(Some(1.0), move |level| Some(level * factor));
        // Cut off far below hearing, before the slow subnormal numbers.
        let tail = tail.take_while(|level| *level > 1e-7).map(|level| level as f32);
        std::iter::repeat_n(1.0, samples(self.attack + self.hold)).chain(tail).take(self.length())
    }
}

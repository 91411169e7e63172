//! What reaches the player besides the picture of the level: sound, a passing message, and rumble.

use std::fmt::Display;

use crate::audio::{Audio, Volumes};
use crate::sim::{Event, HARD_LANDING_SPEED};
use crate::store::{Knob, Settings};
use crate::text::letters_in;

/// A message stays for this long, and two ticks more for each letter.
const MESSAGE_TICKS: u32 = 120;

pub struct Feedback {
    pub audio: Audio,
    /// With the ticks that it has left.
    message: Option<(String, u32)>,
    /// The strength of a rumble that has yet to be given.
    pub rumble: Option<f32>,
    /// The notes that the music box was last asked to play.
    tune: Option<Vec<bool>>,
}

impl Feedback {
    pub fn new(audio: Audio, settings: &Settings) -> Self {
        let feedback = Self { audio, message: None, rumble: None, tune: None };
        feedback.set_volumes(settings);
        feedback
    }

    pub fn set_volumes(&self, settings: &Settings) {
        let [master, music, effects] =
            [Knob::MasterVolume, Knob::MusicVolume, Knob::EffectsVolume].map(|knob| settings.share(knob));
        self.audio.set_volumes(Volumes { master, music, effects });
    }

    /// A tune that has been asked for is played once, however long it stays wanted.
    pub fn set_tune(&mut self, tune: Option<Vec<bool>>) {
        if tune != self.tune {
            tune.as_ref().map_or_else(|| self.audio.stop_tune(), |gathered| self.audio.play_tune(gathered));
            self.tune = tune;
        }
    }

    /// Shows a message for a while, without stopping play.
    pub fn show(&mut self, words: impl Display) {
        let words = words.to_string();
        let ticks = MESSAGE_TICKS + 2 * letters_in(&words).min(300) as u32;
        self.message = Some((words, ticks));
    }

    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|(words, _)| words.as_str())
    }

    pub fn tick(&mut self) {
        self.message = self.message.take().and_then(|(words, left)| Some((words, left.checked_sub(1)?)));
    }

    pub fn feel(&mut self, events: &[Event]) {
        let strengths = events.iter().filter_map(|event| match event {
            Event::Death | Event::Strike(_) | Event::Beaten(_) => Some(1.0),
            Event::Break(_) | Event::Spring(_) | Event::Bounce(_) | Event::Bump(_) => Some(0.5),
            Event::Land { speed } if *speed >= HARD_LANDING_SPEED => Some(0.35),
            _ => None,
        });
        self.rumble = strengths.chain(self.rumble).reduce(f32::max);
    }
}

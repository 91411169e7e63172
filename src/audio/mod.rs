//! Events in, sound out. No call here blocks or fails: with no sound device the game plays silently.

mod cues;
mod device;
mod effect;
mod music;
mod rotation;
mod wav;
mod worker;

use std::cell::Cell;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

pub use effect::Effect;
pub use music::Music;

use crate::sim::Event;
use music::Request;
use worker::Command;

/// The positions of the volume sliders, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub effects: f32,
}

impl Volumes {
    /// The amplitude of one slider under the master. Squared, so that equal steps sound about equal.
    fn gain(self, slider: f32) -> f32 {
        let bounded = |position: f32| if position > 0.0 { position.min(1.0) } else { 0.0 };
        (bounded(self.master) * bounded(slider)).powi(2)
    }
}

pub struct Audio {
    commands: Sender<Command>,
    music: Sender<Request>,
    is_prepared: Cell<bool>,
}

impl Audio {
    /// Opens the device in the background, at full volume. If there is none, says so once on standard error.
    ///
    /// This adds to the panic hook: a hook set afterwards must pass panics on to the one it replaces.
    pub fn start() -> Self {
        let (commands, inbox) = mpsc::channel();
        let (music, requests) = mpsc::channel();
        let work = move || worker::run(&inbox, music::Player::new(requests));
        if thread::Builder::new().name("audio".into()).spawn(work).is_err() {
            device::announce_silence();
        }
        Self { commands, music, is_prepared: Cell::default() }
    }

    #[cfg(test)]
    pub fn silent() -> Self {
        Self { commands: mpsc::channel().0, music: mpsc::channel().0, is_prepared: Cell::default() }
    }

    /// Plays what the events of one tick call for.
    pub fn hear(&self, events: &[Event]) {
        for effect in cues::effects(events) {
            self.play(effect);
        }
    }

    pub fn play(&self, effect: Effect) {
        self.send(Command::Play(effect, Instant::now()));
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.send(Command::SetGain(volumes.gain(volumes.effects)));
        self.request(Request::Gain(volumes.gain(volumes.music)));
    }

    /// Fades into this piece and loops it. Asking for the same one again does nothing.
    pub fn set_music(&self, track: Option<Music>) {
        // Away from the title, play is near.
        if track != Some(Music::Title) && !self.is_prepared.replace(true) {
            self.send(Command::Prepare);
        }
        self.request(Request::Piece(track));
    }

    /// Lowers the music, as under the pause menu.
    pub fn duck(&self, ducked: bool) {
        self.request(Request::Duck(ducked));
    }

    /// Plays the tune once on the lone music box, ticking where a note is not gathered. The piece waits until
    /// it ends or is stopped. Asking for the same notes while they play does nothing.
    pub fn play_tune(&self, gathered: &[bool]) {
        self.request(Request::Tune(Some(gathered.to_vec())));
    }

    pub fn stop_tune(&self) {
        self.request(Request::Tune(None));
    }

    fn request(&self, request: Request) {
        let _ = self.music.send(request);
    }

    fn send(&self, command: Command) {
        // The worker has left if there is no device.
        let _ = self.commands.send(command);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_multiply_and_never_amplify() {
        let gain = |master, slider| Volumes { master, music: 1.0, effects: 1.0 }.gain(slider);
        assert_eq!(gain(1.0, 1.0), 1.0);
        assert_eq!(gain(0.5, 0.5), 0.0625);
        assert_eq!(gain(0.0, 1.0), 0.0);
        assert_eq!(gain(9.0, f32::INFINITY), 1.0);
        assert_eq!(gain(-1.0, 1.0), 0.0);
        assert_eq!(gain(1.0, f32::NAN), 0.0);
    }
}

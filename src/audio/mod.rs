//! Events in, sound out. No call here blocks or fails: with no sound device the game plays silently.

mod bank;
mod cues;
mod effect;
mod music;
mod rotation;
#[cfg(not(target_family = "wasm"))]
mod soundtrack;
mod wav;

use std::cell::{Cell, RefCell};

pub use cues::{Cue, cues_of_tick};
pub use effect::Effect;
pub use music::{Music, layers_for};
#[cfg(not(target_family = "wasm"))]
pub use soundtrack::Soundtrack;

use crate::platform::sound::Speaker;
use bank::Bank;
use music::{Player, Request};

/// Only these are held at first, which keeps 12 MB out of the title screen.
const MENU_EFFECTS: [Effect; 4] =
    [Effect::MenuMove, Effect::MenuConfirm, Effect::MenuBack, Effect::MenuRefuse];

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
    speaker: Speaker,
    effects: RefCell<Bank>,
    music: RefCell<Player>,
    has_left_title: Cell<bool>,
}

impl Audio {
    /// At full volume. See [`Speaker::open`].
    pub fn start() -> Self {
        let audio = Self::through(Speaker::open());
        audio.effects.borrow_mut().load(&audio.speaker, &MENU_EFFECTS);
        audio
    }

    #[cfg(test)]
    pub fn silent() -> Self {
        Self::through(Speaker::silent())
    }

    fn through(speaker: Speaker) -> Self {
        Self {
            speaker,
            effects: Bank::new().into(),
            music: Player::new().into(),
            has_left_title: false.into(),
        }
    }

    pub fn hear(&self, cue: Cue) {
        if !self.speaker.is_silent() {
            self.effects.borrow_mut().play(&self.speaker, cue);
        }
    }

    pub fn play(&self, effect: Effect) {
        self.hear(Cue { effect, take: None });
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.effects.borrow_mut().gain = volumes.gain(volumes.effects);
        self.request(Request::Gain(volumes.gain(volumes.music)));
    }

    /// Fades into this piece and loops it. Call it at every frame: that is what moves the music on.
    pub fn set_music(&self, track: Option<Music>) {
        if self.speaker.is_silent() {
            return;
        }
        // Away from the title, play is near.
        if track != Some(Music::Title) && !self.has_left_title.replace(true) {
            self.effects.borrow_mut().load(&self.speaker, Effect::ALL);
        }
        self.effects.borrow_mut().load_arrivals(&self.speaker);
        self.request(Request::Piece(track));
        self.music.borrow_mut().step(&self.speaker);
    }

    /// Brings in this many of the piece's layers, and lets the others go.
    pub fn set_layers(&self, count: usize) {
        self.request(Request::Layers(count));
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
        self.music.borrow_mut().wishes.grant(request);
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

    /// Runs itself in a child process whose ALSA knows of no device, to see all that is printed there.
    #[cfg(target_os = "linux")]
    #[test]
    fn with_no_device_there_is_one_notice_and_nothing_else() {
        use std::time::{Duration, Instant};
        use std::{env, process, thread};

        const IN_CHILD: &str = "DOUBLE_AXEL_TEST_WITHOUT_SOUND";
        if env::var_os(IN_CHILD).is_some() {
            let (audio, start) = (Audio::start(), Instant::now());
            while !audio.speaker.is_silent() {
                assert!(start.elapsed() < Duration::from_secs(150), "the device was never missed");
                audio.set_music(Some(Music::Title));
                audio.play(Effect::Jump);
                thread::yield_now();
            }
            return;
        }
        let child = process::Command::new(env::current_exe().unwrap())
            .args(["--nocapture", "--exact", thread::current().name().unwrap()])
            .envs([(IN_CHILD, "1"), ("ALSA_CONFIG_PATH", "/dev/null")])
            .output()
            .unwrap();
        assert!(child.status.success());
        assert_eq!(String::from_utf8_lossy(&child.stderr), "No sound device was found; playing silently.\n");
        assert!(!String::from_utf8_lossy(&child.stdout).contains("Audio thread died"));
    }
}

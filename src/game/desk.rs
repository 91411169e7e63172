//! What every part of the running game has to hand: the store, the sound, the controls, and a way to
//! tell the player something.

use std::fmt::Display;

use super::devices::Controls;
use crate::analysis::lab::Bench;
use crate::audio::{Audio, Volumes};
use crate::level::Pack;
use crate::menu::{Context, Playing};
use crate::platform::Device;
use crate::sim::{Event, HARD_LANDING_SPEED};
use crate::store::{Knob, Progress, Store, Stored};
use crate::timing::Timing;
use crate::view::Looks;

/// A message stays for this long, and two ticks more for each letter.
const MESSAGE_TICKS: u32 = 120;

pub struct Desk {
    pub store: Store,
    pub audio: Audio,
    pub controls: Controls,
    pub slot: usize,
    pub lab: Bench,
    pub timing: Timing,
    /// With the ticks that it has left.
    pub message: Option<(String, u32)>,
    /// The strength of a rumble that the gamepad has yet to give.
    pub rumble: Option<f32>,
}

impl Desk {
    pub fn new(store: Store, audio: Audio) -> Self {
        let desk = Self {
            store,
            audio,
            controls: Controls::default(),
            slot: 0,
            lab: Bench::default(),
            timing: Timing::default(),
            message: None,
            rumble: None,
        };
        desk.apply_volumes();
        desk
    }

    pub fn apply_volumes(&self) {
        let [master, music, effects] = [Knob::MasterVolume, Knob::MusicVolume, Knob::EffectsVolume]
            .map(|knob| self.store.settings.share(knob));
        self.audio.set_volumes(Volumes { master, music, effects });
    }

    pub fn save(&mut self, pack: &Pack) -> &mut Stored<Progress> {
        if pack.is_campaign() { &mut self.store.slots[self.slot] } else { &mut self.store.custom }
    }

    pub fn context<'a>(&'a self, playing: Option<Playing<'a>>) -> Context<'a> {
        Context {
            store: &self.store,
            lab: &self.lab,
            slot: self.slot,
            device: self.controls.device.unwrap_or_default(),
            playing,
        }
    }

    pub fn looks(&self) -> Looks {
        let settings = &self.store.settings;
        Looks {
            shake: [0.0, 0.4, 1.0][usize::from(settings.get(Knob::Shake))],
            head_bob: settings.is_on(Knob::HeadBob),
            afterimages: settings.is_on(Knob::Afterimages),
            flashes: settings.is_on(Knob::Flashes),
            high_contrast: settings.is_on(Knob::HighContrast),
            ghostly: false,
        }
    }

    /// Shows a message for a while, without stopping play.
    pub fn show(&mut self, words: impl Display) {
        let words = words.to_string();
        self.message = Some((words.clone(), MESSAGE_TICKS + 2 * words.len().min(300) as u32));
    }

    pub fn feel(&mut self, events: &[Event]) {
        let strengths = events.iter().filter_map(|event| match event {
            Event::Death => Some(1.0),
            Event::Break(_) | Event::Spring(_) | Event::Bounce(_) => Some(0.5),
            Event::Land { speed } if *speed >= HARD_LANDING_SPEED => Some(0.35),
            _ => None,
        });
        if self.controls.device == Some(Device::Gamepad) && self.store.settings.is_on(Knob::Rumble) {
            self.rumble = strengths.chain(self.rumble).reduce(f32::max);
        }
    }
}

//! The effects that are loaded, and the playing of them.

use super::rotation::Rotation;
use super::wav::unpacked;
use super::{Cue, Effect};
use crate::platform::ClipState;
use crate::platform::clock::Instant;
use crate::platform::sound::{Clip, Speaker};

pub struct Bank {
    /// By effect. One that is not loaded has no takes.
    effects: Vec<(Vec<Clip>, Rotation)>,
    /// Those to load as soon as their files are here.
    awaited: Vec<Effect>,
    pub gain: f32,
}

impl Bank {
    pub fn new() -> Self {
        Self {
            effects: Effect::ALL.iter().map(|_| Default::default()).collect(),
            awaited: Vec::new(),
            gain: 1.0,
        }
    }

    /// Those that are loaded already are left alone.
    pub fn load(&mut self, speaker: &Speaker, effects: &[Effect]) {
        for effect in effects {
            let (takes, _) = &mut self.effects[*effect as usize];
            if takes.is_empty() || takes.iter().any(|take| take.state() == ClipState::Lost) {
                if effect.has_arrived() {
                    *takes = effect.takes().map(|file| speaker.load_effect(move || unpacked(file))).collect();
                } else if !self.awaited.contains(effect) {
                    self.awaited.push(*effect);
                }
            }
        }
    }

    /// Once a frame. One at a time, since a page unpacks them on the frame's own thread.
    pub fn load_arrivals(&mut self, speaker: &Speaker) {
        let arrived = self.awaited.extract_if(.., |effect| effect.has_arrived()).next();
        self.load(speaker, arrived.as_slice());
    }

    pub fn play(&mut self, speaker: &Speaker, Cue { effect, take }: Cue) {
        self.load(speaker, &[effect]);
        let (takes, rotation) = &mut self.effects[effect as usize];
        if let Some(take) = rotation.next(takes, take, Instant::now()) {
            speaker.play(take, self.gain, false);
        }
    }
}

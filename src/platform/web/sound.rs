//! Sound output through quad-snd and Web Audio: load a clip, play it, set its volume, and drop it.

use std::borrow::Cow;
use std::rc::Rc;
use std::time::Duration;

use hound::WavReader;
use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::platform::{ClipState, RATE};

/// A loop wraps exactly here, and needs no silence before it.
pub const BUFFER_FRAMES: usize = 0;
pub const MIXER_DELAY: Duration = Duration::from_millis(100);

pub struct Speaker(Rc<AudioContext>);

pub struct Clip {
    context: Rc<AudioContext>,
    /// None if its file is damaged.
    sound: Option<(Sound, Duration)>,
}

impl Speaker {
    /// It is heard from the first press or touch on.
    pub fn open() -> Self {
        Self(Rc::new(AudioContext::new()))
    }

    pub fn is_silent(&self) -> bool {
        false
    }

    pub fn load(&self, wav: Cow<'static, [u8]>) -> Clip {
        let length =
            WavReader::new(&*wav).ok().map(|file| Duration::from_secs(file.duration().into()) / RATE);
        Clip { context: self.0.clone(), sound: length.map(|length| (Sound::load(&self.0, &wav), length)) }
    }

    pub fn load_effect(&self, wav: impl FnOnce() -> Cow<'static, [u8]>) -> Clip {
        self.load(wav())
    }

    /// A clip that the browser is still decoding is passed over.
    pub fn play(&self, clip: &Clip, volume: f32, looped: bool) {
        if let Some((sound, _)) = clip.sound.as_ref().filter(|(sound, _)| sound.is_loaded()) {
            sound.play(&self.0, PlaySoundParams { looped, volume });
        }
    }
}

impl Clip {
    pub fn state(&self) -> ClipState {
        match &self.sound {
            Some((sound, length)) if sound.is_loaded() => ClipState::Ready { length: *length },
            Some(_) => ClipState::Loading,
            None => ClipState::Unplayable,
        }
    }

    pub fn set_volume(&self, volume: f32) {
        self.sound.iter().for_each(|(sound, _)| sound.set_volume(&self.context, volume));
    }
}

impl Drop for Clip {
    fn drop(&mut self) {
        self.sound.iter().for_each(|(sound, _)| sound.delete(&self.context));
    }
}

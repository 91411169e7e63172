//! Sound output: load a clip, play it, set its volume, and drop it. No call blocks or fails.

mod device;
#[cfg(target_os = "linux")]
mod direct;
mod log;
mod outputs;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::Worker;
use crate::platform::ClipState;
use log::log;
use outputs::{Loading, Outputs, Playable, Role};

/// How many frames are mixed at a time.
pub const BUFFER_FRAMES: usize = 4_096;
/// Just over one buffer: by then the mixer has obeyed.
pub const MIXER_DELAY: Duration = Duration::from_millis(100);

pub struct Speaker {
    /// Opens the device and loads clips, which are both slow.
    loader: Option<Worker<Job, ()>>,
}

/// Dropping it stops it, and frees its memory within [`MIXER_DELAY`].
pub struct Clip(Arc<OnceLock<Loading>>);

enum Job {
    Load(Clip, Cow<'static, [u8]>),
    LoadEffect(Clip, Box<dyn FnOnce() -> Cow<'static, [u8]> + Send>),
    Play { clip: Clip, volume: f32, looped: bool },
}

impl Speaker {
    /// If there proves to be no device, it says so once on standard error.
    ///
    /// This adds to the panic hook: a hook set afterwards must pass panics on to the one it replaces.
    pub fn open() -> Self {
        let mut outputs = Outputs::default();
        let loader = Worker::start(move |job| match job {
            Job::Load(clip, wav) => _ = clip.0.set(outputs.load(wav, Role::Music)),
            Job::LoadEffect(clip, wav) => _ = clip.0.set(outputs.load(wav(), Role::Effect)),
            Job::Play { clip, volume, looped } => {
                clip.loaded().into_iter().for_each(|loaded| loaded.play(volume, looped));
            }
        });
        Self { loader: Some(loader) }
    }

    #[cfg(test)]
    pub fn silent() -> Self {
        Self { loader: None }
    }

    /// Once it is, it stays so, and nothing is worth loading.
    pub fn is_silent(&self) -> bool {
        self.loader.is_none() || device::is_absent()
    }

    /// `wav` is a mono or stereo file of 16 bits at [`crate::platform::RATE`]. Any other is unplayable.
    pub fn load(&self, wav: Cow<'static, [u8]>) -> Clip {
        let clip = Clip(Arc::default());
        self.queue(Job::Load(Clip(clip.0.clone()), wav));
        clip
    }

    /// As [`Self::load`], for a short clip that should be heard as soon as it is played. `wav` may be slow.
    pub fn load_effect(&self, wav: impl FnOnce() -> Cow<'static, [u8]> + Send + 'static) -> Clip {
        let clip = Clip(Arc::default());
        self.queue(Job::LoadEffect(Clip(clip.0.clone()), Box::new(wav)));
        clip
    }

    /// Over any earlier playing of it. A clip that is loading starts when it is ready.
    pub fn play(&self, clip: &Clip, volume: f32, looped: bool) {
        if let ClipState::Ready { length } = clip.state() {
            log(format_args!("play {} us", length.as_micros()));
        }
        match clip.loaded() {
            Some(loaded) => loaded.play(volume, looped),
            None => self.queue(Job::Play { clip: Clip(clip.0.clone()), volume, looped }),
        }
    }

    fn queue(&self, job: Job) {
        if let Some(loader) = &self.loader {
            loader.answers().for_each(drop);
            loader.ask(job);
        }
    }
}

impl Clip {
    pub fn state(&self) -> ClipState {
        match self.0.get() {
            None => ClipState::Loading,
            Some(Ok(loaded)) => loaded.state(),
            Some(Err(state)) => *state,
        }
    }

    /// Of wherever it is playing now.
    pub fn set_volume(&self, volume: f32) {
        if let Some(loaded) = self.loaded() {
            loaded.set_volume(volume);
        }
    }

    fn loaded(&self) -> Option<&dyn Playable> {
        self.0.get()?.as_deref().ok()
    }
}

//! The sound device, through quad-snd.
//!
//! quad-snd reports a missing or lost device only by panicking on a thread of its own, and then prints a line
//! for every later call. A panic hook turns that into a [`Failure`], and no call is made after one.

use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use quad_snd::{AudioContext, PlaySoundParams, Sound};

const NOTICE: &str = "No sound device was found; playing silently.";
/// What quad-snd says when a working device stalls, as after a suspend or when headphones are unplugged.
const STALLED: &str = "PCM device is not ready";
/// quad-snd never closes a device, so each reopening leaks one.
const MOST_STALLS: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Worth opening again.
    Stalled,
    /// The player has been told.
    Absent,
}

struct Health {
    failure: Option<Failure>,
    stalls: u32,
}

/// Held during each call to quad-snd. The hook takes it too, so quad-snd's thread cannot die in mid-call.
static HEALTH: Mutex<Health> = Mutex::new(Health { failure: None, stalls: 0 });

fn health() -> MutexGuard<'static, Health> {
    HEALTH.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Device(AudioContext);

impl Device {
    /// May succeed with no device: the failure then comes from a later call.
    pub fn open() -> Result<Self, Failure> {
        static PREPARE: Once = Once::new();
        PREPARE.call_once(|| {
            catch_backend_panics();
            #[cfg(target_os = "linux")]
            silence_alsa();
        });
        health().failure.take_if(|failure| *failure == Failure::Stalled);
        // On macOS the device is opened, and the panic raised, on the calling thread.
        panic::catch_unwind(AudioContext::new).map(Self).map_err(|_| Failure::Absent)
    }

    /// `None` for a file that quad-snd would panic on.
    pub fn load_wav(&self, wav: &[u8]) -> Result<Option<Sound>, Failure> {
        self.call(|context| is_baked_wav(wav).then(|| Sound::load(context, wav)))
    }

    pub fn play(&self, sound: &Sound, volume: f32) -> Result<(), Failure> {
        self.call(|context| {
            sound.play(context, PlaySoundParams { looped: false, volume });
        })
    }

    pub fn check(&self) -> Result<(), Failure> {
        self.call(|_| ())
    }

    fn call<T>(&self, action: impl FnOnce(&AudioContext) -> T) -> Result<T, Failure> {
        let health = health();
        health.failure.map_or_else(|| Ok(action(&self.0)), Err)
    }
}

/// Whether this is a whole WAV file of the one kind that `bake` writes: mono, 44.1 kHz, 16 bits.
fn is_baked_wav(wav: &[u8]) -> bool {
    const FORMAT: &[u8] = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data";
    let Some((header, data)) = wav.split_at_checked(44) else { return false };
    header.starts_with(b"RIFF")
        && header[8..40] == *FORMAT
        && header[40..] == (data.len() as u32).to_le_bytes()
        && data.len().is_multiple_of(2)
}

fn catch_backend_panics() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if is_from_backend(info) {
            record_failure(info.payload_as_str() == Some(STALLED))
        } else {
            previous(info)
        }
    }));
}

/// quad-snd has a file for each platform: `alsa_snd.rs`, `wasapi_snd.rs` and so on.
fn is_from_backend(info: &PanicHookInfo) -> bool {
    info.location()
        .is_some_and(|place| place.file().contains("quad-snd") && place.file().ends_with("_snd.rs"))
}

fn record_failure(stalled: bool) {
    let mut health = health();
    if stalled && health.stalls < MOST_STALLS {
        health.stalls += 1;
        health.failure = Some(Failure::Stalled);
    } else if health.failure.replace(Failure::Absent) != Some(Failure::Absent) {
        announce_silence();
    }
}

pub fn announce_silence() {
    use std::io::Write;
    // Not `eprintln`, which panics on a closed stream; inside the hook that would abort the game.
    let _ = writeln!(std::io::stderr(), "{NOTICE}");
}

/// ALSA prints a dozen lines about its configuration when there is no card.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    extern "C" fn ignore() {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: quad-snd links libasound and has not called it yet. ALSA passes the handler a variable list of
    // arguments, which in the C convention the caller clears, so a handler may ignore them all.
    unsafe { snd_lib_error_set_handler(ignore) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Effect;

    #[test]
    fn every_effect_is_accepted() {
        for effect in Effect::ALL {
            assert!(effect.takes().all(|wav| is_baked_wav(&wav)), "{effect:?}");
        }
    }

    #[test]
    fn damaged_files_are_refused() {
        let wav = Effect::Jump.takes().next().unwrap();
        let mut surround = wav.to_vec();
        surround[22] = 6;
        for damaged in [&[][..], &wav[..20], &wav[..wav.len() - 2], &wav[1..], &surround] {
            assert!(!is_baked_wav(damaged));
        }
    }
}

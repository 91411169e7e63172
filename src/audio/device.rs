//! The sound device, through quad-snd.
//!
//! quad-snd reports a missing or lost device only by panicking on a thread of its own, and then prints a line
//! for every later call. A panic hook turns that into a [`Failure`], and no call is made after one.

use std::panic::{self, PanicHookInfo};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::wav;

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

/// Held in place of [`HEALTH`] while loading, which is slow, so that sounds can be played meanwhile.
fn loading() -> MutexGuard<'static, ()> {
    static LOADING: Mutex<()> = Mutex::new(());
    LOADING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Device(AudioContext);

// SAFETY: in the pinned quad-snd a context is a `Sender`, which is `Sync`, and two `Cell` counters. Only loading
// touches one, under `LOADING`; only playing touches the other, under `HEALTH`.
unsafe impl Sync for Device {}

impl Device {
    /// May succeed with no device: the failure then comes from a later call.
    pub fn open() -> Result<Self, Failure> {
        static PREPARE: Once = Once::new();
        PREPARE.call_once(|| {
            catch_backend_panics();
            #[cfg(target_os = "linux")]
            silence_alsa();
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            return_large_blocks();
        });
        health().failure.take_if(|failure| *failure == Failure::Stalled);
        // On macOS the device is opened, and the panic raised, on the calling thread.
        panic::catch_unwind(AudioContext::new).map(Self).map_err(|_| Failure::Absent)
    }

    /// `None` for a file that quad-snd would panic on.
    pub fn load_wav(&self, file: &[u8]) -> Result<Option<Sound>, Failure> {
        let _loading = loading();
        self.check()?;
        Ok(wav::is_playable(file).then(|| Sound::load(&self.0, file)))
    }

    pub fn play(&self, sound: &Sound, volume: f32, looped: bool) -> Result<(), Failure> {
        self.call(|context| {
            sound.play(context, PlaySoundParams { looped, volume });
        })
    }

    pub fn set_volume(&self, sound: &Sound, volume: f32) -> Result<(), Failure> {
        self.call(|context| sound.set_volume(context, volume))
    }

    pub fn free(&self, sound: Sound) -> Result<(), Failure> {
        self.call(|context| sound.delete(context))
    }

    pub fn check(&self) -> Result<(), Failure> {
        self.call(|_| ())
    }

    fn call<T>(&self, action: impl FnOnce(&AudioContext) -> T) -> Result<T, Failure> {
        let health = health();
        health.failure.map_or_else(|| Ok(action(&self.0)), Err)
    }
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
    let _loading = loading();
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

/// Once glibc has freed one large block it keeps later ones for reuse, which would be every piece of music played.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks() {
    use std::ffi::c_int;
    const M_TRIM_THRESHOLD: c_int = -1;
    const M_MMAP_THRESHOLD: c_int = -3;
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, bytes: c_int) -> c_int;
    }
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

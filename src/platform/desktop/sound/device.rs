//! The sound device, through quad-snd.
//!
//! quad-snd reports a missing or lost device only by panicking on a thread of its own, and then prints a line
//! for every later call. A panic hook records that, and no call is made afterwards.

use std::panic::{self, PanicHookInfo};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use hound::{SampleFormat, WavReader};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::outputs::Playable;
use crate::platform::{ClipState, RATE};

const NOTICE: &str = "No sound device was found; playing silently.";
/// What quad-snd says when a working device stalls, as after a suspend or when headphones are unplugged.
const STALLED: &str = "PCM device is not ready";
/// quad-snd never closes a device, so each reopening leaks one.
const MOST_STALLS: u32 = 16;

struct Health {
    /// For good. The player has been told.
    is_absent: bool,
    /// Each ends the device that was open, and another is worth opening.
    stalls: u32,
}

/// Held during each call to quad-snd. The hook takes it too, so quad-snd's thread cannot die in mid-call.
static HEALTH: Mutex<Health> = Mutex::new(Health { is_absent: false, stalls: 0 });

fn health() -> MutexGuard<'static, Health> {
    HEALTH.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Held in place of [`HEALTH`] while loading, which is slow, so that sounds can be played meanwhile.
fn loading() -> MutexGuard<'static, ()> {
    static LOADING: Mutex<()> = Mutex::new(());
    LOADING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_absent() -> bool {
    health().is_absent
}

/// Before any output is opened.
pub fn prepare() {
    static PREPARE: Once = Once::new();
    PREPARE.call_once(|| {
        catch_backend_panics();
        #[cfg(target_os = "linux")]
        silence_alsa();
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        return_large_blocks();
    });
}

pub struct Device {
    context: AudioContext,
    earlier_stalls: u32,
}

/// A clip that the mixer holds.
pub struct Loaded {
    device: Arc<Device>,
    sound: Sound,
    length: Duration,
}

// SAFETY: in the pinned quad-snd a context is a `Sender`, which is `Sync`, and two `Cell` counters. Only loading
// touches one, under `LOADING`; only playing touches the other, under `HEALTH`.
unsafe impl Sync for Device {}

impl Device {
    /// May succeed with no device: the failure then comes from a later call.
    pub fn open() -> Option<Arc<Self>> {
        let earlier_stalls = Some(health()).filter(|health| !health.is_absent)?.stalls;
        // On macOS the device is opened, and the panic raised, on the calling thread.
        let context = panic::catch_unwind(AudioContext::new).map_err(|_| record_failure(false)).ok()?;
        #[cfg(windows)]
        crate::platform::desktop::windows::sound::when_device_goes(|| record_failure(true));
        Some(Arc::new(Self { context, earlier_stalls }))
    }

    pub fn works(&self) -> bool {
        self.call(|_| ()).is_some()
    }

    pub fn load(self: &Arc<Self>, wav: &[u8]) -> Result<Loaded, ClipState> {
        let length = playable_length(wav).ok_or(ClipState::Unplayable)?;
        let _loading = loading();
        let sound = self.works().then(|| Sound::load(&self.context, wav)).ok_or(ClipState::Lost)?;
        Ok(Loaded { device: self.clone(), sound, length })
    }

    fn call<T>(&self, action: impl FnOnce(&AudioContext) -> T) -> Option<T> {
        let health = health();
        (!health.is_absent && health.stalls == self.earlier_stalls).then(|| action(&self.context))
    }
}

impl Playable for Loaded {
    fn state(&self) -> ClipState {
        if self.device.works() { ClipState::Ready { length: self.length } } else { ClipState::Lost }
    }

    fn play(&self, volume: f32, looped: bool) {
        self.device.call(|context| self.sound.play(context, PlaySoundParams { looped, volume }));
    }

    fn set_volume(&self, volume: f32) {
        self.device.call(|context| self.sound.set_volume(context, volume));
    }
}

impl Drop for Loaded {
    fn drop(&mut self) {
        self.device.call(|context| self.sound.delete(context));
    }
}

/// None for a file that quad-snd would resample or panic on, and for an empty one, whose loop would never end.
pub fn playable_length(wav: &[u8]) -> Option<Duration> {
    let reader = WavReader::new(wav).ok()?;
    let (format, frames, samples) = (reader.spec(), reader.duration(), reader.len() as usize);
    let is_playable = matches!(format.channels, 1 | 2)
        && (format.sample_rate, format.bits_per_sample, format.sample_format)
            == (RATE, 16, SampleFormat::Int)
        && frames > 0
        && reader.into_inner().len() == 2 * samples;
    is_playable.then(|| Duration::from_secs(frames.into()) / RATE)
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
    } else if !std::mem::replace(&mut health.is_absent, true) {
        announce_silence();
    }
}

fn announce_silence() {
    crate::platform::terminal::say(NOTICE);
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

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Cursor;

    use hound::{WavSpec, WavWriter};

    use super::*;

    fn silence(channels: u16, sample_rate: u32, frames: u32) -> Vec<u8> {
        let format = WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let mut file = Cursor::new(Vec::new());
        let mut writer = WavWriter::new(&mut file, format).unwrap();
        (0..frames * u32::from(channels)).for_each(|_| writer.write_sample(0).unwrap());
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn every_effect_is_accepted() {
        let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/sounds")).unwrap();
        let paths = files.map(|file| file.unwrap().path());
        let effects: Vec<_> = paths.filter(|path| path.extension().is_some_and(|it| it == "wav")).collect();
        assert!(!effects.is_empty());
        for effect in effects {
            assert!(playable_length(&fs::read(&effect).unwrap()).is_some(), "{effect:?}");
        }
    }

    #[test]
    fn damaged_files_are_refused() {
        let wav = silence(2, RATE, 441);
        assert_eq!(playable_length(&wav), Some(Duration::from_millis(10)));
        let (surround, slow, empty) = (silence(6, RATE, 9), silence(2, RATE / 2, 9), silence(2, RATE, 0));
        for damaged in [&[][..], &wav[..20], &wav[..wav.len() - 2], &wav[1..], &surround, &slow, &empty] {
            assert_eq!(playable_length(damaged), None);
        }
    }
}

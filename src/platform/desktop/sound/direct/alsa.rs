//! A stream to ALSA's default device.

use std::ffi::c_int;
use std::io::{Error, ErrorKind};
use std::ptr;
use std::time::Duration;

use quad_alsa_sys as sys;

use super::mixer::Frame;
use super::{Fault, Stream};
use crate::platform::RATE;

/// How soon a stream that takes nothing notices that it should close.
const WAIT_MILLISECONDS: c_int = 100;

pub struct Alsa {
    handle: Handle,
    /// One period.
    block: Vec<Frame>,
}

/// Open until it is dropped.
struct Handle(*mut sys::snd_pcm_t);

// SAFETY: ALSA ties a handle to no thread, and this is its only owner.
unsafe impl Send for Handle {}

impl Handle {
    fn open() -> Option<Self> {
        let (mut pcm, name) = (ptr::null_mut(), c"default".as_ptr());
        // SAFETY: both pointers outlive the call. Without the flag it would wait for a busy device.
        let code =
            unsafe { sys::snd_pcm_open(&mut pcm, name, sys::SND_PCM_STREAM_PLAYBACK, sys::SND_PCM_NONBLOCK) };
        (code >= 0).then(|| Self(pcm))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: it is open, and is not used again.
        unsafe { sys::snd_pcm_close(self.0) };
    }
}

impl Alsa {
    /// None unless the device has room for another stream as well.
    pub fn open(buffer: Duration) -> Option<Self> {
        let handle = Handle::open()?;
        // SAFETY: the handle is open.
        let kind = unsafe { sys::snd_pcm_type(handle.0) };
        // A file would take two streams in turn, unmixed, and a null device has no delay to shorten.
        if matches!(kind, sys::SND_PCM_TYPE_FILE | sys::SND_PCM_TYPE_NULL) {
            return None;
        }
        drop(Handle::open()?);

        let (format, access) = (sys::SND_PCM_FORMAT_FLOAT_LE, sys::SND_PCM_ACCESS_RW_INTERLEAVED);
        let (channels, may_resample, microseconds) = (2, 1, buffer.as_micros() as u32);
        let (mut granted, mut period) = (0, 0);
        // SAFETY: the handle is open, and the other pointers outlive the call.
        let is_set = unsafe {
            sys::snd_pcm_nonblock(handle.0, 0) >= 0
                && sys::snd_pcm_set_params(
                    handle.0,
                    format,
                    access,
                    channels,
                    RATE,
                    may_resample,
                    microseconds,
                ) >= 0
                && sys::snd_pcm_get_params(handle.0, &mut granted, &mut period) >= 0
        };
        is_set.then(|| Self { handle, block: vec![[0.0; 2]; period as usize] })
    }

    fn recover(&mut self, code: c_int) -> Result<(), Fault> {
        // SAFETY: the handle is open. The 1 keeps it from printing.
        if unsafe { sys::snd_pcm_recover(self.handle.0, code, 1) } < 0 {
            return Err(Fault::Lost);
        }
        match Error::from_raw_os_error(-code).kind() {
            ErrorKind::BrokenPipe => Err(Fault::Underrun),
            _ => Ok(()),
        }
    }
}

impl Stream for Alsa {
    fn feed(&mut self, mix: impl FnOnce(&mut [Frame])) -> Result<(), Fault> {
        // SAFETY: the handle is open.
        match unsafe { sys::snd_pcm_wait(self.handle.0, WAIT_MILLISECONDS) } {
            0 => return Ok(()),
            code @ ..0 => return self.recover(code),
            _ => mix(&mut self.block),
        }
        // SAFETY: the block holds this many frames, in the format that was set.
        let written =
            unsafe { sys::snd_pcm_writei(self.handle.0, self.block.as_ptr().cast(), self.block.len() as _) };
        if written < 0 { self.recover(written as c_int) } else { Ok(()) }
    }
}

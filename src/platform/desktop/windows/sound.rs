//! quad-snd waits for ever on a device that has gone, so a silent stream of our own watches the same device.

use std::ops::Deref;
use std::ptr::{null, null_mut};
use std::thread;
use std::time::Duration;

use winapi::Interface;
use winapi::ctypes::c_void;
use winapi::um::audioclient::IAudioClient;
use winapi::um::audiosessiontypes::AUDCLNT_SHAREMODE_SHARED;
use winapi::um::combaseapi::{CLSCTX_ALL, CoCreateInstance, CoInitializeEx, CoTaskMemFree};
use winapi::um::mmdeviceapi::{CLSID_MMDeviceEnumerator, IMMDevice, IMMDeviceEnumerator, eConsole, eRender};
use winapi::um::objbase::COINIT_MULTITHREADED;
use winapi::um::unknwnbase::IUnknown;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// Calls `then`, on a thread of its own, once the device that is now the default is unplugged or reset.
pub fn when_device_goes(then: impl FnOnce() + Send + 'static) {
    thread::spawn(|| {
        // With no device, quad-snd tells of that itself.
        let Some(stream) = open_stream() else { return };
        // SAFETY: the stream is open.
        while unsafe { stream.GetCurrentPadding(&mut 0) } >= 0 {
            thread::sleep(BETWEEN_LOOKS);
        }
        then();
    });
}

/// A COM object, released when dropped.
struct Object<T: Interface>(*mut T);

impl<T: Interface> Object<T> {
    /// # Safety
    /// If `make` succeeds, it must have stored a counted reference to a `T`.
    unsafe fn from(make: impl FnOnce(*mut *mut c_void) -> i32) -> Option<Self> {
        let mut object = null_mut();
        (make(&mut object) >= 0).then(|| Self(object.cast()))
    }
}

impl<T: Interface> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the reference is held until `drop`.
        unsafe { &*self.0 }
    }
}

impl<T: Interface> Drop for Object<T> {
    fn drop(&mut self) {
        // SAFETY: every interface begins as `IUnknown`.
        unsafe { (*self.0.cast::<IUnknown>()).Release() };
    }
}

fn open_stream() -> Option<Object<IAudioClient>> {
    // SAFETY: each object is asked for by its own type's identifier, and the format is freed after its last use.
    unsafe {
        CoInitializeEx(null_mut(), COINIT_MULTITHREADED);
        let devices = Object::<IMMDeviceEnumerator>::from(|made| {
            let kind = IMMDeviceEnumerator::uuidof();
            CoCreateInstance(&CLSID_MMDeviceEnumerator, null_mut(), CLSCTX_ALL, &kind, made)
        })?;
        let device = Object::<IMMDevice>::from(|made| {
            devices.GetDefaultAudioEndpoint(eRender, eConsole, made.cast())
        })?;
        let stream = Object::<IAudioClient>::from(|made| {
            device.Activate(&IAudioClient::uuidof(), CLSCTX_ALL, null_mut(), made)
        })?;
        let mut format = null_mut();
        let is_open = stream.GetMixFormat(&mut format) >= 0
            && stream.Initialize(AUDCLNT_SHAREMODE_SHARED, 0, 0, 0, format, null()) >= 0;
        CoTaskMemFree(format.cast());
        is_open.then_some(stream)
    }
}

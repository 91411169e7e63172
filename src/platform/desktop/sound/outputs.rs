//! Opens the outputs, again when they are lost, and gives each clip to the one that suits it.

use std::sync::Arc;

use super::ClipState;
use super::device::{self, Device};
#[cfg(target_os = "linux")]
use super::quick::Quick;

/// A clip that an output holds. Dropping it stops it.
pub trait Playable: Send + Sync {
    fn state(&self) -> ClipState;
    fn play(&self, volume: f32, looped: bool);
    fn set_volume(&self, volume: f32);
}

pub type Loading = Result<Box<dyn Playable>, ClipState>;

#[derive(Default)]
pub struct Outputs {
    device: Option<Arc<Device>>,
    #[cfg(target_os = "linux")]
    quick: Option<Quick>,
}

impl Outputs {
    pub fn load(&mut self, wav: &[u8]) -> Loading {
        Ok(Box::new(self.device().ok_or(ClipState::Lost)?.load(wav)?))
    }

    pub fn load_effect(&mut self, wav: &[u8]) -> Loading {
        #[cfg(target_os = "linux")]
        if self.device().is_some() {
            self.quick = self.quick.take().and_then(Quick::reopened_if_lost);
            if let Some(quick) = &self.quick {
                return Ok(Box::new(quick.load(wav).ok_or(ClipState::Unplayable)?));
            }
        }
        self.load(wav)
    }

    fn device(&mut self) -> Option<&Arc<Device>> {
        if !self.device.as_ref().is_some_and(|device| device.works()) {
            *self = Self::default();
            if !device::is_absent() {
                device::prepare();
                *self = Self {
                    // First, so that its trial of the device is over before quad-snd's thread opens it.
                    #[cfg(target_os = "linux")]
                    quick: Quick::open(),
                    device: Device::open(),
                };
            }
        }
        self.device.as_ref()
    }
}

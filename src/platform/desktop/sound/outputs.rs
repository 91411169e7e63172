//! Opens the outputs, again when they are lost, and gives each clip to the one that suits it.

use std::borrow::Cow;
use std::sync::Arc;

use super::ClipState;
use super::device::{self, Device};
#[cfg(target_os = "linux")]
use super::direct::Direct;

/// A clip that an output holds. Dropping it stops it.
pub trait Playable: Send + Sync {
    fn state(&self) -> ClipState;
    fn play(&self, volume: f32, looped: bool);
    fn set_volume(&self, volume: f32);
}

pub type Loading = Result<Box<dyn Playable>, ClipState>;

#[derive(Clone, Copy)]
pub enum Role {
    /// It must not be late.
    Effect,
    /// It must not break up.
    Music,
}

#[derive(Default)]
pub struct Outputs {
    device: Option<Arc<Device>>,
    /// By role, once they have been tried.
    #[cfg(target_os = "linux")]
    direct: Option<[Option<Direct>; 2]>,
}

impl Outputs {
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "there is one output"))]
    pub fn load(&mut self, wav: Cow<[u8]>, role: Role) -> Loading {
        if device::is_absent() {
            return Err(ClipState::Lost);
        }
        device::prepare();
        if self.device.as_ref().is_some_and(|device| !device.works()) {
            *self = Self::default();
        }
        // First, so that the trial of the device is over before quad-snd's thread opens it.
        #[cfg(target_os = "linux")]
        if let Some(direct) = self.direct_for(role) {
            return Ok(Box::new(direct.load(wav.into_owned()).ok_or(ClipState::Unplayable)?));
        }
        self.device = self.device.take().or_else(Device::open);
        Ok(Box::new(self.device.as_ref().ok_or(ClipState::Lost)?.load(&wav)?))
    }

    #[cfg(target_os = "linux")]
    fn direct_for(&mut self, role: Role) -> Option<&Direct> {
        let both = self.direct.get_or_insert_with(|| [Role::Effect, Role::Music].map(Direct::open));
        let direct = &mut both[role as usize];
        *direct = direct.take().and_then(|direct| direct.reopened_if_lost(role));
        direct.as_ref()
    }
}

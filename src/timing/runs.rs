//! The runs that are being timed. A chapter's outlives each of its levels.

use std::time::Duration;

use super::{Marathon, Stopwatch};

#[derive(Default)]
pub struct Timing {
    /// None while the attempt can set no record.
    pub level: Option<Stopwatch>,
    pub marathon: Option<Marathon>,
    /// Goes up each time that another run becomes the [`Self::outermost`].
    pub serial: u32,
}

impl Timing {
    pub fn start(&mut self, marathon: Marathon) {
        self.stop();
        self.marathon = Some(marathon);
    }

    pub fn stop(&mut self) {
        *self = Self { serial: self.serial + 1, ..Self::default() };
    }

    pub fn outermost(&self) -> Option<&Stopwatch> {
        self.marathon.as_ref().map(|marathon| &marathon.watch).or(self.level.as_ref())
    }

    /// Once a frame, before its ticks.
    pub fn pass(&mut self, frame: Duration, is_paused: bool) {
        let watches = self.marathon.iter_mut().flat_map(Marathon::watches).chain(&mut self.level);
        watches.filter(|watch| watch.is_running()).for_each(|watch| watch.real.pass(frame, is_paused));
    }
}

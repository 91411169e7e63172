//! The page's canvas, whose size the page decides.

use std::panic;

use macroquad::miniquad::conf::Conf;

use super::clock::Instant;
use super::script::{da_crashed, da_is_fullscreen, da_next_dropped, da_set_fullscreen, slice};
use crate::platform::wheel::Wheel;
use crate::platform::window_mode::with_drawing;
use crate::platform::{DeviceEvent, WindowMode};

pub struct Window {
    wants_fullscreen: bool,
    was_fullscreen: bool,
    wheel: Wheel,
}

impl Window {
    pub fn change_to(&mut self, wanted: WindowMode) {
        if std::mem::replace(&mut self.wants_fullscreen, wanted.fullscreen) != wanted.fullscreen {
            da_set_fullscreen(wanted.fullscreen);
        }
    }

    /// A page never opens in fullscreen, and Escape always ends it.
    pub fn fullscreen_change(&mut self) -> Option<bool> {
        let is_fullscreen = da_is_fullscreen();
        (std::mem::replace(&mut self.was_fullscreen, is_fullscreen) != is_fullscreen).then_some(is_fullscreen)
    }

    /// Corrects the library's events since the last call, and adds those that it misses.
    pub fn amend(&mut self, events: &mut Vec<DeviceEvent>) {
        events.retain(|event| match event {
            DeviceEvent::Wheel(turn) => self.wheel.makes_step(*turn, Instant::now()),
            _ => true,
        });
        events.extend(da_next_dropped().text().map(|path| DeviceEvent::Dropped(path.into())));
    }
}

/// Returns at once: the browser then asks `program` for each frame.
pub fn start(mode: WindowMode, program: impl AsyncFnOnce(Window) + 'static) {
    panic::set_hook(Box::new(|panic| da_crashed(&slice(&panic.to_string()))));
    let window =
        Window { wants_fullscreen: mode.fullscreen, was_fullscreen: mode.fullscreen, wheel: Wheel::new() };
    macroquad::Window::from_config(with_drawing(Conf { high_dpi: true, ..Conf::default() }), program(window));
}

//! The window's key, mouse and focus events, in the order in which they came.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::platform::window::Window;
use crate::platform::{Control, DeviceEvent};
use crate::view::picture_point;

pub struct WindowEvents {
    subscriber: usize,
    events: Vec<DeviceEvent>,
}

/// None for a key that the layout gives no name, such as a Cyrillic letter.
fn control_of(key: KeyCode) -> Option<Control> {
    Control::named(&format!("{key:?}"))
}

impl WindowEvents {
    pub fn new() -> Self {
        Self { subscriber: register_input_subscriber(), events: Vec::new() }
    }

    pub fn poll(&mut self, window: &mut Window) -> Vec<DeviceEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        window.amend(&mut self.events);
        std::mem::take(&mut self.events)
    }
}

impl EventHandler for WindowEvents {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        self.events.push(control_of(key).map_or(DeviceEvent::NamelessKey, DeviceEvent::Down));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.events.extend(control_of(key).map(DeviceEvent::Up));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(DeviceEvent::Pointer(picture_point(vec2(x, y))));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.events.push(DeviceEvent::Click(picture_point(vec2(x, y)))),
            MouseButton::Right => self.events.push(DeviceEvent::RightClick),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.events.extend((button == MouseButton::Left).then_some(DeviceEvent::Unclick));
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.events.push(DeviceEvent::Wheel(y));
    }

    /// macroquad has sent it as a click already, and the default would send another.
    fn touch_event(&mut self, _: TouchPhase, _: u64, _: f32, _: f32) {}

    fn window_minimized_event(&mut self) {
        self.events.push(DeviceEvent::FocusLost);
    }
}

//! Gamepads, and the thumb controls of a touch screen, which the page's script reports as one more.

use macroquad::math::{Vec2, vec2};

use super::script::{da_has_thumbs, da_pad_axis, da_pad_buttons, da_pads, da_rumble};
use crate::platform::Pad::{
    Down, East, L1, L2, L3, Left, North, R1, R2, R3, Right, Select, South, Start, Up, West,
};
use crate::platform::{Control, DeviceEvent, Pad};

/// In the order of the standard mapping.
const BUTTONS: [Pad; 16] =
    [South, East, West, North, L1, R1, L2, R2, Select, Start, L3, R3, Up, Down, Left, Right];

#[derive(Default)]
pub struct Gamepads {
    held: u32,
    stick: Vec2,
    count: u32,
    has_thumbs: bool,
}

impl Gamepads {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let now = Self {
            held: da_pad_buttons(),
            stick: vec2(da_pad_axis(0), -da_pad_axis(1)),
            count: da_pads(),
            has_thumbs: da_has_thumbs(),
        };
        let changed = BUTTONS.into_iter().zip(0..).filter(|(_, bit)| (now.held ^ self.held) >> bit & 1 == 1);
        let mut events: Vec<DeviceEvent> = changed
            .map(|(button, bit)| if now.held >> bit & 1 == 1 { DeviceEvent::Down } else { DeviceEvent::Up }(Control::Pad(button)))
            .collect();
        events.extend((now.stick != self.stick).then_some(DeviceEvent::Stick(now.stick)));
        events.extend((now.count < self.count).then_some(DeviceEvent::PadLost));
        events.extend((now.has_thumbs != self.has_thumbs).then_some(DeviceEvent::Thumbs(now.has_thumbs)));
        *self = now;
        events
    }

    /// `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        da_rumble(strength);
    }
}

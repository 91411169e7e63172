//! Gamepads, through gilrs. Any that is plugged in works, and all of them play the one dancer.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};
use macroquad::math::vec2;

use crate::platform::{Control, DeviceEvent, Pad};

const RUMBLE_MILLISECONDS: u32 = 120;

pub struct Gamepads {
    /// None where gamepads cannot be read.
    gilrs: Option<Gilrs>,
    last_used: Option<GamepadId>,
    /// An effect stops when it is dropped.
    rumble: Option<Effect>,
}

impl Gamepads {
    pub fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), last_used: None, rumble: None }
    }

    pub fn poll(&mut self) -> Vec<DeviceEvent> {
        let (Some(gilrs), mut events) = (&mut self.gilrs, Vec::new()) else { return Vec::new() };
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let stick =
                vec2(gilrs.gamepad(id).value(Axis::LeftStickX), gilrs.gamepad(id).value(Axis::LeftStickY));
            if matches!(event, EventType::ButtonPressed(..)) || stick.length() > 0.5 {
                self.last_used = Some(id);
            }
            // A second pad that lies idle must not centre the stick or pause the game.
            let is_in_use = self.last_used.is_none_or(|last| last == id);
            events.extend(match event {
                EventType::ButtonPressed(button, _) => control_of(button).map(DeviceEvent::Down),
                EventType::ButtonReleased(button, _) => control_of(button).map(DeviceEvent::Up),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) if is_in_use => {
                    Some(DeviceEvent::Stick(stick))
                }
                EventType::Disconnected => {
                    self.last_used.take_if(|last| *last == id).map(|_| DeviceEvent::PadLost)
                }
                _ => None,
            });
        }
        events
    }

    /// `strength` is from 0 to 1. A pad with no motor does nothing.
    pub fn rumble(&mut self, strength: f32) {
        let (Some(gilrs), Some(pad)) = (&mut self.gilrs, self.last_used) else { return };
        let length = Ticks::from_ms(RUMBLE_MILLISECONDS);
        let pulse = BaseEffect {
            kind: BaseEffectType::Strong { magnitude: (strength * f32::from(u16::MAX)) as u16 },
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect =
            EffectBuilder::new().add_effect(pulse).repeat(Repeat::For(length)).gamepads(&[pad]).finish(gilrs);
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn control_of(button: Button) -> Option<Control> {
    Some(Control::Pad(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::Start => Pad::Start,
        Button::Select => Pad::Select,
        Button::LeftTrigger => Pad::L1,
        Button::RightTrigger => Pad::R1,
        Button::LeftTrigger2 => Pad::L2,
        Button::RightTrigger2 => Pad::R2,
        Button::LeftThumb => Pad::L3,
        Button::RightThumb => Pad::R3,
        _ => return None,
    }))
}

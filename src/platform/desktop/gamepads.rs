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
        let Some(gilrs) = &mut self.gilrs else { return Vec::new() };
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let stick =
                vec2(gilrs.gamepad(id).value(Axis::LeftStickX), gilrs.gamepad(id).value(Axis::LeftStickY));
            let axis_of = |button| dpad_axis(button, |it| gilrs.gamepad(id).button_code(it).is_some());
            let leans = match event {
                EventType::ButtonChanged(button, value, _) => {
                    axis_of(button).map(|axis| leans_of(axis, value))
                }
                _ => None,
            };
            let is_pressed = leans.iter().flatten().any(|it| matches!(it, DeviceEvent::Down(_)));
            if is_pressed || matches!(event, EventType::ButtonPressed(..)) || stick.length() > 0.5 {
                self.last_used = Some(id);
            }
            // A second pad that lies idle must not centre the stick or pause the game.
            let is_in_use = self.last_used.is_none_or(|last| last == id);
            events.extend(leans.into_iter().flatten().filter(|_| is_in_use));
            events.extend(match event {
                EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _)
                    if axis_of(button).is_some() =>
                {
                    None
                }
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

/// Many retro pads have a d-pad of two axes. gilrs drops the signs in their mapping, and so gives each whole axis
/// to one button, and no code to its opposite. This is the axis that `button` stands for, low end first.
fn dpad_axis(button: Button, has_code: impl Fn(Button) -> bool) -> Option<[Button; 2]> {
    let axes = [[Button::DPadLeft, Button::DPadRight], [Button::DPadUp, Button::DPadDown]];
    axes.into_iter().find(|ends| ends.contains(&button) && has_code(ends[0]) != has_code(ends[1]))
}

/// `value` is from 0 to 1, and rests in the middle.
fn leans_of([low, high]: [Button; 2], value: f32) -> Vec<DeviceEvent> {
    let event =
        |(button, is_down)| control_of(button).map(if is_down { DeviceEvent::Down } else { DeviceEvent::Up });
    [(low, value < 0.25), (high, value > 0.75)].into_iter().filter_map(event).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dpad_of_two_axes_sends_all_four_ways() {
        // As gilrs maps `dpdown:+a1,dpleft:-a0,dpright:+a0,dpup:-a1`.
        let has_code = |button| matches!(button, Button::DPadRight | Button::DPadUp | Button::South);
        let held = |button, value| {
            let events = leans_of(dpad_axis(button, has_code).unwrap(), value);
            assert_eq!(events.len(), 2);
            events
                .into_iter()
                .find_map(|it| if let DeviceEvent::Down(Control::Pad(pad)) = it { Some(pad) } else { None })
        };
        assert_eq!(
            [0.0, 0.5, 1.0].map(|it| held(Button::DPadRight, it)),
            [Some(Pad::Left), None, Some(Pad::Right)]
        );
        assert_eq!(
            [0.0, 0.44, 1.0].map(|it| held(Button::DPadUp, it)),
            [Some(Pad::Up), None, Some(Pad::Down)]
        );
        assert_eq!(dpad_axis(Button::South, has_code), None);
        // Four buttons, or a hat, which has no button codes.
        assert_eq!([true, false].map(|all| dpad_axis(Button::DPadUp, |_| all)), [None, None]);
    }
}

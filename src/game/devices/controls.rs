//! Which controls are held. The stick becomes four controls here, and auto-repeat ends here.

use macroquad::math::Vec2;

use super::Prompts;
use crate::menu::Nav;
use crate::platform::{Control, Device, DeviceEvent, Pad};
use crate::sim::Input;
use crate::store::{Action, Bindings, Settings};

/// A held direction repeats in menus after this many ticks, and then at this interval.
const REPEAT_DELAY: u32 = 22;
const REPEAT_INTERVAL: u32 = 5;
/// A stick at the dead zone's edge must come this much of the way back to let go, or it would chatter.
const STICK_RELEASE: f32 = 0.8;
/// The share of the stick's lean that must lie along a direction. Down and up need more, so that
/// running does not drop her through a board.
const STICK: [(Pad, Vec2, f32); 4] = [
    (Pad::StickLeft, Vec2::NEG_X, 0.45),
    (Pad::StickRight, Vec2::X, 0.45),
    (Pad::StickUp, Vec2::Y, 0.7),
    (Pad::StickDown, Vec2::NEG_Y, 0.7),
];

#[derive(Default)]
pub struct Controls {
    /// In the order pressed. Kept here because a real press can arrive marked as a repeat.
    held: Vec<Control>,
    ticks_since_press: u32,
    /// The one last used, or none before any has been.
    pub device: Option<Device>,
    has_thumbs: bool,
}

impl Controls {
    /// Each control that went down (true) or up.
    pub fn take(&mut self, event: &DeviceEvent, dead_zone: f32) -> Vec<(Control, bool)> {
        if let DeviceEvent::Thumbs(are_shown) = event {
            self.has_thumbs = *are_shown;
        }
        let releases = |lost: &dyn Fn(&Control) -> bool| {
            self.held.iter().filter(|it| lost(it)).map(|it| (*it, false)).collect()
        };
        let mut changes: Vec<(Control, bool)> = match event {
            DeviceEvent::Down(control) => vec![(*control, true)],
            DeviceEvent::Up(control) => vec![(*control, false)],
            DeviceEvent::Stick(lean) => {
                let change = |(button, way, share): (Pad, Vec2, f32)| {
                    let ease = if self.held.contains(&Control::Pad(button)) { STICK_RELEASE } else { 1.0 };
                    (
                        Control::Pad(button),
                        lean.length() > dead_zone * ease && lean.dot(way) > lean.length() * share * ease,
                    )
                };
                STICK.map(change).into()
            }
            DeviceEvent::PadLost => releases(&|control| control.device() == Device::Gamepad),
            // No releases are sent for keys that go up while the focus is elsewhere.
            DeviceEvent::FocusLost => releases(&|_| true),
            _ => Vec::new(),
        };
        changes.retain(|(control, down)| self.held.contains(control) != *down);
        for (control, down) in &changes {
            self.held.retain(|held| held != control);
            if *down {
                self.held.push(*control);
                (self.device, self.ticks_since_press) = (Some(control.device()), 0);
            }
        }
        changes
    }

    pub fn prompts<'a>(&self, settings: &'a Settings) -> Prompts<'a> {
        let device = if self.has_thumbs { Device::Gamepad } else { self.device.unwrap_or_default() };
        Prompts { bindings: &settings.bindings, device, has_thumbs: self.has_thumbs }
    }

    pub fn holds(&self, action: Action, bindings: &Bindings) -> bool {
        self.held.iter().any(|control| bindings.action(*control) == Some(action))
    }

    /// By F11, or by Alt and Enter unless the player plays with both of those.
    pub fn asks_for_fullscreen(&self, pressed: Control, bindings: &Bindings) -> bool {
        let is_alt = |held: &Control| matches!(held, Control::Key("LeftAlt" | "RightAlt"));
        let is_chord = |alt: &Control| bindings.action(*alt).and(bindings.action(pressed)).is_none();
        match pressed {
            Control::Key("Enter" | "KpEnter") => self.held.iter().any(|held| is_alt(held) && is_chord(held)),
            _ => pressed == Control::Key("F11"),
        }
    }

    /// One tick: the direction that repeats on it, if any.
    pub fn repeat(&mut self, bindings: &Bindings) -> Option<Nav> {
        self.ticks_since_press = self.ticks_since_press.checked_add(1)?;
        let is_due = self.ticks_since_press.checked_sub(REPEAT_DELAY)?.is_multiple_of(REPEAT_INTERVAL);
        nav_of(*self.held.last()?, bindings).filter(|nav| is_due && !matches!(nav, Nav::Confirm | Nav::Back))
    }

    /// What is held now does not repeat: it was pressed for something else.
    pub fn stop_repeating(&mut self) {
        self.ticks_since_press = u32::MAX;
    }
}

pub fn button_of(action: Action) -> Option<Input> {
    Some(match action {
        Action::Left => Input::LEFT,
        Action::Right => Input::RIGHT,
        Action::Up => Input::UP,
        Action::Down => Input::DOWN,
        Action::Jump => Input::JUMP,
        Action::Retry => Input::RETRY,
        _ => return None,
    })
}

/// The usual menu controls work whatever is bound, so that no binding can shut the player out.
pub fn nav_of(control: Control, bindings: &Bindings) -> Option<Nav> {
    use Control::{Key, Pad as Button};
    Some(match control {
        Key("Up") | Button(Pad::Up | Pad::StickUp) => Nav::Up,
        Key("Down") | Button(Pad::Down | Pad::StickDown) => Nav::Down,
        Key("Left") | Button(Pad::Left | Pad::StickLeft) => Nav::Left,
        Key("Right") | Button(Pad::Right | Pad::StickRight) => Nav::Right,
        Key("Enter" | "KpEnter") | Button(Pad::South) => Nav::Confirm,
        Key("Escape") | Button(Pad::East) => Nav::Back,
        _ => match bindings.action(control)? {
            Action::Up => Nav::Up,
            Action::Down => Nav::Down,
            Action::Left => Nav::Left,
            Action::Right => Nav::Right,
            Action::Jump => Nav::Confirm,
            Action::Pause => Nav::Back,
            _ => return None,
        },
    })
}

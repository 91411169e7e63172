//! Keyboard, mouse and gamepads: from the libraries' events to the game's own, and on to buttons.

mod buttons;
mod controls;
mod gamepads;
mod window_events;

use std::path::PathBuf;

use macroquad::math::Vec2;

pub use buttons::Buttons;
pub use controls::{Controls, button_of, nav_of};
pub use gamepads::Gamepads;
pub use window_events::WindowEvents;

use crate::store::Control;

/// Places are in the picture's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// Auto-repeat sends this again.
    Down(Control),
    Up(Control),
    /// From -1 to 1 each way, with y up.
    Stick(Vec2),
    PadLost,
    FocusLost,
    Pointer(Vec2),
    Click(Vec2),
    /// The left button goes up.
    Unclick,
    RightClick,
    /// Positive away from the player.
    Wheel(f32),
    Dropped(PathBuf),
}

//! What the player does with a keyboard, mouse or gamepad.

use std::path::PathBuf;

use macroquad::math::Vec2;

use super::Control;

/// Places are in the picture's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// Auto-repeat sends this again.
    Down(Control),
    Up(Control),
    /// A key that is no [`Control`] goes down.
    NamelessKey,
    /// From -1 to 1 each way, with y up.
    Stick(Vec2),
    PadLost,
    /// The controls of a touch screen, which press a gamepad's buttons, are shown or hidden.
    #[allow(dead_code, reason = "only a page has them")]
    Thumbs(bool),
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

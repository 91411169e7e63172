//! The iris that shuts and opens between one scene and the next.

use crate::menu::Command;

/// It shuts in this many ticks, and opens in as many.
const TICKS: u32 = 12;

pub struct Wipe {
    /// From 0, shut, to [`TICKS`].
    opening: u32,
    /// Carried out when it has shut.
    command: Option<Command>,
}

impl Wipe {
    pub const fn shut() -> Self {
        Self { opening: 0, command: None }
    }

    pub const fn half_open() -> Self {
        Self { opening: TICKS / 2, command: None }
    }

    pub fn close_for(&mut self, command: Command) {
        self.command = Some(command);
    }

    pub fn cancel(&mut self) {
        self.command = None;
    }

    /// Shows a cut with no wait.
    pub fn blink(&mut self) {
        self.opening = TICKS / 2;
    }

    pub fn is_closing(&self) -> bool {
        self.command.is_some()
    }

    /// Gives the command on the tick that it shuts.
    pub fn tick(&mut self) -> Option<Command> {
        self.opening =
            if self.is_closing() { self.opening.saturating_sub(1) } else { (self.opening + 1).min(TICKS) };
        self.command.take_if(|_| self.opening == 0)
    }

    /// From 0, shut, to 1.
    pub fn openness(&self, blend: f32) -> f32 {
        (self.opening as f32 + if self.is_closing() { -blend } else { blend }) / TICKS as f32
    }
}

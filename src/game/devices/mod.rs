//! From the window's events to the game's own, and on to buttons.

mod buttons;
mod controls;
mod prompts;
mod window_events;

pub use buttons::Buttons;
pub use controls::{Controls, button_of, nav_of};
pub use prompts::Prompts;
pub use window_events::WindowEvents;

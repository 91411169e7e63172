//! The operating system: clocks, threads, files, sockets, signals, gamepads and the window.
//!
//! Nothing else in the game touches these, so another platform is another folder beside `desktop`.

mod control;
mod desktop;
mod event;

pub use control::{Control, Device, Pad};
pub use desktop::*;
pub use event::DeviceEvent;

//! The operating system: clocks, threads, files, sockets, signals, gamepads and the window.
//!
//! Nothing else in the game touches these. `desktop` and `web` give the same names, and the target chooses one.

mod clip;
mod control;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod event;
mod job;
pub mod terminal;
#[cfg(target_family = "wasm")]
mod web;
mod wheel;
mod window_mode;

pub use clip::{ClipState, RATE};
pub use control::{Control, Device, Pad};
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use event::DeviceEvent;
pub use job::{Job, JobFailed};
#[cfg(target_family = "wasm")]
pub use web::*;
pub use window_mode::WindowMode;

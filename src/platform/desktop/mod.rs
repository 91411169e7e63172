//! Linux, Windows and macOS.

pub mod clock;
pub mod files;
mod gamepads;
pub mod sound;
mod watcher;
pub mod window;
mod worker;

pub use gamepads::Gamepads;
pub use watcher::Watcher;
pub use worker::Worker;

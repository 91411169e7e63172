//! Linux, Windows and macOS.

pub mod clock;
mod feed;
pub mod files;
mod gamepads;
mod interrupts;
mod job;
mod layout;
pub mod sound;
pub mod terminal;
mod watcher;
mod wheel;
pub mod window;
#[cfg(windows)]
mod windows;
mod worker;
mod x11;

pub use feed::{Connection, Feed};
pub use gamepads::Gamepads;
pub use interrupts::Interrupts;
pub use job::{Job, JobFailed};
pub use watcher::Watcher;
pub use worker::Worker;

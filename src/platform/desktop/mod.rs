//! Linux, Windows and macOS.

pub(super) mod bar;
pub mod clock;
pub mod downloads;
mod feed;
pub mod files;
mod gamepads;
mod interrupts;
mod layout;
pub mod locale;
pub mod page;
pub mod sound;
mod watcher;
pub mod window;
#[cfg(windows)]
mod windows;
mod worker;
mod x11;

pub use feed::{Connection, Feed};
pub use gamepads::Gamepads;
pub use interrupts::Interrupts;
pub use watcher::Watcher;
pub use worker::Worker;

//! A page in a browser. It has one thread, no disk and no sockets; `assets/source/web` is its other half.

pub mod clock;
pub mod downloads;
pub mod files;
mod gamepads;
mod lacking;
pub mod locale;
pub mod page;
mod script;
pub mod sound;
pub mod window;
mod worker;

pub use gamepads::Gamepads;
pub use lacking::{Connection, Feed, Interrupts, Watcher};
pub use worker::Worker;

//! What the libraries do not do on Windows, or do badly.

pub mod console;
pub mod drops;
mod keyboard;
pub mod sound;

pub use keyboard::Keyboard;

/// As Windows takes text.
fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}

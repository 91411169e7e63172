//! What is added to a level in play. Each is a field of the session, which calls it with what it needs.

mod designer;
mod ghosts;
mod guide;
mod help;
mod lab;
mod overlays;
mod overview;
pub mod playtester;
mod practice;
mod progress;
mod recording;
mod reload;
pub mod route_finder;
mod search;
mod stuck;
mod take_over;
mod timer;
mod transport;
mod viewer;
mod viewer_panels;

use macroquad::math::Vec2;

pub use self::designer::{Designer, Placing};
pub use self::ghosts::Ghosts;
pub use self::guide::Guide;
pub use self::help::Help;
pub use self::lab::Lab;
pub use self::overlays::Overlays;
pub use self::overview::Overview;
pub use self::practice::Practice;
pub use self::progress::{ProgressWriter, tuning_in};
pub use self::recording::Recording;
pub use self::reload::{Change, Reload};
pub use self::stuck::Stuck;
pub use self::take_over::TakeOver;
pub use self::timer::Timer;
pub use self::transport::Pace;
pub use self::viewer::Viewer;

/// The left button, and places in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Move(Vec2),
    Down(Vec2),
    Up,
}

//! What is added to a level in play. The session calls each tool's hooks, in the order of its list.

mod designer;
mod ghosts;
mod help;
pub mod kits;
pub mod lab;
mod lens;
mod practice;
pub mod reload;
pub mod scout;
pub mod stuck;
mod timer;
mod transport;
pub mod viewer;

use std::any::Any;
use std::time::Duration;

use macroquad::math::Vec2;

pub use self::ghosts::Ghosts;
use super::desk::Desk;
use super::play::Play;
use crate::menu::Outcome;
use crate::sim::Event;
use crate::store::{Action, PackLevel};
use crate::view::Canvas;

/// The left button, and places in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Move(Vec2),
    Down(Vec2),
    Up,
}

/// What a tool has changed because of something outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    None,
    /// There is something new to see, so the pause menu gives way.
    Picture,
    /// The attempt is another, and may be in mid-run. Every tool's `begin` is called.
    Attempt,
}

/// Input and frames reach a tool only while no menu is open, except that frames go on after the finish.
pub trait Tool: Any {
    /// True takes the press, so that neither later tools nor she get it.
    fn press(&mut self, _action: Action, _play: &mut Play, _desk: &mut Desk) -> bool {
        false
    }

    fn release(&mut self, _action: Action, _play: &mut Play, _desk: &mut Desk) {}

    /// True takes it from later tools.
    fn point(&mut self, _pointer: Pointer, _play: &mut Play, _desk: &mut Desk) -> bool {
        false
    }

    /// Before the frame's ticks. Gives a factor for their speed: 0 holds the simulation.
    fn frame(&mut self, _frame: Duration, _play: &mut Play, _desk: &mut Desk) -> f32 {
        1.0
    }

    /// Every frame, even under a menu or while the window is in the background.
    fn watch(&mut self, _play: &mut Play, _desk: &mut Desk) -> Change {
        Change::None
    }

    fn after_tick(&mut self, _events: &[Event], _play: &mut Play, _desk: &mut Desk) {}

    /// A new attempt, the first one included. Its course may be another than before.
    fn begin(&mut self, _play: &mut Play, _desk: &mut Desk) {}

    /// On the tick of the finish, after the save has been written.
    fn finish(&mut self, _outcome: &mut Outcome, _play: &mut Play, _desk: &mut Desk) {}

    /// Over the level, in its coordinates, and also behind menus.
    fn draw_world(&self, _world: Canvas, _play: &Play, _desk: &Desk) {}

    /// Over the picture, while no menu is open.
    fn draw_screen(&self, _screen: Canvas, _play: &Play, _desk: &Desk) {}
}

/// The tools that a level opens with. There is no `spot` for a map given on the command line.
pub fn standard(spot: Option<&PackLevel>) -> Vec<Box<dyn Tool>> {
    vec![Box::new(timer::Timer::new(spot)), Box::new(Ghosts::default()), Box::new(stuck::Stuck::default())]
}

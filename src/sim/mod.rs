//! The simulation: 60 ticks a second, with no clock, files, randomness or window.
//!
//! A [`Stage`] is built once from a [`Blueprint`] and shared. A [`State`] is small, and [`step`]
//! advances it by one tick of [`Input`]. Live play, replays and the solver all call that one function.

mod blueprint;
mod class;
mod collision;
mod digest;
mod event;
mod facing;
pub mod geometry;
mod input;
pub mod objects;
pub mod player;
mod rules;
mod scene;
pub mod signal;
#[cfg(any(test, feature = "internals"))]
pub mod sketch;
mod spec;
mod stage;
mod state;
mod step;
pub mod survey;
#[cfg(test)]
mod tests;
pub mod tuning;
mod world;

pub use blueprint::{Blueprint, Item, Outline, Path};
pub use class::{Property, PropertyKind, Settings, Value};
pub use collision::Piece;
pub use digest::stable_hash;
pub use event::{Event, Events, HARD_LANDING_SPEED};
pub use geometry::{Direction, Point, Rect};
pub use input::Input;
pub use objects::{Class, ObjectId};
pub use player::{Phase, Player};
pub use rules::Rules;
pub use scene::Scene;
pub use spec::{Colour, Form, Material, Solidity, Touch};
pub use stage::Stage;
pub use state::State;
#[cfg(test)]
pub use step::TICKS_PLAYED;
pub use step::{RESPAWN_TICKS, step};
pub use tuning::{Changes, Tuning};

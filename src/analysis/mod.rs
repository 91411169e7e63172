//! What can be learnt about a level by playing it with the real simulation.

pub mod arcs;
#[cfg(test)]
mod campaign;
pub mod check;
pub mod compare;
pub mod dead_end;
pub mod flight;
mod footing;
pub mod lab;
pub mod pace;
pub mod playtest;
mod replaying;
pub mod rhythm;
pub mod slices;
pub mod solver;
pub mod study;
pub mod tolerance;

//! What can be learnt about a level by playing it with the real simulation.

pub mod check;
mod footing;
pub mod solver;
pub mod tolerance;

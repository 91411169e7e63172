//! What the drawings of two or more objects share.

pub mod air;
pub mod pickup;
pub mod rail;
pub mod signal;
pub mod stones;
pub mod waymark;

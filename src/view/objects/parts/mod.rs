//! What the drawings of two or more objects share.

pub mod air;
pub mod disc;
pub mod pickup;
pub mod signal;
pub mod stones;
pub mod track;
pub mod waymark;
pub mod wheel;

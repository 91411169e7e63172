//! Real time, which only pacing, limits and sound may know of.

pub use std::thread::sleep;
pub use std::time::Instant;

//! What the themes paint their backdrops with.
//!
//! Anything beyond plain arithmetic and square roots comes from `libm`, so that every machine
//! paints the same pixels.

pub mod clouds;
pub mod colour;
pub mod country;
pub mod distance;
pub mod layer;
pub mod noise;
pub mod relief;

//! What dresses the events of a run: shake, particles and the wipe over a respawn.

mod bursts;
pub mod iris;
mod particles;
mod shake;

pub use bursts::EventSite;
pub use particles::Particles;
pub use shake::Shake;

//! What is timed, and which record a time belongs to.

mod plan;
mod runs;
mod stopwatch;

pub use plan::{Conditions, RunPlan, Scope, checkpoints, levels_of};
pub use runs::Timing;
pub use stopwatch::{Lap, Stopwatch};

//! What is timed, and which record a time belongs to.

mod best_replay;
mod carry;
mod claim;
mod earlier;
mod plan;
mod runs;
mod stopwatch;

pub use best_replay::{attach_replay, best_replay, best_replay_file};
pub use carry::{carry_entry, carry_records, update_chapter, update_level};
pub use claim::claim_progress;
pub use plan::{Conditions, RunPlan, Scope, checkpoints, levels_of};
pub use runs::Timing;
pub use stopwatch::{Lap, Stopwatch};

#[cfg(test)]
mod tests;

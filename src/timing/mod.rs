//! What is timed, and which record a time belongs to.

mod best_replay;
mod carry;
mod carry_whole;
mod category;
mod claim;
mod earlier;
mod judge;
mod marathon;
mod plan;
mod real_time;
mod runs;
mod stopwatch;

pub use best_replay::{Take, best_replay, best_replay_file, best_run};
pub use carry::{carry_entry, carry_records, update_chapter, update_level};
pub use carry_whole::carry_whole;
pub use category::{Category, has_earned_skates};
pub use claim::claim_progress;
pub use judge::{Leg, TrueRun, first_unfinished, restarted};
pub use marathon::{COUNT_IN_BEAT, Marathon};
pub use plan::{Conditions, RunPlan, Scope, checkpoints, levels_of};
pub use real_time::RealTime;
pub use runs::Timing;
pub use stopwatch::{Lap, Stopwatch};

#[cfg(test)]
mod tests;

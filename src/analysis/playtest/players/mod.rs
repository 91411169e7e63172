//! Modelled players, who play a level in closed loop. They are not fitted to people.
//!
//! A player knows some `lines`: the route, and the detours that she has had to find. A `run` gives her plans to
//! `hands` that are early or late, and shows her the result only after her reaction time. When it is not what she
//! expected she makes a new `plan`, from the best `forecast` of her `ideas`.

mod forecast;
mod hands;
mod ideas;
mod lines;
mod pilot;
mod plan;
mod run;
mod skill;
mod tally;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU32, Ordering};

use fastrand::Rng;

use self::plan::Planner;
use self::run::Run;
pub use self::skill::Skill;
pub use self::tally::{SectionTally, Tally};
use crate::analysis::slices::{self, OnProgress};
use crate::analysis::solver::{Goal, Puzzle};
use crate::sim::{Input, Stage, State, Tuning};

/// A player makes up to so many runs, while fewer than so many ticks have been played or imagined.
const FEW_RUNS: (u32, u64) = (3, 7_000_000);
const MANY_RUNS: (u32, u64) = (24, 4_000_000);

/// One tally for each of [`Skill::ALL`]. `route` reaches the exit without a death, and should be a forgiving one.
pub async fn play(
    route: &[Input],
    stage: &Stage,
    tuning: &Tuning,
    on_progress: OnProgress<'_>,
) -> Vec<Tally> {
    let puzzle = Puzzle { stage, tuning, start: &State::new(stage, tuning), goal: Goal::Exit };
    let runs = AtomicU32::new(0);
    let on_run = || {
        let done = runs.fetch_add(1, Ordering::Relaxed) + 1;
        on_progress(done as f32 / (MANY_RUNS.0 as usize * Skill::ALL.len()) as f32);
    };
    slices::map(&Skill::ALL, 1, async |skill| tally(*skill, MANY_RUNS.0, route, puzzle, &on_run).await).await
}

async fn tally(
    skill: Skill,
    most_runs: u32,
    route: &[Input],
    puzzle: Puzzle<'_>,
    on_run: &dyn Fn(),
) -> Tally {
    let mut planner = Planner::new(puzzle, route, skill).await;
    let mut tally = Tally { skill, runs: 0, sections: Vec::new(), places: Vec::new() };
    let starts = planner.lines.section_starts();
    for start in &starts {
        tally.section(start.scene.checkpoint);
    }
    while [FEW_RUNS, (most_runs, MANY_RUNS.1)]
        .iter()
        .any(|&(runs, work)| tally.runs < runs && planner.work() < work)
    {
        let random = Rng::with_seed(tally.runs.into());
        Run { planner: &mut planner, tally: &mut tally, random }.play(&starts).await;
        tally.runs += 1;
        on_run();
    }
    tally.averaged()
}

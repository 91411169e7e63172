//! The solver, run while the game goes on.

use std::time::Duration;

use crate::analysis::solver::{Goal, Limits, NoRoute, Puzzle, Route, solve_in_slices};
use crate::platform::Job;
use crate::replay::Attempt;
use crate::sim::State;

const TIME_LIMIT: Duration = Duration::from_secs(40);
const MEMORY_LIMIT: usize = 400 << 20;

pub type Search = Job<Result<Route, NoRoute>>;

/// Looks for the exit of the attempt's course, from `start`.
pub fn begin(attempt: &Attempt, start: State) -> Search {
    let (course, tuning) = (attempt.course.clone(), attempt.tuning.clone());
    Job::start(async move || {
        let puzzle = Puzzle { stage: &course.stage, tuning: &tuning, start: &start, goal: Goal::Exit };
        let limits = Limits { time: TIME_LIMIT, memory: MEMORY_LIMIT, ..Limits::default() };
        solve_in_slices(puzzle, limits, &|_| {}).await
    })
}

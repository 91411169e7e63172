//! The solver, run in the background while the game goes on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::analysis::solver::{Goal, Limits, NoRoute, Puzzle, Route, Watch, solve};
use crate::replay::Attempt;
use crate::sim::State;

const TIME_LIMIT: Duration = Duration::from_secs(40);
const MEMORY_LIMIT: usize = 400 << 20;

/// Dropping it stops the search.
pub struct Search {
    cancel: Arc<AtomicBool>,
    answer: Receiver<Result<Route, NoRoute>>,
}

impl Search {
    /// Looks for the exit of the attempt's course, from `start`.
    pub fn begin(attempt: &Attempt, start: State) -> Self {
        let (course, tuning, cancel) =
            (attempt.course.clone(), attempt.tuning.clone(), Arc::new(AtomicBool::new(false)));
        let ((sender, answer), flag) = (mpsc::channel(), cancel.clone());
        thread::spawn(move || {
            let puzzle = Puzzle { stage: &course.stage, tuning: &tuning, start: &start, goal: Goal::Exit };
            let limits = Limits { time: TIME_LIMIT, memory: MEMORY_LIMIT, ..Limits::default() };
            let _ = sender.send(solve(puzzle, Watch { limits, cancel: &flag, ..Watch::default() }));
        });
        Self { cancel, answer }
    }

    pub fn answer(&self) -> Option<Result<Route, NoRoute>> {
        self.answer.try_recv().ok()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

//! Finds a way through a level by playing it.
//!
//! `search` has `expand` try `moves` on the real [`step`], in the order that `frontier` takes from the
//! `guide`'s estimates and from how new each state is by `likeness` and `reach`. `tidy` then simplifies
//! the route. Threads only share out work whose order is already fixed, so they never change the result.

mod edits;
mod expand;
mod forgiving;
mod frontier;
mod guide;
mod likeness;
mod movers;
mod moves;
mod outcome;
mod reach;
mod search;
mod style;
#[cfg(test)]
mod tests;
mod tidy;
mod tree;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use forgiving::solve_forgiving;
pub use likeness::Resolution;
pub use outcome::{NoRoute, Progress, Route, Stop};

use crate::sim::{Class, Input, ObjectId, Phase, Stage, State, Tuning, step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Exit,
    /// The exit, with every note.
    AllNotes,
    /// This note, banked.
    Note(ObjectId),
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// Bytes, for the guide and the search together.
    pub memory: usize,
    /// Gives up after this many states in a row have reached nowhere new, once the coarsest
    /// resolution is exhausted; sooner where the guide sees no way. With none, it goes on until the
    /// finest is.
    pub patience: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(60), memory: 900 << 20, patience: Some(200_000) }
    }
}

#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
    /// If she is dead in it, the route begins by waiting for the respawn.
    pub start: &'a State,
    pub goal: Goal,
}

/// How a caller bounds, stops and follows a search.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub limits: Limits,
    pub cancel: &'a AtomicBool,
    /// Called often, from a worker thread.
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

impl Default for Watch<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { limits: Limits::default(), cancel: &NEVER, progress: &|_| {} }
    }
}

/// Searches on the current rayon pool. A route has been replayed from the start, and has no death.
pub fn solve(puzzle: Puzzle, watch: Watch) -> Result<Route, NoRoute> {
    let alarm = Alarm { began: Instant::now(), watch };
    let (mut start, mut inputs) = (puzzle.start.clone(), Vec::new());
    while start.player.phase == Phase::Dead {
        step(&mut start, puzzle.stage, puzzle.tuning, Input::NONE);
        inputs.push(Input::NONE);
    }
    let alive = Puzzle { start: &start, ..puzzle };
    // From inside the pool, sharing out a batch does not put this thread to sleep.
    rayon::scope(|_| {
        let (found, states) = search::run(alive, &alarm)?;
        inputs.extend(tidy::tidy(found, alive, &alarm));
        let end = puzzle.replay(&inputs).expect("the simulation repeats what it did in the search");
        Ok(Route { inputs, end, states, is_forgiving: false })
    })
}

impl Puzzle<'_> {
    /// The notes that the goal asks for.
    fn notes(&self) -> Vec<ObjectId> {
        match self.goal {
            Goal::Exit => Vec::new(),
            Goal::AllNotes => self.stage.objects_of(Class::Note).map(|(id, _)| id).collect(),
            Goal::Note(id) => vec![id],
        }
    }

    fn is_solved(&self, state: &State) -> bool {
        match self.goal {
            Goal::Exit => state.is_finished(),
            Goal::AllNotes => {
                state.is_finished() && state.scene.banked.len() == self.stage.objects_of(Class::Note).count()
            }
            Goal::Note(id) => state.scene.has_banked(id),
        }
    }

    /// The state after `inputs`, if they reach the goal without a death.
    fn replay(&self, inputs: &[Input]) -> Option<State> {
        let mut state = self.start.clone();
        for input in inputs {
            step(&mut state, self.stage, self.tuning, *input);
        }
        (state.deaths == self.start.deaths && self.is_solved(&state)).then_some(state)
    }
}

fn has_note(state: &State, note: ObjectId) -> bool {
    state.scene.has_banked(note) || state.scene.is_marked(note)
}

/// The only part of the solver that looks at the clock.
struct Alarm<'a> {
    began: Instant,
    watch: Watch<'a>,
}

impl Alarm<'_> {
    fn rung(&self) -> Option<Stop> {
        if self.watch.cancel.load(Ordering::Relaxed) {
            Some(Stop::Cancelled)
        } else {
            (self.began.elapsed() >= self.watch.limits.time).then_some(Stop::TimeLimit)
        }
    }
}

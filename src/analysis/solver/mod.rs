//! Finds a way through a level by playing it.
//!
//! `search` has `expand` try `moves` on the real [`step`], in the order that `frontier` takes from the
//! `guide`'s estimates and from how new each state is by `likeness` and `reach`. `tidy` then simplifies
//! the route. Threads only share out work whose order is already fixed, so they never change the result.

mod budget;
mod edits;
mod expand;
mod explorer;
mod forgiving;
mod frontier;
mod guide;
pub mod improve;
mod likeness;
mod movers;
mod moves;
mod outcome;
mod reach;
mod search;
mod sieve;
mod speed_band;
mod style;
#[cfg(test)]
mod tests;
mod tidy;
mod tree;

use budget::Budget;
pub use budget::Limits;
pub use explorer::Explorer;
pub use forgiving::{Detours, solve_forgiving, solve_forgiving_in_slices};
pub use likeness::{RESOLUTIONS, Resolution};
pub use movers::distance;
pub use moves::{Move, inputs_of};
pub use outcome::{NoRoute, Route, SearchProgress, Stop};
pub use sieve::{Branch, Brancher, Fingerprint, Novelty, Sieve};

use crate::analysis::replaying::state_after;
use crate::analysis::slices::{block_on, block_on_pool};
use crate::sim::{Class, Input, ObjectId, Phase, Stage, State, Tuning, step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Exit,
    /// The exit, with every note.
    AllNotes,
    /// The exit, with every note and keepsake.
    Everything,
    /// This note or keepsake, banked.
    Note(ObjectId),
    /// A touch of this checkpoint, whether or not its order lets it take over: states that differ only in
    /// their checkpoint count as one, so the search could not find a way round a later one.
    Checkpoint(ObjectId),
}

#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
    /// If she is dead in it, the route begins by waiting for the respawn.
    pub start: &'a State,
    pub goal: Goal,
}

/// Called often, from a worker thread.
pub type OnProgress<'a> = &'a (dyn Fn(SearchProgress) + Sync);

/// Searches on the current rayon pool. A route has been replayed from the start, and has no death.
pub fn solve(puzzle: Puzzle, limits: Limits, on_progress: OnProgress) -> Result<Route, NoRoute> {
    block_on_pool(async || solve_in_slices(puzzle, limits, on_progress).await)
}

pub async fn solve_in_slices(
    puzzle: Puzzle<'_>,
    limits: Limits,
    on_progress: OnProgress<'_>,
) -> Result<Route, NoRoute> {
    let budget = Budget::new(limits);
    budget.spend_on(plain_route(puzzle, &budget, on_progress)).await
}

async fn plain_route(
    puzzle: Puzzle<'_>,
    budget: &Budget,
    on_progress: OnProgress<'_>,
) -> Result<Route, NoRoute> {
    let (mut start, mut inputs) = (puzzle.start.clone(), Vec::new());
    while start.player.phase == Phase::Dead {
        step(&mut start, puzzle.stage, puzzle.tuning, Input::NONE);
        inputs.push(Input::NONE);
    }
    let alive = Puzzle { start: &start, ..puzzle };
    let (found, states) = search::run(alive, budget, on_progress).await?;
    inputs.extend(tidy::tidy(found, alive, budget).await);
    let end = puzzle.replay(&inputs).await.expect("the simulation repeats what it did in the search");
    Ok(Route { inputs, end, states, is_forgiving: false })
}

impl Goal {
    /// The notes and keepsakes that it asks for.
    pub fn prizes(self, stage: &Stage) -> Vec<ObjectId> {
        let all = |class: Class| stage.objects_of(class).map(|(id, _)| id);
        match self {
            Self::Exit | Self::Checkpoint(_) => Vec::new(),
            Self::AllNotes => all(Class::Note).collect(),
            Self::Everything => all(Class::Note).chain(all(Class::Keepsake)).collect(),
            Self::Note(id) => vec![id],
        }
    }
}

impl Puzzle<'_> {
    fn notes(&self) -> Vec<ObjectId> {
        self.goal.prizes(self.stage)
    }

    pub fn is_solved_by(&self, inputs: &[Input]) -> bool {
        block_on(self.replay(inputs)).is_some()
    }

    fn is_solved(&self, state: &State) -> bool {
        match self.goal {
            Goal::Exit => state.is_finished(),
            Goal::AllNotes | Goal::Everything => {
                state.is_finished() && self.notes().into_iter().all(|id| state.scene.has_banked(id))
            }
            Goal::Note(id) => state.scene.has_banked(id),
            Goal::Checkpoint(id) => {
                state.player.phase != Phase::Dead
                    && state.player.body().overlaps(self.stage.object(id).bounds)
            }
        }
    }

    /// The state after `inputs`, if they reach the goal without a death.
    async fn replay(&self, inputs: &[Input]) -> Option<State> {
        let state = state_after(inputs, self.start.clone(), self.stage, self.tuning).await;
        (state.deaths == self.start.deaths && self.is_solved(&state)).then_some(state)
    }
}

fn has_note(state: &State, note: ObjectId) -> bool {
    state.scene.has_banked(note) || state.scene.is_marked(note)
}

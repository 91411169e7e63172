//! Makes a run that finishes faster.
//!
//! Each pass of the `beam` plays many runs side by side, tick for tick, with the best so far among them as its
//! `trail`, so no pass loses time. `choice` says which runs go on. The `schedule` widens the passes until they stop gaining.

mod beam;
mod choice;
mod niche;
mod schedule;
#[cfg(test)]
mod tests;
mod trail;

use std::time::Duration;

use serde::Serialize;

use super::{Budget, Goal, Limits, Puzzle};
use crate::analysis::replaying::state_after;
use crate::analysis::slices::block_on_pool;
use crate::sim::{Class, Input, Stage, State, Tuning};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
    /// From the spawn to the exit.
    pub inputs: &'a [Input],
    /// This many ticks stay as they are.
    pub from_tick: u32,
    /// Whether she must still bank each note that the run does.
    pub keep_notes: bool,
    /// Whether she may press Retry, to reset the movers or to be put at a checkpoint.
    pub may_die: bool,
    pub time_limit: Duration,
}

#[derive(Clone, Debug)]
pub struct Improved {
    /// From the spawn. They are those that were given, unless they are fewer.
    pub inputs: Vec<Input>,
    pub end: State,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Converged,
    TimeLimit,
    Interrupted,
}

#[derive(Clone, Copy, Debug)]
pub struct ImproveProgress {
    /// Of the time limit, from 0 to 1.
    pub share: f32,
    /// Of the best run so far.
    pub ticks: u32,
}

/// Called often, from a worker thread. False interrupts the work.
pub type GoesOn<'a> = &'a (dyn Fn(ImproveProgress) -> bool + Sync);

/// Works on the current rayon pool. None if the run does not reach the exit.
pub fn improve(request: Request, goes_on: GoesOn) -> Option<Improved> {
    block_on_pool(async || improve_in_slices(request, goes_on).await)
}

pub async fn improve_in_slices(request: Request<'_>, goes_on: GoesOn<'_>) -> Option<Improved> {
    let budget = Budget::new(Limits { time: request.time_limit, ..Limits::default() });
    budget.spend_on(run(request, &budget, goes_on)).await
}

async fn run(request: Request<'_>, budget: &Budget, goes_on: GoesOn<'_>) -> Option<Improved> {
    let Request { stage, tuning, inputs, .. } = request;
    let play = async |inputs: &[Input]| state_after(inputs, State::new(stage, tuning), stage, tuning).await;
    let given_end = Some(play(inputs).await).filter(State::is_finished)?;
    let (kept, rest) =
        inputs[..given_end.tick as usize].split_at(request.from_tick.min(given_end.tick) as usize);
    let mut start = play(kept).await;
    // A note changes nothing else, so one that is not wanted may as well be hers already.
    let notes = stage.objects_of(Class::Note).map(|(id, _)| id);
    let (wanted, unwanted): (Vec<_>, Vec<_>) =
        notes.partition(|id| request.keep_notes && given_end.scene.has_banked(*id));
    for note in unwanted {
        start.scene.unmark(note);
        if let Err(at) = start.scene.banked.binary_search(&note) {
            start.scene.banked.insert(at, note);
        }
    }
    let puzzle = Puzzle { stage, tuning, start: &start, goal: Goal::AllNotes };
    let (best, ending) = schedule::search(puzzle, rest, request.may_die, budget, goes_on).await;

    let inputs = [kept, &best].concat();
    let end = play(&inputs).await;
    let is_sound = end.is_finished() && wanted.iter().all(|note| end.scene.has_banked(*note));
    assert!(
        is_sound && end.tick as usize == inputs.len(),
        "the simulation repeats what it did in the search"
    );
    Some(Improved { inputs, end, ending })
}

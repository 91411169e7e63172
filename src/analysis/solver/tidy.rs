//! Makes a route look like play.

use super::{Alarm, Puzzle};
use crate::sim::{Event, Input, step};

pub fn tidy(mut inputs: Vec<Input>, puzzle: Puzzle, _alarm: &Alarm) -> Vec<Input> {
    drop_idle_up(&mut inputs, puzzle);
    inputs
}

/// Up does nothing but begin a ledge nudge, so it is kept only in the stretches that have one.
fn drop_idle_up(inputs: &mut [Input], puzzle: Puzzle) {
    let mut state = puzzle.start.clone();
    for stretch in inputs.chunk_by_mut(|a, b| a == b) {
        let events = stretch.iter().flat_map(|input| step(&mut state, puzzle.stage, puzzle.tuning, *input));
        if events.filter(|event| *event == Event::LedgeNudge).count() == 0 {
            stretch.fill(stretch[0] & !Input::UP);
        }
    }
}

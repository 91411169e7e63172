//! Plays a list of inputs from a state, in slices.

use super::slices::{TICKS_A_SLICE, pause_every};
use crate::sim::{Input, Stage, State, Tuning, step};

pub async fn state_after(inputs: &[Input], mut state: State, stage: &Stage, tuning: &Tuning) -> State {
    for (tick, input) in inputs.iter().enumerate() {
        pause_every(TICKS_A_SLICE, tick).await;
        step(&mut state, stage, tuning, *input);
    }
    state
}

/// Before the first tick, and after each.
pub async fn states_along(inputs: &[Input], mut state: State, stage: &Stage, tuning: &Tuning) -> Vec<State> {
    let mut states = Vec::with_capacity(inputs.len() + 1);
    for (tick, input) in inputs.iter().enumerate() {
        pause_every(TICKS_A_SLICE, tick).await;
        states.push(state.clone());
        step(&mut state, stage, tuning, *input);
    }
    states.push(state);
    states
}

/// The lines of a replay, parted by spaces.
#[cfg(test)]
pub fn typed(lines: &str) -> Vec<Input> {
    lines.replace(' ', "\n").parse::<crate::replay::Replay>().unwrap().inputs
}

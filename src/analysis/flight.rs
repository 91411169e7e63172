//! One flight at a given speed, played by the real `step`. Every drawn arc comes from here.

use crate::sim::{Events, Input, Player, Stage, State, Tuning, step};

/// Her and the events after each tick, to the landing. She steers the way of `run`. `holds_jump` is asked before each.
pub fn fly(
    start: &State,
    run: f32,
    stage: &Stage,
    tuning: &Tuning,
    mut holds_jump: impl FnMut(&State) -> bool,
) -> impl Iterator<Item = (Player, Events)> {
    let (mut state, mut is_flying) = (State { controls: Default::default(), ..start.clone() }, true);
    let side = if run < 0.0 { Input::LEFT } else { Input::RIGHT };
    (state.player.run, state.player.skating.since_spin) = (run, None);
    std::iter::from_fn(move || {
        let input = is_flying.then(|| if holds_jump(&state) { side | Input::JUMP } else { side })?;
        let events = step(&mut state, stage, tuning, input);
        is_flying = state.player.phase.is_airborne();
        Some((state.player, events))
    })
}

//! Finds the generous way through a level: the one whose narrowest jump window is widest.
//!
//! A route is a chain of legs, each from one landing to the next. From a landing, `runway` lists the
//! ways to run and wait, and `flights` tries jumps from them, with `lesson`s from the plain solver for
//! what chance would not find. `polish` widens the windows of a `leg`, and `chain` picks the legs.

mod chain;
mod flights;
mod leg;
mod lesson;
mod place;
mod polish;
mod runway;

use std::time::Instant;

use super::{Alarm, NoRoute, Puzzle, Route, Watch, solve};

/// As [`solve`], and from a living start. If a limit cuts the work short, the rest of the route is plain.
pub fn solve_forgiving(puzzle: Puzzle, watch: Watch) -> Result<Route, NoRoute> {
    let alarm = Alarm { began: Instant::now(), watch };
    let plain = solve(puzzle, watch)?;
    let generous = chain::search(puzzle, &plain.inputs, &alarm).and_then(|(inputs, is_forgiving)| {
        Some(Route { end: puzzle.replay(&inputs)?, inputs, states: plain.states, is_forgiving })
    });
    Ok(generous.unwrap_or(plain))
}

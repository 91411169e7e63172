//! Finds the generous way through a level: the one whose narrowest jump window is widest.
//!
//! A route is a chain of legs, each from one landing to the next. From a landing, `runway` lists the
//! ways to run and wait, and `flights` tries jumps from them, with `hint`s from the plain solver for
//! what chance would not find. `polish` widens the windows of a `leg`, and `chain` picks the legs.

mod chain;
mod flights;
mod ground;
mod hint;
mod leg;
mod polish;
mod runway;

use self::ground::Ground;
use self::leg::GENEROUS;
use super::guide::Guide;
use super::{Budget, Limits, NoRoute, OnProgress, Puzzle, Route, solve};
use crate::analysis::slices::block_on;
use crate::analysis::tolerance::narrowest;

/// The search begins again with another seed, at most this often, while fewer ticks than this are played.
const MOST_ATTEMPTS: u64 = 5;
const WORK: u64 = 5_000_000;

/// As [`solve`], from the start of the level. If a limit cuts the work short, the rest of the route is plain.
pub fn solve_forgiving(puzzle: Puzzle, limits: Limits, on_progress: OnProgress) -> Result<Route, NoRoute> {
    let budget = Budget::new(limits);
    let plain = solve(puzzle, limits, on_progress)?;
    let (mut ground, guide) = (Ground::new(puzzle), block_on(Guide::new(puzzle, &budget)));
    let merit = |route: &Route| {
        let narrowest = narrowest(&route.inputs, puzzle.stage, puzzle.tuning);
        (narrowest.map_or(GENEROUS, |it| it.window.ticks().min(GENEROUS)), route.is_forgiving)
    };
    let enough = if puzzle.tuning.skates { chain::generous_in_a_hurry(puzzle.tuning) } else { GENEROUS };
    let mut best = (merit(&plain), plain.clone());
    for seed in 1..=MOST_ATTEMPTS {
        if let Some((inputs, is_forgiving)) =
            chain::search(&mut ground, &guide, &plain.inputs, seed, &budget, on_progress)
            && let Some(end) = block_on(puzzle.replay(&inputs))
        {
            let route = Route { inputs, end, states: plain.states, is_forgiving };
            best = std::cmp::max_by_key((merit(&route), route), best, |(merit, _)| *merit);
        }
        if matches!(best.0, (width, true) if width >= enough)
            || ground.work.get() > WORK
            || budget.is_out_of_time()
        {
            break;
        }
    }
    Ok(best.1)
}

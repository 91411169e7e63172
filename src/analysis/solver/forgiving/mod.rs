//! Finds the generous way through a level: the one whose narrowest window is widest.
//!
//! A route is a chain of legs, each from one landing to the next. From a landing, `runway` lists the
//! ways to run and wait, and `flights` tries jumps from them, with `hint`s from the plain solver for
//! what chance would not find. `polish` widens the windows of a `leg`, and `chain` picks the legs.
//! `detours` uses the same for a short way back to a known one.

mod chain;
mod detours;
mod flights;
mod ground;
mod hint;
mod leg;
mod polish;
mod runway;

use self::chain::Chain;
pub use self::detours::Detours;
use self::ground::Ground;
use self::hint::Hint;
use self::leg::GENEROUS;
use super::guide::Guide;
use super::{Budget, Limits, NoRoute, OnProgress, Puzzle, Route, plain_route};
use crate::analysis::slices::block_on_pool;
use crate::analysis::tolerance::{Edge, demands};

/// The search begins again with another seed, at most this often, while fewer ticks than this are played.
const MOST_ATTEMPTS: u64 = 5;
const WORK: u64 = 5_000_000;

/// As [`super::solve`], from the start of the level. If a limit cuts the work short, the rest of the route is plain.
pub fn solve_forgiving(puzzle: Puzzle, limits: Limits, on_progress: OnProgress) -> Result<Route, NoRoute> {
    block_on_pool(async || solve_forgiving_in_slices(puzzle, limits, on_progress).await)
}

pub async fn solve_forgiving_in_slices(
    puzzle: Puzzle<'_>,
    limits: Limits,
    on_progress: OnProgress<'_>,
) -> Result<Route, NoRoute> {
    let budget = Budget::new(limits);
    let work = async {
        let plain = plain_route(puzzle, &budget, on_progress).await?;
        Ok(widen(plain, puzzle, &budget, on_progress).await)
    };
    budget.spend_on(work).await
}

async fn widen(plain: Route, puzzle: Puzzle<'_>, budget: &Budget, on_progress: OnProgress<'_>) -> Route {
    let (mut ground, guide) = (Ground::new(puzzle), Guide::new(puzzle, budget).await);
    let merit = async |route: &Route| {
        let demands = demands(&route.inputs, puzzle.stage, puzzle.tuning).await;
        let least = |steering: u32| {
            let weight = |edge: &Edge| if edge.is_jump_press() { 1 } else { steering };
            let widths =
                demands.iter().map(|(edge, it)| weight(edge) * leg::width_of(edge, it.window.ticks()));
            widths.fold(GENEROUS, u32::min)
        };
        // Steering that is merely a little tight is no reason to prefer a plain route.
        (least(2), route.is_forgiving, least(1))
    };
    let enough = if puzzle.tuning.skates { chain::generous_in_a_hurry(puzzle.tuning) } else { GENEROUS };
    let mut best = (merit(&plain).await, plain.clone());
    for seed in 1..=MOST_ATTEMPTS {
        let hints = Hint::all_in(&plain.inputs, puzzle.start, &mut ground).await;
        let chain = Chain::new(&mut ground, &guide, puzzle.start, hints, seed);
        if let Some((inputs, is_forgiving)) = chain.search(budget, on_progress).await
            && let Some(end) = puzzle.replay(&inputs).await
        {
            let route = Route { inputs, end, states: plain.states, is_forgiving };
            best = std::cmp::max_by_key((merit(&route).await, route), best, |(merit, _)| *merit);
        }
        if matches!(best.0, (width, true, _) if width >= enough)
            || ground.work.get() > WORK
            || budget.is_out_of_time()
        {
            break;
        }
    }
    best.1
}

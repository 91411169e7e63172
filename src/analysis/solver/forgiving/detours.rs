//! Short ways from anywhere back to a known one, for those who have strayed from a route.

use std::time::Duration;

use super::chain::Chain;
use super::ground::Ground;
use super::hint::Hint;
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::analysis::solver::guide::Guide;
use crate::analysis::solver::{Budget, Limits, Puzzle, plain_route};
use crate::sim::{Input, State};

/// The ticks that one search may play.
const WORK: u64 = 250_000;
/// No clock, so that the result is the same on every machine.
const LIMITS: Limits = Limits { time: Duration::MAX, memory: 96 << 20, patience: Some(5000) };
/// About the ticks that the plain solver plays for each state.
const TICKS_A_STATE: u64 = 40;

pub struct Detours<'a> {
    ground: Ground<'a>,
    guide: Guide<'a>,
    hints: Vec<Hint>,
    budget: Budget,
}

impl<'a> Detours<'a> {
    /// `route` solves the puzzle.
    pub async fn new(puzzle: Puzzle<'a>, route: &[Input]) -> Self {
        let mut ground = Ground::new(puzzle);
        let hints = Hint::all_in(route, puzzle.start, &mut ground).await;
        // The rough model leads to other detours, which would change the ratings of large maps.
        let budget = Budget::new(LIMITS).without_rough_model();
        Self { guide: Guide::new(puzzle, &budget).await, ground, hints, budget }
    }

    /// The ticks played so far.
    pub fn work(&self) -> u64 {
        self.ground.work.get()
    }

    /// From a floor to the goal, or to a floor where she `rejoins`. If it `insists`, the plain solver is asked too.
    pub async fn find(
        &mut self,
        start: &State,
        rejoins: &dyn Fn(&State) -> bool,
        insists: bool,
    ) -> Option<Vec<Input>> {
        let found = self.search(start, rejoins).await;
        if found.is_some() || !insists {
            return found;
        }
        let plain = self.plain(start, rejoins).await?;
        self.hints.extend(Hint::all_in(&plain, start, &mut self.ground).await);
        self.search(start, rejoins).await.or(Some(plain))
    }

    async fn search(&mut self, start: &State, rejoins: &dyn Fn(&State) -> bool) -> Option<Vec<Input>> {
        // Odd, since an even seed hurries. It differs each time, so that a second search is not the first again.
        let seed = self.work() | 1;
        Chain::new(&mut self.ground, &self.guide, start, self.hints.clone(), seed)
            .search_briefly(rejoins, WORK, &self.budget)
            .await
    }

    async fn plain(&self, start: &State, rejoins: &dyn Fn(&State) -> bool) -> Option<Vec<Input>> {
        let found = plain_route(Puzzle { start, ..self.ground.puzzle }, &self.budget, &|_| {}).await;
        let states = found.as_ref().map_or_else(|failure| failure.states, |route| route.states);
        self.ground.work.update(|ticks| ticks + states * TICKS_A_STATE);
        let (mut inputs, mut state) = (found.ok()?.inputs, start.clone());
        for tick in 1..inputs.len() {
            pause_every(TICKS_A_SLICE, tick).await;
            let was_airborne = state.player.phase.is_airborne();
            self.ground.step(&mut state, inputs[tick - 1]);
            if was_airborne && rejoins(&state) {
                inputs.truncate(tick);
                break;
            }
        }
        Some(inputs)
    }
}

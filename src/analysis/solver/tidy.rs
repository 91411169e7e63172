//! Makes a route look like play, by keeping each simplification after which it still works.

use super::edits::{Edit, Lane};
use super::{Budget, Puzzle, style};
use crate::analysis::slices::{self, TICKS_A_SLICE, pause_every};
use crate::sim::geometry::TILE;
use crate::sim::{Input, Phase, State, step};

const MOST_PASSES: usize = 3;
/// A trial is given up when it is this far from where the route was at that point.
const ASTRAY: i32 = 5 * TILE;

/// A route that works, with the state before each tick and after the last.
struct Run<'a> {
    puzzle: Puzzle<'a>,
    inputs: Vec<Input>,
    states: Vec<State>,
}

pub async fn tidy(inputs: Vec<Input>, puzzle: Puzzle<'_>, budget: &Budget) -> Vec<Input> {
    let mut run = Run { puzzle, inputs, states: vec![puzzle.start.clone()] };
    run.drop_idle_up().await;
    run.play_from(0).await;
    for _ in 0..MOST_PASSES {
        let before = run.inputs.clone();
        for lane in Lane::ALL {
            run.simplify(lane, budget).await;
        }
        if run.inputs == before {
            break;
        }
    }
    run.inputs
}

impl Run<'_> {
    /// Takes Up out of each stretch that ends the same without it.
    async fn drop_idle_up(&mut self) {
        let Puzzle { stage, tuning, start, .. } = self.puzzle;
        let mut state = start.clone();
        for stretch in self.inputs.chunk_by_mut(|a, b| a == b) {
            let (mut without, plain) = (state.clone(), stretch[0] & !Input::UP);
            for input in &*stretch {
                pause_every(TICKS_A_SLICE / 2, state.tick as usize).await;
                step(&mut state, stage, tuning, *input);
                step(&mut without, stage, tuning, plain);
            }
            if (without.player, &without.scene) == (state.player, &state.scene) {
                stretch.fill(plain);
            }
        }
    }

    /// Renews the states after `tick`, and drops any input after the goal.
    async fn play_from(&mut self, tick: usize) {
        self.states.truncate(tick + 1);
        let mut state = self.states[tick].clone();
        for (played, input) in self.inputs[tick..].iter().enumerate() {
            pause_every(TICKS_A_SLICE, played).await;
            if self.puzzle.is_solved(&state) {
                break;
            }
            step(&mut state, self.puzzle.stage, self.puzzle.tuning, *input);
            self.states.push(state.clone());
        }
        self.inputs.truncate(self.states.len() - 1);
    }

    async fn simplify(&mut self, lane: Lane, budget: &Budget) {
        let mut at = 0;
        while at < self.inputs.len() && !budget.is_out_of_time() {
            let stretch = lane.stretch(&self.inputs, at);
            at = stretch.end;
            let edits = lane.edits(&self.inputs, stretch);
            let works = async |edit: &Edit| self.is_cheaper(edit) && self.survives(edit).await;
            if let Some(Edit { range, inputs }) = slices::find(&edits, 16, works).await {
                self.inputs.splice(range.clone(), inputs.iter().copied());
                self.play_from(range.start).await;
                at = at.saturating_sub(range.len() - inputs.len());
            }
        }
    }

    fn is_cheaper(&self, Edit { range, inputs }: &Edit) -> bool {
        let held = self.states[range.start].controls.held;
        let next = &self.inputs[range.end..self.inputs.len().min(range.end + 1)];
        let cost = |inputs: &[Input]| style::cost(held, &[inputs, next].concat());
        cost(inputs) < cost(&self.inputs[range.clone()])
    }

    async fn survives(&self, Edit { range, inputs }: &Edit) -> bool {
        let mut state = self.states[range.start].clone();
        let edited = inputs.iter().map(|input| (input, None));
        let rest = self.inputs[range.end..].iter().zip(self.states[range.end + 1..].iter().map(Some));
        for (played, (input, original)) in edited.chain(rest).enumerate() {
            pause_every(TICKS_A_SLICE, played + 1).await;
            step(&mut state, self.puzzle.stage, self.puzzle.tuning, *input);
            if self.puzzle.is_solved(&state) {
                return true;
            }
            let apart = original.map(|original| original.player.feet - state.player.feet);
            // An improved run may die on purpose.
            let is_meant = original.is_some_and(|original| original.player.phase == Phase::Dead);
            if state.player.phase == Phase::Dead && !is_meant
                || apart.is_some_and(|it| it.x.abs().max(it.y.abs()) > ASTRAY)
            {
                break;
            }
        }
        false
    }
}

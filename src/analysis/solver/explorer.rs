//! Everywhere that she can get to, with no goal and no guide.

use std::collections::VecDeque;

use arrayvec::ArrayVec;

use super::likeness::Resolution;
use super::moves::MOST_CHOICES;
use super::sieve::{Brancher, Sieve};
use crate::sim::{Phase, Stage, State, Tuning};

/// Gives each new state that play leads to from those added, deaths and finishes among them.
pub struct Explorer<'a> {
    brancher: Brancher<'a>,
    sieve: Sieve,
    waiting: VecDeque<State>,
}

impl<'a> Explorer<'a> {
    pub fn new(stage: &'a Stage, tuning: &'a Tuning, resolution: Resolution) -> Self {
        let brancher = Brancher::new(stage, tuning, resolution);
        Self { brancher, sieve: Sieve::new(resolution), waiting: VecDeque::new() }
    }

    pub fn add(&mut self, state: State) {
        if state.is_over() {
            return self.waiting.push_front(state);
        }
        let is_new = self.sieve.admit(self.brancher.fingerprint(&state, false)).is_some();
        // Walking comes first, since it goes far in few states.
        if is_new && state.player.phase == Phase::Ground {
            self.waiting.push_front(state);
        } else if is_new {
            self.waiting.push_back(state);
        }
    }
}

impl Iterator for Explorer<'_> {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        let state = self.waiting.pop_front()?;
        if !state.is_over() {
            let branches: ArrayVec<_, MOST_CHOICES> = self.brancher.branches(&state).collect();
            branches.into_iter().for_each(|branch| self.add(branch.state));
        }
        Some(state)
    }
}

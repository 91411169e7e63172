//! Where she is going, found by playing on with the buttons as they are.

use std::collections::VecDeque;

use macroquad::math::Vec2;

use crate::sim::{Phase, Stage, State, Tuning, step};
use crate::view::pixels;

const TICKS: usize = 120;

#[derive(Clone, Debug)]
pub struct Forecast {
    /// Her feet and phase, from this tick on. It ends early at a death or the exit.
    way: VecDeque<(Vec2, Phase)>,
    end: State,
}

impl Forecast {
    pub fn new(state: &State) -> Self {
        Self { way: [place_of(state)].into(), end: state.clone() }
    }

    /// While it comes true, this costs one tick.
    pub fn follow(&mut self, state: &State, stage: &Stage, tuning: &Tuning) {
        self.way.pop_front();
        let held = state.controls.held;
        if self.way.front() != Some(&place_of(state)) || self.end.controls.held != held {
            *self = Self::new(state);
        }
        while self.way.len() <= TICKS && !matches!(self.end.player.phase, Phase::Dead | Phase::Done) {
            step(&mut self.end, stage, tuning, held);
            self.way.push_back(place_of(&self.end));
        }
    }

    /// From now until `ticks` on.
    pub fn within(&self, ticks: usize) -> impl Iterator<Item = (Vec2, Phase)> {
        self.way.iter().take(ticks + 1).copied()
    }

    /// Her feet then, or where the way ends.
    pub fn after(&self, ticks: usize) -> Vec2 {
        self.way[ticks.min(self.way.len() - 1)].0
    }

    /// The ticks for which she stays on the ground.
    pub fn grounded_for(&self) -> usize {
        self.way.iter().take_while(|(_, phase)| *phase == Phase::Ground).count()
    }

    /// Where she next comes down alive.
    pub fn landing(&self) -> Option<Vec2> {
        let mut flight = self.way.iter().skip(self.grounded_for());
        flight.find(|(_, phase)| matches!(phase, Phase::Ground | Phase::Done)).map(|(feet, _)| *feet)
    }
}

fn place_of(state: &State) -> (Vec2, Phase) {
    (pixels(state.player.feet), state.player.phase)
}

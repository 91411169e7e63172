//! A run's past: its input, and a state every few seconds from which any tick is played again.

use crate::sim::{Input, Stage, State, Tuning, step};

const KEYFRAME_TICKS: u32 = 256;

#[derive(Clone, Default)]
pub struct Timeline {
    /// In order of tick, each with the tuning that holds until the next.
    keyframes: Vec<(State, Tuning)>,
    /// From the first keyframe's tick.
    inputs: Vec<Input>,
}

impl Timeline {
    fn first_tick(&self) -> u32 {
        self.keyframes.first().map_or(0, |(state, _)| state.tick)
    }

    fn last_tick(&self) -> u32 {
        self.first_tick() + self.inputs.len() as u32
    }

    /// Adds the tick that is about to be played from `state`.
    pub fn add(&mut self, state: &State, tuning: &Tuning, input: Input) {
        let is_covered =
            |(key, used): &(State, Tuning)| state.tick - key.tick < KEYFRAME_TICKS && used == tuning;
        if state.tick != self.last_tick() || !self.keyframes.last().is_some_and(is_covered) {
            self.cut_to(state, tuning);
        }
        self.inputs.push(input);
    }

    /// Goes on from a state that the input need not have led to. One from another tick forgets the past.
    pub fn cut_to(&mut self, state: &State, tuning: &Tuning) {
        if state.tick != self.last_tick() {
            *self = Self::default();
        }
        self.keyframes.push((state.clone(), tuning.clone()));
    }

    /// Forgets what came after `tick`, or after the nearest tick that it has, and gives what held there.
    pub fn rewind(&mut self, tick: u32, stage: &Stage) -> Option<(State, Tuning)> {
        let (first, tick) = (self.first_tick(), tick.clamp(self.first_tick(), self.last_tick()));
        self.keyframes.truncate(self.keyframes.partition_point(|(state, _)| state.tick <= tick));
        self.inputs.truncate((tick - first) as usize);
        let (key, tuning) = self.keyframes.last()?;
        let mut state = key.clone();
        for input in &self.inputs[(key.tick - first) as usize..] {
            step(&mut state, stage, tuning, *input);
        }
        Some((state, tuning.clone()))
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }
}

//! The times of a clean run, and the medals that follow from the best.

use serde::Serialize;

use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Event, Input, Stage, State, Tuning, step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub ticks: u32,
    /// The most ticks that a death could cost: the start and the exit count as checkpoints.
    pub longest_stretch: u32,
    pub notes: usize,
}

impl Pace {
    /// None unless the run reaches the exit without a death.
    pub fn of(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Option<Self> {
        let (mut state, mut saved_at, mut longest_stretch) = (State::new(stage, tuning), 0, 0);
        for input in inputs {
            let events = step(&mut state, stage, tuning, *input);
            longest_stretch = longest_stretch.max(state.tick - saved_at);
            if events.iter().any(|event| matches!(event, Event::Checkpoint(_))) {
                saved_at = state.tick;
            }
        }
        let pace = Self { ticks: state.tick, longest_stretch, notes: state.scene.notes_banked(stage) };
        (state.is_finished() && state.deaths == 0).then_some(pace)
    }
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Medals {
    pub author: Option<f64>,
    pub gold: u32,
    pub silver: u32,
    pub bronze: u32,
}

impl Medals {
    /// Gold allows for a person's slips in a clean run, silver for a death too, and bronze for three.
    pub fn from_best(ticks: u32) -> Self {
        let time = |percent: u32, seconds: u32| (ticks * percent).div_ceil(100 * TICKS_PER_SECOND) + seconds;
        Self { author: None, gold: time(115, 2), silver: time(130, 9), bronze: time(150, 25) }
    }

    /// Close behind the `fastest` route, and never so far behind that the `forgiving` one would earn it.
    pub fn with_author(self, fastest: u32, forgiving: u32) -> Self {
        let ticks = (fastest * 104 / 100).min(fastest.midpoint(forgiving.max(fastest)));
        // Twentieths of a second are whole ticks.
        let seconds = f64::from(ticks.div_ceil(TICKS_PER_SECOND / 20)) / 20.0;
        Self { author: Some(seconds.min(self.gold.into())), ..self }
    }
}

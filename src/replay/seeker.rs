//! A replay that has been played through once, so that any tick of it can be had at once.

use std::sync::Arc;

use super::Attempt;
use crate::level::Course;
use crate::sim::{Event, Input};

pub struct Seeker {
    whole: Attempt,
    /// The ticks on which these happen.
    pub checkpoints: Vec<u32>,
    pub deaths: Vec<u32>,
}

impl Seeker {
    pub fn new(start: Attempt, inputs: &[Input]) -> Self {
        let (mut whole, mut checkpoints, mut deaths) = (start, Vec::new(), Vec::new());
        for input in inputs {
            for event in whole.tick(*input) {
                match event {
                    Event::Checkpoint(_) => checkpoints.push(whole.state.tick),
                    Event::Death => deaths.push(whole.state.tick),
                    _ => {}
                }
            }
        }
        Self { whole, checkpoints, deaths }
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.whole.course
    }

    pub fn end(&self) -> &Attempt {
        &self.whole
    }

    /// To the finish, or else to the end of the input.
    pub fn ticks(&self) -> u32 {
        self.whole.state.tick
    }

    /// The attempt as it was after `tick`, or at the end if that comes first.
    pub fn at(&self, tick: u32) -> Attempt {
        let mut attempt = self.whole.clone();
        attempt.rewind_to(tick);
        attempt
    }
}

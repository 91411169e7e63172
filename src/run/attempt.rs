//! A run through a course, recorded as it goes.

use std::path::Path;
use std::sync::Arc;

use super::Course;
use crate::replay::{Recorder, ReplayError, name_level};
use crate::sim::{Events, Input, State, Tuning, step};

pub struct Attempt {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub state: State,
    recorder: Recorder,
}

impl Attempt {
    pub fn new(course: Arc<Course>, tuning: Tuning) -> Self {
        let (state, recorder) = (State::new(&course.stage, &tuning), Recorder::new(&course.stage, &tuning));
        Self { course, tuning, state, recorder }
    }

    pub fn tick(&mut self, input: Input) -> Events {
        let events = step(&mut self.state, &self.course.stage, &self.tuning, input);
        self.recorder.record(&self.state);
        events
    }

    pub fn save_replay(&self, path: &Path) -> Result<(), ReplayError> {
        self.recorder.replay(name_level(&self.course.file, path)).save(path)
    }
}

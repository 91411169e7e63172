//! A run through a course, recorded as it goes.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::Course;
use crate::replay::{Recorder, ReplayError, name_level};
use crate::sim::{Class, Events, Input, ObjectId, State, Tuning, step};

pub struct Attempt {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub state: State,
    /// Every assist that has been used in it, by name.
    pub assists: BTreeSet<&'static str>,
    /// False once it is no run from the spawn, and so has no time.
    pub is_timed: bool,
    recorder: Recorder,
}

impl Attempt {
    pub fn new(course: Arc<Course>, tuning: Tuning) -> Self {
        let (state, recorder) = (State::new(&course.stage, &tuning), Recorder::new(&course.stage, &tuning));
        Self { course, tuning, state, assists: BTreeSet::new(), is_timed: true, recorder }
    }

    pub fn tick(&mut self, input: Input) -> Events {
        let events = step(&mut self.state, &self.course.stage, &self.tuning, input);
        self.recorder.record(&self.state);
        events
    }

    /// As she is on respawning at `checkpoint`, or at the spawn.
    pub fn fresh_life(&self, checkpoint: Option<ObjectId>) -> State {
        let stage = &self.course.stage;
        let mut state = State::starting_at(stage.restart_point(checkpoint), stage, &self.tuning);
        (state.scene.checkpoint, state.scene.born_at) = (checkpoint, checkpoint);
        state
    }

    /// Starts at the checkpoint that stands at `tile`, if there still is one.
    pub fn resume_at(&mut self, tile: [f32; 2]) {
        let stage = &self.course.stage;
        let mut checkpoints = stage.objects_of(Class::Checkpoint).map(|(id, _)| id);
        if let Some(id) = checkpoints.find(|id| stage.restart_point(Some(*id)).in_tiles() == tile) {
            (self.state, self.is_timed) = (self.fresh_life(Some(id)), false);
        }
    }

    /// For each note from the left, whether it is banked.
    pub fn notes(&self) -> Vec<bool> {
        self.course
            .stage
            .objects_of(Class::Note)
            .map(|(id, _)| self.state.scene.banked.contains(&id))
            .collect()
    }

    pub fn save_replay(&self, path: &Path) -> Result<(), ReplayError> {
        let mut replay = self.recorder.replay(name_level(&self.course.file, path));
        replay.header.assists = self.assists.iter().map(|name| name.to_string()).collect();
        replay.save(path)
    }
}

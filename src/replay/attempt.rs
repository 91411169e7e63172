//! A run through a course, recorded as it goes.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::timeline::Timeline;
use crate::level::Course;
use crate::replay::{Recorder, Replay, ReplayError, name_level};
use crate::sim::{Class, Events, Input, ObjectId, State, Tuning, step};

/// Among the assists, so that a recording says how it was made.
const PRACTICE: &str = "practice";

#[derive(Clone)]
pub struct Attempt {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub state: State,
    /// Every assist that has been used in it, by name.
    pub assists: BTreeSet<&'static str>,
    /// False once it is practice or no run from the spawn, and so has no time.
    pub is_timed: bool,
    recorder: Recorder,
    timeline: Timeline,
}

impl Attempt {
    pub fn new(course: Arc<Course>, tuning: Tuning) -> Self {
        let (state, recorder) = (State::new(&course.stage, &tuning), Recorder::new(&course.stage, &tuning));
        Self {
            course,
            tuning,
            state,
            assists: BTreeSet::new(),
            is_timed: true,
            recorder,
            timeline: Timeline::default(),
        }
    }

    pub fn playing(course: Arc<Course>, tuning: Tuning, inputs: &[Input]) -> Self {
        let mut attempt = Self::new(course, tuning);
        inputs.iter().for_each(|input| _ = attempt.tick(*input));
        attempt
    }

    pub fn tick(&mut self, input: Input) -> Events {
        if !self.state.is_finished() {
            self.timeline.add(&self.state, &self.tuning, input);
        }
        let events = step(&mut self.state, &self.course.stage, &self.tuning, input);
        self.recorder.record(&self.state);
        events
    }

    /// After a panic inside a tick, adds that tick's input to the recording.
    pub fn record_broken_tick(&mut self) {
        self.recorder.record(&self.state);
    }

    /// One for each tick so far.
    pub fn inputs(&self) -> &[Input] {
        self.timeline.inputs()
    }

    /// Goes back as if nothing after `tick` had been played, in the recording too.
    pub fn rewind_to(&mut self, tick: u32) {
        if let Some(state) = self.timeline.rewind(tick, &self.course.stage) {
            self.recorder.truncate(state.tick);
            self.state = state;
        }
    }

    /// Goes on from a state that play did not lead to.
    pub fn place(&mut self, state: State) {
        self.timeline.cut_to(&state, &self.tuning);
        (self.state, self.is_timed) = (state, false);
    }

    /// From now on it sets no record and changes no save.
    pub fn practise(&mut self) {
        self.assists.insert(PRACTICE);
        self.is_timed = false;
    }

    pub fn is_practice(&self) -> bool {
        self.assists.contains(PRACTICE)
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
        self.course.stage.objects_of(Class::Note).map(|(id, _)| self.state.scene.has_banked(id)).collect()
    }

    /// The input and checksums so far, naming no level.
    pub fn as_played(&self) -> Replay {
        self.recorder.replay(String::new())
    }

    pub fn save_replay(&self, path: &Path) -> Result<(), ReplayError> {
        let mut replay = self.recorder.replay(name_level(&self.course.file, path));
        replay.header.assists = self.assists.iter().map(|name| name.to_string()).collect();
        replay.save(path)
    }
}

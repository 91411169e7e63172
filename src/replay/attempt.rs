//! A run through a course, recorded as it goes.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::intervention::{Intervention, due};
use super::timeline::Timeline;
use crate::level::Course;
use crate::replay::{Origin, Recorder, Replay, ReplayError, name_level};
use crate::sim::signal::Senders;
use crate::sim::{Changes, Class, Events, Input, State, Tuning, step};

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
    /// The replay that it plays, if it is not live.
    pub shown: Option<Arc<Replay>>,
    /// Who is making it, and how long that has really taken.
    pub origin: Origin,
    recorder: Recorder,
    /// The tuning that the recording has come to.
    recorded_tuning: Tuning,
    timeline: Timeline,
}

impl Attempt {
    pub fn new(course: Arc<Course>, tuning: Tuning) -> Self {
        let (state, recorder) = (State::new(&course.stage, &tuning), Recorder::new(&course.stage, &tuning));
        Self {
            course,
            recorded_tuning: tuning.clone(),
            tuning,
            state,
            assists: BTreeSet::new(),
            is_timed: true,
            shown: None,
            origin: Origin::default(),
            recorder,
            timeline: Timeline::default(),
        }
    }

    /// The start of `replay`, whose input is then to be given tick by tick. Its assists and interventions hold.
    pub fn showing(course: Arc<Course>, replay: Arc<Replay>) -> Self {
        let tuning = replay.header.tuning_on(&course.stage);
        let mut attempt = Self { origin: replay.origin(), ..Self::new(course, tuning) };
        (attempt.is_timed, attempt.shown) = (replay.interventions.is_empty(), Some(replay));
        attempt.intervene_as_shown();
        attempt
    }

    /// From the beginning, on `course`.
    pub fn again_on(&self, course: &Arc<Course>) -> Self {
        match &self.shown {
            Some(replay) => Self::showing(course.clone(), replay.clone()),
            None => Self::new(course.clone(), self.tuning.clone()),
        }
    }

    pub fn playing(course: Arc<Course>, tuning: Tuning, inputs: &[Input]) -> Self {
        Self::new(course, tuning).after(inputs)
    }

    pub fn after(mut self, inputs: &[Input]) -> Self {
        inputs.iter().for_each(|input| _ = self.tick(*input));
        self
    }

    pub fn tick(&mut self, input: Input) -> Events {
        if self.state.is_finished() {
            return Events::new();
        }
        self.record_start();
        self.record_tuning();
        self.timeline.add(&self.state, &self.tuning, input);
        let events = step(&mut self.state, &self.course.stage, &self.tuning, input);
        self.recorder.record(&self.state);
        self.intervene_as_shown();
        events
    }

    /// Read from the state, so that it is true however she came to be there.
    fn record_start(&mut self) {
        if self.state.tick == 0 && self.shown.is_none() {
            self.recorder.start_in(&self.state, &self.course.stage, &self.tuning);
        }
    }

    fn record_tuning(&mut self) {
        if self.tuning != self.recorded_tuning {
            self.recorder
                .intervene(Intervention::Retune(Changes::between(&self.recorded_tuning, &self.tuning)));
            self.recorded_tuning = self.tuning.clone();
        }
    }

    fn intervene_as_shown(&mut self) {
        let Some(replay) = &self.shown else { return };
        for intervention in due(&replay.interventions, self.state.tick) {
            intervention.apply(&mut self.state, &self.course.stage, &mut self.tuning);
            self.recorder.intervene(intervention.clone());
            self.recorded_tuning = self.tuning.clone();
            self.timeline.cut_to(&self.state, &self.tuning);
        }
    }

    /// After a panic inside a tick, adds that tick's input to the recording.
    pub fn record_broken_tick(&mut self) {
        self.record_start();
        self.recorder.record(&self.state);
    }

    /// One for each tick so far.
    pub fn inputs(&self) -> &[Input] {
        self.timeline.inputs()
    }

    /// Goes back as if nothing after `tick` had been played, in the recording too.
    pub fn rewind_to(&mut self, tick: u32) {
        if let Some((state, tuning)) = self.timeline.rewind(tick, &self.course.stage) {
            self.recorder.truncate(state.tick);
            (self.state, self.recorded_tuning, self.tuning) = (state, tuning.clone(), tuning);
        }
    }

    /// Goes on from a state that play did not lead to. After the first tick, it differs only in where she rests.
    pub fn place(&mut self, state: State) {
        if state.tick > 0 {
            self.record_tuning();
            self.recorder.intervene(Intervention::Place(state.player.feet));
        }
        self.timeline.cut_to(&state, &self.tuning);
        (self.state, self.is_timed) = (state, false);
    }

    /// How its tuning differs from its level's own.
    pub fn changes(&self) -> Changes {
        Changes::between(&self.course.stage.standard, &self.tuning)
    }

    /// From now on it sets no record and changes no save.
    pub fn practise(&mut self) {
        self.assists.insert(PRACTICE);
        self.is_timed = false;
    }

    pub fn is_practice(&self) -> bool {
        self.assists.contains(PRACTICE)
    }

    pub fn is_assisted(&self) -> bool {
        self.assists_used().next().is_some()
    }

    fn assists_used(&self) -> impl Iterator<Item = &str> {
        let shown = self.shown.iter().flat_map(|replay| &replay.header.assists);
        self.assists.iter().copied().chain(shown.map(String::as_str))
    }

    /// As she is on respawning at her checkpoint, or at the spawn.
    pub fn fresh_life(&self) -> State {
        let scene = &self.state.scene;
        State::respawned(scene.checkpoint, scene.signals.kept, &self.course.stage, &self.tuning)
    }

    /// Starts at the checkpoint that stands at `tile`, if there still is one.
    pub fn resume_at(&mut self, tile: [f32; 2], kept: Senders) {
        let stage = &self.course.stage;
        if let Some(id) = stage.checkpoint_at(|feet| feet.in_tiles() == tile) {
            (self.state, self.is_timed) = (State::respawned(Some(id), kept, stage, &self.tuning), false);
        }
    }

    /// For each note from the left, whether it is banked.
    pub fn notes(&self) -> Vec<bool> {
        self.course.stage.objects_of(Class::Note).map(|(id, _)| self.state.scene.has_banked(id)).collect()
    }

    /// The recording so far, naming no level.
    pub fn as_played(&self) -> Replay {
        let mut replay = self.recorder.replay(String::new());
        replay.header.assists =
            BTreeSet::from_iter(self.assists_used()).into_iter().map(String::from).collect();
        let is_part_of_shown = self.shown.as_ref().is_some_and(|shown| shown.inputs != replay.inputs);
        replay.header.origin = if is_part_of_shown { self.origin.maker() } else { self.origin.clone() };
        replay
    }

    /// Naming its level as a file at `path` must.
    pub fn replay_for(&self, path: &Path) -> Replay {
        let mut replay = self.as_played();
        replay.header.level = Some(name_level(&self.course.file, path));
        replay
    }

    pub fn save_replay(&self, path: &Path) -> Result<(), ReplayError> {
        self.replay_for(path).save(path)
    }
}

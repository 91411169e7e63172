//! Collects a run as it is played.

use super::intervention::{Intervention, Start};
use super::{Header, MAX_TICKS, MadeBy, Origin, Replay, hash_inputs};
use crate::sim::{Changes, Input, Stage, State, Tuning, step};

#[derive(Clone, Debug)]
pub struct Recorder(Replay);

impl Recorder {
    pub fn new(stage: &Stage, tuning: &Tuning) -> Self {
        let header = Header {
            physics: Some(stage.rules.number()),
            level_hash: Some(stage.hash),
            tuning: Changes::between(&stage.standard, tuning),
            ..Header::default()
        };
        Self(Replay { header, ..Replay::default() })
    }

    /// Records the solver's `inputs` as played from the start, up to the exit.
    pub fn playing(inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Self {
        Self::playing_from(State::new(stage, tuning), inputs, stage, tuning)
    }

    /// The same from `state`, in which she is at rest before the first tick.
    pub fn playing_from(mut state: State, inputs: &[Input], stage: &Stage, tuning: &Tuning) -> Self {
        let mut recorder = Self::new(stage, tuning);
        recorder.0.header.origin = Origin::by(MadeBy::Solver);
        recorder.start_in(&state, stage, tuning);
        for input in inputs {
            step(&mut state, stage, tuning, *input);
            recorder.record(&state);
        }
        recorder
    }

    /// Adds the tick that led to `state`. Stops at the longest replay that can be read back.
    pub fn record(&mut self, state: &State) {
        if state.tick as usize == self.0.inputs.len() + 1 && self.0.inputs.len() < MAX_TICKS {
            self.0.inputs.push(state.controls.held);
            self.0.checksums.push(state.checksum() as u8);
        }
    }

    /// Says so only if `state` is not that at the spawn.
    pub(super) fn start_in(&mut self, state: &State, stage: &Stage, tuning: &Tuning) {
        let [start, spawn] = [state, &State::new(stage, tuning)].map(|it| Start::of(it, stage));
        let all = &mut self.0.interventions;
        all.retain(|(_, it)| !matches!(it, Intervention::Start(_)));
        all.splice(..0, (start != spawn).then_some((0, Intervention::Start(start))));
    }

    /// After the ticks so far.
    pub(super) fn intervene(&mut self, intervention: Intervention) {
        self.0.interventions.push((self.0.inputs.len() as u32, intervention));
    }

    /// Forgets what came after `tick`.
    pub fn truncate(&mut self, tick: u32) {
        self.0.inputs.truncate(tick as usize);
        self.0.checksums.truncate(tick as usize);
        self.0.interventions.retain(|(at, _)| *at <= tick);
    }

    /// The run so far. `level` is the name from [`super::name_level`].
    pub fn replay(&self, level: String) -> Replay {
        let mut replay = self.0.clone();
        replay.header.level = Some(level);
        replay.header.input_hash = Some(hash_inputs(&replay.inputs));
        replay
    }
}

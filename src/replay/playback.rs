//! Plays a replay through the simulation, watching for a drift from what was recorded.

use std::fmt;

use serde::Serialize;

use super::{Replay, hash_inputs};
use crate::sim::{Events, Stage, State, Tuning, step};

pub struct Playback<'a> {
    replay: &'a Replay,
    stage: &'a Stage,
    tuning: &'a Tuning,
    pub state: State,
    first_mismatch: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    pub finished: bool,
    pub ticks: u32,
    pub deaths: u32,
    pub notes: usize,
    /// The level's gameplay content is not what the replay was recorded on.
    pub level_changed: bool,
    pub desync: Option<Desync>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Desync {
    /// The first tick whose checksum differs.
    pub tick: u32,
    pub cause: String,
}

impl fmt::Display for Desync {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "desync at tick {}: {}", self.tick, self.cause)
    }
}

impl Verdict {
    /// How the run differs from its recording, if it does.
    pub fn warning(&self) -> Option<String> {
        let changed = || "the level has changed since this was recorded".to_owned();
        self.desync.as_ref().map(Desync::to_string).or_else(|| self.level_changed.then(changed))
    }
}

impl<'a> Playback<'a> {
    pub fn new(replay: &'a Replay, stage: &'a Stage, tuning: &'a Tuning) -> Self {
        Self { replay, stage, tuning, state: State::new(stage, tuning), first_mismatch: None }
    }

    /// Plays one tick. None at the end of the input, or once she has finished.
    pub fn advance(&mut self) -> Option<Events> {
        let at = self.state.tick as usize;
        let input = self.replay.inputs.get(at).filter(|_| !self.state.is_finished())?;
        let events = step(&mut self.state, self.stage, self.tuning, *input);
        let recorded = self.replay.checksums.get(at);
        if self.first_mismatch.is_none() && recorded.is_some_and(|sum| *sum != self.state.checksum() as u8) {
            self.first_mismatch = Some(self.state.tick);
        }
        Some(events)
    }

    /// Plays whatever is left, and judges the whole run.
    pub fn verdict(mut self) -> Verdict {
        while self.advance().is_some() {}
        Verdict {
            finished: self.state.is_finished(),
            ticks: self.state.tick,
            deaths: self.state.deaths,
            notes: self.state.scene.banked.len(),
            level_changed: self.level_changed(),
            desync: self.first_mismatch.map(|tick| Desync { tick, cause: self.cause_of_desync() }),
        }
    }

    fn level_changed(&self) -> bool {
        self.replay.header.level_hash.is_some_and(|hash| hash != self.stage.hash)
    }

    fn cause_of_desync(&self) -> String {
        let header = &self.replay.header;
        let played = self.stage.rules.number();
        let retuned = self.tuning.changes_from(&header.tuning);
        let causes: Vec<String> = [
            self.level_changed().then(|| "the level has changed since the recording".to_owned()),
            (header.physics.filter(|version| *version != played))
                .map(|version| format!("it was recorded with physics {version}, and this game has {played}")),
            (!retuned.is_empty())
                .then(|| format!("the tuning differs from the recording's ({})", retuned.join(", "))),
            (header.input_hash.filter(|hash| *hash != hash_inputs(&self.replay.inputs)))
                .map(|_| "the input was edited after the recording".to_owned()),
        ]
        .into_iter()
        .flatten()
        .collect();
        if causes.is_empty() && (header.input_hash.is_none() || header.level_hash.is_none()) {
            "the input, the level or the tuning has changed, and its header does not say which".into()
        } else if causes.is_empty() {
            "the level, physics and input match, so the tuning line or the checksums were altered".into()
        } else {
            causes.join(", and ")
        }
    }
}

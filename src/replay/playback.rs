//! Plays a replay through the simulation, watching for a drift from what was recorded.

use std::fmt;

use serde::Serialize;

use super::intervention::due;
use super::{MadeBy, Origin, Replay, WholeRun, hash_inputs};
use crate::sim::{Events, Stage, State, Tuning, step};

const EDITED: &str = "the input was edited after the recording";

pub struct Playback<'a> {
    replay: &'a Replay,
    stage: &'a Stage,
    first_tuning: Tuning,
    tuning: Tuning,
    pub state: State,
    first_mismatch: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// She reaches the exit in a run from the spawn.
    pub finished: bool,
    pub reached_exit: bool,
    pub ticks: u32,
    pub deaths: u32,
    pub notes: usize,
    /// The level's gameplay content is not what the replay was recorded on.
    pub level_changed: bool,
    pub desync: Option<Desync>,
    /// The input is not what its hash was made from.
    pub input_edited: bool,
    /// Of input after the exit.
    pub unplayed_ticks: usize,
    /// Each way in which the run is not what the file says.
    pub warnings: Vec<String>,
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
        (!self.warnings.is_empty()).then(|| self.warnings.join("; "))
    }
}

impl Replay {
    fn is_edited(&self) -> bool {
        self.header.input_hash.is_some_and(|hash| hash != hash_inputs(&self.inputs))
    }

    /// As its header says, unless its input has been edited since.
    pub fn origin(&self) -> Origin {
        let stated = self.header.origin.clone();
        if self.is_edited() { Origin { made_by: Some(MadeBy::Edited), ..stated } } else { stated }
    }
}

impl WholeRun {
    /// As it says, unless a part has been edited or is another's work.
    pub fn origin(&self) -> Origin {
        let mut makers = self.parts.iter().map(|part| part.origin().made_by);
        let stated = self.origin.made_by;
        let is_edited = makers.any(|it| it == Some(MadeBy::Edited) || stated.is_some() && it != stated);
        Origin { made_by: if is_edited { Some(MadeBy::Edited) } else { stated }, ..self.origin.clone() }
    }
}

impl<'a> Playback<'a> {
    pub fn as_recorded(replay: &'a Replay, stage: &'a Stage) -> Self {
        Self::new(replay, stage, &replay.header.tuning_on(stage))
    }

    pub fn new(replay: &'a Replay, stage: &'a Stage, tuning: &Tuning) -> Self {
        let (state, first_tuning) = (State::new(stage, tuning), tuning.clone());
        let mut playback =
            Self { replay, stage, first_tuning, tuning: tuning.clone(), state, first_mismatch: None };
        playback.intervene();
        playback
    }

    fn intervene(&mut self) {
        for intervention in due(&self.replay.interventions, self.state.tick) {
            intervention.apply(&mut self.state, self.stage, &mut self.tuning);
        }
    }

    /// Plays one tick. None at the end of the input, or once she has finished.
    pub fn advance(&mut self) -> Option<Events> {
        let at = self.state.tick as usize;
        let input = self.replay.inputs.get(at).filter(|_| !self.state.is_finished())?;
        let events = step(&mut self.state, self.stage, &self.tuning, *input);
        let recorded = self.replay.checksums.get(at);
        if self.first_mismatch.is_none() && recorded.is_some_and(|sum| *sum != self.state.checksum() as u8) {
            self.first_mismatch = Some(self.state.tick);
        }
        self.intervene();
        Some(events)
    }

    /// Plays whatever is left, and judges the whole run.
    pub fn verdict(mut self) -> Verdict {
        while self.advance().is_some() {}
        let desync = self.first_mismatch.map(|tick| Desync { tick, cause: self.cause_of_desync() });
        Verdict {
            finished: self.state.is_finished() && self.replay.interventions.is_empty(),
            reached_exit: self.state.is_finished(),
            ticks: self.state.tick,
            deaths: self.state.deaths,
            notes: self.state.scene.notes_banked(self.stage),
            level_changed: self.level_changed(),
            warnings: self.warnings(desync.as_ref()),
            desync,
            input_edited: self.replay.is_edited(),
            unplayed_ticks: self.unplayed_ticks(),
        }
    }

    fn warnings(&self, desync: Option<&Desync>) -> Vec<String> {
        let (sums, ticks, unplayed) =
            (self.replay.checksums.len(), self.replay.inputs.len(), self.unplayed_ticks());
        // A desync has these among its causes.
        let changes = [
            self.level_changed().then(|| "the level has changed since this was recorded".to_owned()),
            self.other_physics(),
            self.replay.is_edited().then(|| EDITED.to_owned()),
        ];
        let lengths = [
            (sums > 0 && sums != ticks)
                .then(|| format!("its checksums end at tick {sums}, and its input at tick {ticks}")),
            // A typed run may well hold its last button for too long, but a recording ends at the exit.
            (unplayed > 0 && self.replay.is_recording()).then(|| {
                format!(
                    "she reaches the exit at tick {}, and its input goes on to tick {ticks}",
                    self.state.tick
                )
            }),
        ];
        let changes = changes.into_iter().filter(|_| desync.is_none());
        desync.map(Desync::to_string).into_iter().chain(changes.chain(lengths).flatten()).collect()
    }

    fn unplayed_ticks(&self) -> usize {
        self.replay.inputs.len() - self.state.tick as usize
    }

    fn other_physics(&self) -> Option<String> {
        let played = self.stage.rules.number();
        let named = self.replay.header.physics.filter(|version| *version != played)?;
        Some(format!("it was recorded with physics {named}, and this game has {played}"))
    }

    fn level_changed(&self) -> bool {
        self.replay.header.level_hash.is_some_and(|hash| hash != self.stage.hash)
    }

    fn cause_of_desync(&self) -> String {
        let header = &self.replay.header;
        let retuned = self.first_tuning.changes_from(&header.tuning_on(self.stage));
        let causes: Vec<String> = [
            self.level_changed().then(|| "the level has changed since the recording".to_owned()),
            self.other_physics(),
            (!retuned.is_empty())
                .then(|| format!("the tuning differs from the recording's ({})", retuned.join(", "))),
            self.replay.is_edited().then(|| EDITED.to_owned()),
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

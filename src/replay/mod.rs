//! Replays: the buttons held on every tick, as text that can be typed by hand.

mod attempt;
mod fastest;
mod intervention;
mod level_name;
pub mod link;
mod listing;
mod named;
mod origin;
mod parse;
mod playback;
mod recorder;
mod reel;
mod revise;
mod seeker;
mod splice;
#[cfg(test)]
mod tests;
mod timeline;
mod whole;
mod write;

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use thiserror::Error;

pub use attempt::Attempt;
pub use fastest::{fastest_route, fastest_route_file};
use intervention::Intervention;
pub use level_name::{builtin_level, find_level, hidden_builtin, name_level, require_level};
pub use listing::{ListedLine, Listing};
pub use named::NamedRun;
pub use origin::{MadeBy, Origin};
pub use playback::{Desync, Playback, Verdict};
pub use recorder::Recorder;
pub use reel::{Position, Reel, ReplayText};
pub use seeker::Seeker;
pub use whole::WholeRun;

use crate::assets::{Location, ReadError};
use crate::level::{Course, Level, quoted};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Changes, Input, Rules, Stage, Tuning};

/// The first that may hold several levels. A file of one level is written in the one before.
const FORMAT_VERSION: u32 = 2;
const MAX_HOURS: usize = 10;
pub const MAX_TICKS: usize = MAX_HOURS * 3600 * TICKS_PER_SECOND as usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// One for each tick.
    pub inputs: Vec<Input>,
    /// A byte of the state's checksum after each tick. A typed replay has none.
    pub checksums: Vec<u8>,
    /// In order, each with the number of ticks before it.
    pub interventions: Vec<(u32, Intervention)>,
    /// The number of ticks before each `***` line, where the viewer stops.
    pub stops: Vec<u32>,
}

impl From<Vec<Input>> for Replay {
    fn from(inputs: Vec<Input>) -> Self {
        Self { inputs, ..Self::default() }
    }
}

/// What a replay was recorded with. A typed replay may leave any of it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub physics: Option<u32>,
    /// A built-in level's name, or a path from the replay's folder.
    pub level: Option<String>,
    pub level_hash: Option<u64>,
    /// To the standard of its level.
    pub tuning: Changes,
    /// Names only: what they change in the movement is in `tuning`.
    pub assists: Vec<String>,
    /// Tells a replay whose input lines were edited after recording.
    pub input_hash: Option<u32>,
    pub origin: Origin,
}

impl Header {
    /// Today's, unless it names other rules that this game has.
    pub fn rules(&self) -> Rules {
        self.physics.and_then(Rules::numbered).unwrap_or(Rules::TODAY)
    }

    pub fn tuning_on(&self, stage: &Stage) -> Tuning {
        self.tuning.on(&stage.standard)
    }

    /// Its tuning and assists as clauses, where they are not the standard. Either can be without the other.
    pub fn departures(&self, stage: &Stage) -> Vec<String> {
        // A name is any text at all, and must not pass for more of the sentence.
        let is_word = |name: &str| name.chars().all(|it| it.is_alphanumeric() || it == '_');
        let assists = self.assists.iter().map(|it| if is_word(it) { it.clone() } else { quoted(it) });
        [("tuning", self.tuning_on(stage).changes_from(&stage.standard)), ("assists", assists.collect())]
            .into_iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(label, list)| format!("{label}: {}", list.join(", ")))
            .collect()
    }
}

#[derive(Debug, Error, PartialEq)]
#[error("line {line}: {cause}")]
pub struct ParseError {
    pub line: usize,
    pub cause: String,
}

#[derive(Debug, Error)]
pub enum ReplayError {
    #[error("{0}: {1}; {fix}", fix = .1.fix())]
    Unreadable(Location, ReadError),
    #[error("{0}: {1}")]
    Malformed(Location, ParseError),
    #[error("{0}: it is no run from the spawn: {1}; only `play --replay`, `trace` and `verify` take it")]
    NoRun(Location, String),
    #[error("{0}: the replay could not be written: {1}; check the folder and its permissions")]
    Unwritable(String, std::io::Error),
}

impl Replay {
    /// A run that its input alone gives, from the spawn.
    pub fn load(file: &Location) -> Result<Self, ReplayError> {
        let replay = Self::load_any(file)?;
        replay.why_no_run().map_or(Ok(replay), |why| Err(ReplayError::NoRun(file.clone(), why)))
    }

    /// Even one with interventions, which only [`Playback`] and [`Attempt::showing`] play.
    pub fn load_any(file: &Location) -> Result<Self, ReplayError> {
        read_file(file)
    }

    pub fn why_no_run(&self) -> Option<String> {
        self.interventions.first().map(|(tick, intervention)| intervention.describe(*tick))
    }

    /// Whether the game wrote it, as far as can be told.
    pub fn is_recording(&self) -> bool {
        self.header.input_hash.is_some() || !self.checksums.is_empty()
    }

    /// What it plays on: `course` under the replay's rules and, if built in, as released with its hash.
    pub fn course(&self, course: &Arc<Course>) -> Arc<Course> {
        course.version(self.header.rules(), self.header.level_hash)
    }

    /// As [`Self::course`], from a level that was just read from `file`.
    pub fn course_from(&self, file: &Location, level: Level) -> Course {
        Course::of_version(file, level.into(), self.header.rules(), self.header.level_hash)
    }

    /// Why racing it on `course` may mislead. A ghost keeps the rules, level and tuning of its recording.
    pub fn warning_as_ghost(&self, course: &Arc<Course>) -> Option<String> {
        let stage = &self.course(course).stage;
        let verdict = Playback::as_recorded(self, stage).verdict();
        let departures = Some(self.header.departures(stage).join("; ")).filter(|it| !it.is_empty());
        let unusual = departures.map(|it| format!("it is no standard run ({it})"));
        verdict.warning().into_iter().chain(unusual).reduce(|first, second| format!("{first}; {second}"))
    }

    pub fn save(&self, path: &Path) -> Result<(), ReplayError> {
        write_file(path, self)
    }
}

fn read_file<T: FromStr<Err = ParseError>>(file: &Location) -> Result<T, ReplayError> {
    let text = file.read_text().map_err(|error| ReplayError::Unreadable(file.clone(), error))?;
    text.parse().map_err(|error| ReplayError::Malformed(file.clone(), error))
}

fn write_file(path: &Path, replay: &impl Display) -> Result<(), ReplayError> {
    crate::platform::files::write_atomically(path, replay.to_string().as_bytes())
        .map_err(|error| ReplayError::Unwritable(path.display().to_string(), error))
}

/// 32-bit FNV-1a.
fn hash_inputs(inputs: &[Input]) -> u32 {
    inputs.iter().fold(0x811c_9dc5, |hash, input| (hash ^ u32::from(input.bits())).wrapping_mul(0x0100_0193))
}

//! Replays: the buttons held on every tick, as text that can be typed by hand.

mod attempt;
mod level_name;
mod parse;
mod playback;
mod recorder;
mod revise;
mod seeker;
#[cfg(test)]
mod tests;
mod timeline;
mod write;

use std::path::Path;
use std::sync::Arc;

use thiserror::Error;

pub use attempt::Attempt;
pub use level_name::{builtin_level, find_level, name_level};
pub use playback::{Playback, Verdict};
pub use recorder::Recorder;
pub use seeker::Seeker;

use crate::assets::{Location, ReadError};
use crate::level::{Course, Level};
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::sim::{Input, Rules, Tuning};

pub const FORMAT_VERSION: u32 = 1;
const MAX_HOURS: usize = 10;
pub const MAX_TICKS: usize = MAX_HOURS * 3600 * TICKS_PER_SECOND as usize;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// One for each tick.
    pub inputs: Vec<Input>,
    /// A byte of the state's checksum after each tick. A typed replay has none.
    pub checksums: Vec<u8>,
}

/// What a replay was recorded with. A typed replay may leave any of it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub physics: Option<u32>,
    /// A built-in level's name, or a path from the replay's folder.
    pub level: Option<String>,
    pub level_hash: Option<u64>,
    pub tuning: Tuning,
    /// Names only: what they change in the movement is in `tuning`.
    pub assists: Vec<String>,
    /// Tells a replay whose input lines were edited after recording.
    pub input_hash: Option<u32>,
}

impl Header {
    /// Today's, unless it names other rules that this game has.
    pub fn rules(&self) -> Rules {
        self.physics.and_then(Rules::numbered).unwrap_or(Rules::TODAY)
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
    #[error("{0}: the replay could not be written: {1}; check the folder and its permissions")]
    Unwritable(String, std::io::Error),
}

impl Replay {
    pub fn load(file: &Location) -> Result<Self, ReplayError> {
        let text = file.read_text().map_err(|error| ReplayError::Unreadable(file.clone(), error))?;
        text.parse().map_err(|error| ReplayError::Malformed(file.clone(), error))
    }

    /// What it plays on: `course` under the replay's rules and, if built in, as released with its hash.
    pub fn course(&self, course: &Arc<Course>) -> Arc<Course> {
        course.version(self.header.rules(), self.header.level_hash)
    }

    /// As [`Self::course`], from a level that was just read from `file`.
    pub fn course_from(&self, file: &Location, level: Level) -> Course {
        Course::of_version(file, level.into(), self.header.rules(), self.header.level_hash)
    }

    pub fn save(&self, path: &Path) -> Result<(), ReplayError> {
        crate::platform::files::write_atomically(path, self.to_string().as_bytes())
            .map_err(|error| ReplayError::Unwritable(path.display().to_string(), error))
    }
}

/// 32-bit FNV-1a.
fn hash_inputs(inputs: &[Input]) -> u32 {
    inputs.iter().fold(0x811c_9dc5, |hash, input| (hash ^ u32::from(input.bits())).wrapping_mul(0x0100_0193))
}

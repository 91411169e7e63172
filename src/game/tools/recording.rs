//! The file that a run is recorded to. While there is one, the run has to stay one run from the spawn.

use std::path::PathBuf;

use crate::replay::{Attempt, ReplayError};

pub struct Recording {
    path: PathBuf,
    holds_whole_run: bool,
}

impl Recording {
    pub fn new(path: PathBuf, holds_whole_run: bool) -> Self {
        Self { path, holds_whole_run }
    }

    pub fn finish(&mut self, attempt: &Attempt) -> Result<(), ReplayError> {
        let written = attempt.save_replay(&self.path);
        self.holds_whole_run = written.is_ok();
        written
    }

    /// An unfinished run is recorded too, but never over a finished one.
    pub fn close(self, attempt: &Attempt) -> Result<(), ReplayError> {
        if self.holds_whole_run { Ok(()) } else { attempt.save_replay(&self.path) }
    }
}

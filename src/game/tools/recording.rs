//! The file that a run is recorded to. While there is one, the run has to stay one run from the spawn.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::assets::Location;
use crate::level::{self, Course};
use crate::platform::files::{self, STANDARD_OUTPUT};
use crate::platform::terminal::{Output, say};
use crate::replay::{Attempt, Playback, Replay, ReplayError, find_level};
use crate::sim::Input;

pub struct Recording {
    path: PathBuf,
    has_finished: bool,
    /// The last finished run, until it is written.
    unwritten: Option<Replay>,
}

impl Recording {
    pub fn new(path: PathBuf) -> Self {
        Self { path, has_finished: false, unwritten: None }
    }

    /// It takes only one run, and so is written on closing.
    fn is_standard_output(&self) -> bool {
        self.path == Path::new(STANDARD_OUTPUT)
    }

    pub fn finish(&mut self, attempt: &Attempt) -> Result<(), ReplayError> {
        let replay = attempt.replay_for(&self.path);
        let saved = (!self.is_standard_output()).then(|| replay.save(&self.path));
        (self.has_finished, self.unwritten) = (true, (!matches!(saved, Some(Ok(())))).then_some(replay));
        saved.unwrap_or(Ok(()))
    }

    /// An unfinished run is recorded too, but never over a finished one.
    pub fn close(mut self, attempt: &Attempt) -> Result<(), ReplayError> {
        let unfinished = || (!self.has_finished).then(|| attempt.replay_for(&self.path));
        let Some(replay) = self.unwritten.take().or_else(unfinished) else { return Ok(()) };
        if self.is_standard_output() {
            let mut out = Output::standard();
            let written = out.write_all(replay.to_string().as_bytes()).and_then(|()| out.flush());
            return written.map_err(|error| ReplayError::Unwritable(STANDARD_OUTPUT.into(), error));
        }
        if self.has_finished || !may_be_finished(&self.path, &attempt.course) {
            return replay.save(&self.path);
        }
        let file = self.path.display();
        if replay.inputs.iter().all(|input| *input == Input::NONE) {
            say(format_args!(
                "{file} is left as it was: it may hold a finished run, and this run did not finish."
            ));
            return Ok(());
        }
        let beside = files::unused_name(&self.path, "unfinished", "replay");
        replay.save(&beside)?;
        let other = beside.display();
        say(format_args!(
            "{file} is left as it was: it may hold a finished run. This unfinished run is in {other}"
        ));
        Ok(())
    }
}

/// False only if the file holds nothing, or a run that plays as it was recorded and stops short of the exit.
/// A replay that names no level is taken to be of `course`.
fn may_be_finished(path: &Path, course: &Arc<Course>) -> bool {
    if !files::is_file(path) {
        return false;
    }
    let file = Location::Disk(path.into());
    let Ok(replay) = Replay::load_any(&file) else { return true };
    let named = |name: &String| {
        let map = find_level(name, &file)?;
        Some(Arc::new(replay.course_from(&map, level::load_without_scenery(&map).ok()?)))
    };
    let course = replay.header.level.as_ref().map_or_else(|| Some(replay.course(course)), named);
    let verdict = course.map(|course| Playback::as_recorded(&replay, &course.stage).verdict());
    !replay.inputs.is_empty() && verdict.is_none_or(|verdict| verdict.finished || verdict.warning().is_some())
}

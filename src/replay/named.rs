//! A run with the name that its ghost goes by.

use std::sync::Arc;

use super::{Playback, Replay, ReplayError, WholeRun, builtin_level, find_level};
use crate::assets::Location;
use crate::level::Course;

#[derive(Clone, Debug)]
pub struct NamedRun {
    pub name: String,
    pub file: Option<Location>,
    run: Arc<WholeRun>,
    /// A run of one level races on any, since a map may have been renamed.
    races_anywhere: bool,
}

impl NamedRun {
    /// `run` may be a [`Replay`].
    pub fn new(name: String, run: impl Into<WholeRun>) -> Self {
        let run = Arc::new(run.into());
        Self { name, file: None, races_anywhere: run.parts.len() == 1, run }
    }

    /// For where levels follow each other.
    pub fn kept_to_its_levels(self) -> Self {
        Self { races_anywhere: false, ..self }
    }

    /// Named after its author, or else its file.
    pub fn load(file: &Location) -> Result<Self, ReplayError> {
        let run = WholeRun::load(file)?;
        match run.parts.iter().find_map(Replay::why_no_run) {
            Some(why) => Err(ReplayError::NoRun(file.clone(), why)),
            None => Ok(Self::read_from(file, run)),
        }
    }

    pub fn read_from(file: &Location, run: WholeRun) -> Self {
        let name = run.origin.author.clone().unwrap_or_else(|| stem(file));
        Self { file: Some(file.clone()), ..Self::new(name, run) }
    }

    /// Its name, or else its file's, or else its name with a number: the first that is free.
    pub fn name_unless(&self, is_taken: impl Fn(&str) -> bool) -> String {
        let numbered = (2..).map(|number| format!("{} {number}", self.name));
        let mut names = [self.name.clone()].into_iter().chain(self.file.iter().map(stem)).chain(numbered);
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }

    pub fn has_several_parts(&self) -> bool {
        self.run.parts.len() > 1
    }

    /// What it races with on `course`.
    pub fn racer_on(&self, course: &Arc<Course>) -> Option<&Replay> {
        if self.races_anywhere { self.run.parts.first() } else { self.part_on(course) }
    }

    /// Of its attempts at that level, the last that finishes, or else the last.
    pub fn part_on(&self, course: &Arc<Course>) -> Option<&Replay> {
        let is_named = |part: &&Replay| {
            let find =
                |name| self.file.as_ref().map_or_else(|| builtin_level(name), |it| find_level(name, it));
            part.header.level.as_deref().and_then(find).is_some_and(|map| map.is_same_file(&course.file))
        };
        let mut attempts = Vec::from_iter(self.run.parts.iter().filter(is_named));
        if attempts.is_empty() {
            attempts
                .extend(self.run.parts.iter().filter(|it| it.header.level_hash == Some(course.stage.hash)));
        }
        let finishes =
            |part: &&Replay| Playback::as_recorded(part, &part.course(course).stage).verdict().finished;
        attempts.iter().copied().rfind(finishes).or(attempts.last().copied())
    }
}

fn stem(file: &Location) -> String {
    file.path().file_stem().unwrap_or_default().display().to_string()
}

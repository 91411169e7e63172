//! Loads the level again when its map, or any file that the map uses, is saved.

use std::sync::Arc;
use std::time::Duration;

use crate::analysis::check;
use crate::assets::Location;
use crate::game::feedback::Feedback;
use crate::level::{self, Course, Problem};
use crate::platform::Watcher;
use crate::platform::terminal::say;
use crate::replay::Attempt;
use crate::sim::Changes;
use crate::text::text;
use crate::view::Canvas;
use crate::view::aids::panels;

/// Of play, so that what a save gave is still there when the designer comes back from the editor.
const NEWS_TIME: Duration = Duration::from_secs(2);
const WARNING_TIME: Duration = Duration::from_secs(8);

/// What has changed because of something outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    None,
    /// There is something new to see, so the pause menu gives way.
    Picture,
    /// The attempt is another, and may be in mid-run.
    Attempt,
}

#[derive(Default)]
pub struct Reload {
    watcher: Option<Watcher>,
    /// The map that is followed.
    map: Option<Location>,
    /// The command's tuning, which holds whatever an edit makes of the level's own.
    flags: Changes,
    /// Why the last save cannot be played, with the warnings that may explain it.
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
    /// How many pieces of advice the last save gave. Their words go to the terminal.
    pub advice: usize,
    reloads: u32,
    since_load: Duration,
}

fn in_brief(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(Problem::brief).collect()
}

impl Reload {
    pub fn with_flags(flags: Changes) -> Self {
        Self { flags, ..Self::default() }
    }

    fn follow(&mut self, course: &Course, more: &[Location], feedback: &mut Feedback) {
        let files = [&course.file].into_iter().chain(&course.level.files).chain(more);
        let on_disk = files
            .filter_map(|file| if let Location::Disk(path) = file { Some(path.as_path()) } else { None });
        let watcher = self.watcher.take().map_or_else(Watcher::new, Ok);
        if let Err(error) = watcher.and_then(|watcher| self.watcher.insert(watcher).follow(on_disk)) {
            feedback.show(text!("reload-unwatched", cause = error.to_string()));
        }
    }

    pub fn begin(&mut self, course: &Course, feedback: &mut Feedback) {
        if self.map.replace(course.file.clone()).as_ref() != Some(&course.file)
            && !matches!(course.file, Location::Embedded(_))
        {
            (self.errors, self.warnings) = (Vec::new(), in_brief(&course.level.warnings));
            self.follow(course, &[], feedback);
        }
    }

    /// Carries `attempt` over to the map if that has been saved.
    pub fn watch(
        &mut self,
        attempt: &mut Attempt,
        keeps_input: bool,
        is_recorded: bool,
        feedback: &mut Feedback,
    ) -> Change {
        if !self.watcher.as_mut().is_some_and(Watcher::has_news) {
            return Change::None;
        }
        let Some(course) = self.load(&attempt.course, feedback) else { return Change::Picture };
        attempt.tuning = attempt.changes().then(&self.flags).on(&course.stage.standard);
        let advice = check::advice(&course.file, &course.level, &course.stage, &attempt.tuning);
        advice.iter().for_each(|it| say(format_args!("advice: {it}")));
        self.advice = advice.len();
        if course.stage.hash == attempt.course.stage.hash {
            attempt.course = course;
            return Change::Picture;
        }
        *attempt = if keeps_input {
            attempt.again_on(&course).after(attempt.inputs())
        } else if let Some(same_run) = attempt.replayed_on(&course) {
            same_run
        } else if is_recorded {
            feedback.show(text!("reload-restarts-recording"));
            Attempt::new(course, attempt.tuning.clone())
        } else {
            attempt.moved_to(&course)
        };
        Change::Attempt
    }

    fn load(&mut self, old: &Course, feedback: &mut Feedback) -> Option<Arc<Course>> {
        match level::load(&old.file) {
            Ok(level) => {
                let course = Course::of_version(&old.file, level.into(), old.stage.rules, None);
                course.level.warnings.iter().for_each(|it| say(format_args!("warning: {it}")));
                (self.errors, self.warnings) = (Vec::new(), in_brief(&course.level.warnings));
                (self.reloads, self.since_load) = (self.reloads + 1, Duration::ZERO);
                self.follow(&course, &[], feedback);
                Some(Arc::new(course))
            }
            Err(error) => {
                error.report();
                self.errors = error.brief().lines().map(String::from).collect();
                self.follow(old, &error.files, feedback);
                None
            }
        }
    }

    pub fn age(&mut self, frame: Duration) {
        self.since_load += frame;
    }

    pub fn draw(&self, screen: Canvas) {
        if !self.errors.is_empty() {
            return panels::errors(screen, &text!("reload-unplayable"), &self.errors);
        }
        if !self.warnings.is_empty() && self.since_load < WARNING_TIME {
            panels::warnings(screen, &text!("reload-warnings"), &self.warnings);
        }
        if self.reloads > 0 && self.since_load < NEWS_TIME {
            panels::status(screen, &text!("reload-done", number = self.reloads), 2);
        } else if self.advice > 0 && self.since_load < WARNING_TIME {
            panels::status(screen, &text!("reload-advice", count = self.advice), 2);
        }
    }
}

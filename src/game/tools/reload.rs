//! Loads the level again when its map, or any file that the map uses, is saved.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use super::{Change, Tool};
use crate::assets::Location;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::level::{Course, Problem};
use crate::platform::Watcher;
use crate::replay::Attempt;
use crate::view::Canvas;
use crate::view::aids::panels;

/// Of play, so that what a save gave is still there when the designer comes back from the editor.
const NEWS_TIME: Duration = Duration::from_secs(2);
const WARNING_TIME: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Reload {
    watcher: Option<Watcher>,
    has_begun: bool,
    /// Why the last save cannot be played.
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
    reloads: u32,
    since_load: Duration,
}

/// With no folder before the file's name, to leave room for the cause.
fn in_brief(problems: &[Problem]) -> Vec<String> {
    let brief = |problem: &Problem| {
        let file = match &problem.file {
            Location::Disk(path) => Location::Disk(path.file_name().map_or(path.clone(), Into::into)),
            embedded => embedded.clone(),
        };
        Problem { file, ..problem.clone() }.to_string()
    };
    problems.iter().map(brief).collect()
}

impl Reload {
    fn follow(&mut self, course: &Course, more: &[Location], desk: &mut Desk) {
        let files = [&course.file].into_iter().chain(&course.level.files).chain(more);
        let on_disk = files
            .filter_map(|file| if let Location::Disk(path) = file { Some(path.as_path()) } else { None });
        let watcher = self.watcher.take().map_or_else(Watcher::new, Ok);
        if let Err(error) = watcher.and_then(|watcher| self.watcher.insert(watcher).follow(on_disk)) {
            desk.show(format_args!("Saves may go unnoticed: {error}. Open the level again after each."));
        }
    }
}

fn carry_over(course: Arc<Course>, play: &mut Play, desk: &mut Desk) -> Change {
    let old = &play.attempt;
    if course.stage.hash == old.course.stage.hash {
        let mut same = old.clone();
        same.course = course;
        play.cut_to(same);
        return Change::Picture;
    }
    let attempt = match &play.script {
        Some(_) => Attempt::playing(course, old.tuning.clone(), old.inputs()),
        None => old.replayed_on(&course).unwrap_or_else(|| {
            if !play.is_recorded {
                return old.moved_to(&course);
            }
            desk.show("The edit changes the run so far, so the recording starts again.");
            Attempt::new(course.clone(), old.tuning.clone())
        }),
    };
    play.cut_to(attempt);
    Change::Attempt
}

impl Tool for Reload {
    fn begin(&mut self, play: &mut Play, desk: &mut Desk) {
        let course = &play.attempt.course;
        if !std::mem::replace(&mut self.has_begun, true) && matches!(course.file, Location::Disk(_)) {
            self.warnings = in_brief(&course.level.warnings);
            self.follow(course, &[], desk);
        }
    }

    fn watch(&mut self, play: &mut Play, desk: &mut Desk) -> Change {
        if !self.watcher.as_mut().is_some_and(Watcher::has_news) {
            return Change::None;
        }
        match Course::load(&play.attempt.course.file) {
            Ok(course) => {
                course
                    .level
                    .warnings
                    .iter()
                    .for_each(|warning| _ = writeln!(io::stderr(), "warning: {warning}"));
                (self.errors, self.warnings) = (Vec::new(), in_brief(&course.level.warnings));
                (self.reloads, self.since_load) = (self.reloads + 1, Duration::ZERO);
                self.follow(&course, &[], desk);
                carry_over(Arc::new(course), play, desk)
            }
            Err(error) => {
                let _ = writeln!(io::stderr(), "error: {error}");
                self.errors = in_brief(&error.problems);
                self.follow(&play.attempt.course, &error.files, desk);
                Change::Picture
            }
        }
    }

    fn frame(&mut self, frame: Duration, _: &mut Play, _: &mut Desk) -> f32 {
        self.since_load += frame;
        1.0
    }

    fn draw_screen(&self, screen: Canvas, _: &Play, _: &Desk) {
        if !self.errors.is_empty() {
            return panels::errors(
                screen,
                "This save cannot be played. The last good one is shown.",
                &self.errors,
            );
        }
        if !self.warnings.is_empty() && self.since_load < WARNING_TIME {
            panels::warnings(screen, "The map plays, with warnings.", &self.warnings);
        }
        if self.reloads > 0 && self.since_load < NEWS_TIME {
            panels::status(screen, &format!("Save {} loaded", self.reloads), 2);
        }
    }
}

//! The routes that `rate` reads beside a map, and writes there.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::analysis::pace::Pace;
use crate::analysis::solver::{Goal, Limits, Puzzle, solve, solve_forgiving};
use crate::analysis::tolerance::difficulty;
use crate::assets::Location;
use crate::cli::Failure;
use crate::cli::failure::warn_at;
use crate::cli::figures::warn_if_plain;
use crate::cli::output::Kind;
use crate::cli::progress::uninterrupted;
use crate::level::Course;
use crate::platform::files;
use crate::replay::{Playback, Recorder, Replay, fastest_route_file, find_level, name_level};
use crate::sim::{Class, Input, Tuning};

const TO_EXIT: &str = "replay";
const WITH_NOTES: &str = "notes.replay";

/// One that reaches the exit without a death, and with the notes that its goal asks for.
pub type GoodRoute = (Vec<Input>, Pace);

pub struct RouteFile<'a> {
    path: PathBuf,
    map: PathBuf,
    course: &'a Arc<Course>,
    puzzle: Puzzle<'a>,
}

impl<'a> RouteFile<'a> {
    /// Of two maps that would share a file, as `a.tmx` and `a.json` would, the later has `a.json.replay`.
    pub fn beside(course: &'a Arc<Course>, puzzle: Puzzle<'a>, will_write: bool) -> Self {
        let map = course.file.path();
        let extension = if puzzle.goal == Goal::Exit { TO_EXIT } else { WITH_NOTES };
        let usual = map.with_extension(extension);
        let whole_name = if map.extension().is_some() { map.clone() } else { map.with_extension("map") };
        let own = whole_name.with_added_extension(extension);
        let is_routed_here = |other: Location| {
            let Location::Disk(other) = other else { return false };
            [TO_EXIT, WITH_NOTES].iter().any(|it| files::is_same_file(&other.with_extension(it), &usual))
        };
        let is_taken = || other_level(&usual, &map).is_some_and(is_routed_here);
        Self {
            path: if Location::at(&own).is_there() || will_write && is_taken() { own } else { usual },
            map,
            course,
            puzzle,
        }
    }

    fn warn(&self, words: impl std::fmt::Display) {
        warn_at(self.path.display(), words);
    }

    fn load(&self) -> Result<Replay, Failure> {
        Replay::load(&Location::at(&self.path)).map_err(Failure::new)
    }

    fn judge(&self, inputs: Vec<Input>) -> Result<GoodRoute, &'static str> {
        let Puzzle { stage, tuning, .. } = self.puzzle;
        match Pace::of(&inputs, stage, tuning) {
            Some(pace) if self.puzzle.is_solved_by(&inputs) => Ok((inputs, pace)),
            Some(pace) if pace.notes < stage.objects_of(Class::Note).count() => {
                Err("it does not take every note")
            }
            Some(_) => Err("it does not take every keepsake"),
            None => Err("it does not reach the exit without a death"),
        }
    }

    /// Warns if it is missing, or no longer good.
    pub fn stored(&self) -> Result<Option<GoodRoute>, Failure> {
        let route = if Location::at(&self.path).is_there() {
            self.judge(self.load()?.inputs)
        } else {
            Err("there is no such route")
        };
        Ok(route.map_err(|cause| self.warn(format_args!("{cause}; `rate --solve` looks for one"))).ok())
    }

    /// The better of a new route and the stored one. It is written only if the file is within `folder`.
    pub fn solved(&self, folder: &Path) -> Result<Option<GoodRoute>, Failure> {
        let Some(found) = self.search() else { return self.stored() };
        let old = self.load().ok();
        let good = old.as_ref().and_then(|old| self.judge(old.inputs.clone()).ok());
        let best = good.clone().filter(|good| !self.is_better(&found, good)).unwrap_or(found);
        let Puzzle { stage, tuning, .. } = self.puzzle;
        let is_current = |old: &Replay| Playback::new(old, stage, tuning).verdict().warning().is_none();
        if let Some(objection) = self.objection(folder) {
            self.warn(format_args!("the route is not written: {objection}"));
        } else if good.as_ref() != Some(&best) || !old.as_ref().is_some_and(is_current) {
            let kept = old.as_ref().filter(|_| good.as_ref() == Some(&best)).map(Replay::origin);
            let is_outdone = good.is_some_and(|(_, pace)| pace.ticks >= best.1.ticks);
            if old.map_or(self.path.metadata().is_ok_and(|it| it.len() > 0), |old| {
                self.is_worth_keeping(&old, is_outdone)
            }) {
                self.set_aside()?;
            }
            let name = name_level(&self.course.file, &self.path);
            let mut replay = Recorder::playing(&best.0, stage, tuning).replay(name);
            // A route that is only written afresh is still its maker's.
            replay.header.origin = kept.unwrap_or(replay.header.origin);
            uninterrupted(|| replay.save(&self.path)).map_err(Failure::new)?;
        }
        Ok(Some(best))
    }

    fn search(&self) -> Option<GoodRoute> {
        let find = if self.puzzle.goal == Goal::Exit { solve_forgiving } else { solve };
        let route =
            find(self.puzzle, Limits::default(), &|_| {}).map_err(|failure| self.warn(failure)).ok()?;
        if self.puzzle.goal == Goal::Exit {
            warn_if_plain(&route, &self.course.file);
        }
        self.judge(route.inputs).ok()
    }

    /// The way to the exit is meant to be forgiving, and the way to the notes quick.
    fn is_better(&self, one: &GoodRoute, other: &GoodRoute) -> bool {
        let Puzzle { stage, tuning, goal, .. } = self.puzzle;
        let merit = |(inputs, pace): &GoodRoute| {
            let clear_rate = (goal == Goal::Exit).then(|| difficulty(inputs, stage, tuning).clear_rates[1]);
            (clear_rate, std::cmp::Reverse(pace.ticks))
        };
        one != other && merit(one) > merit(other)
    }

    fn objection(&self, folder: &Path) -> Option<String> {
        if self.course.file.archive().is_some() {
            Some(
                "it is in a zip; to keep it, run `rate --solve` on the pack's folder, and pack that again"
                    .into(),
            )
        } else if !files::with_real_folder(&self.path).starts_with(folder) {
            Some(format!("it is outside the pack; to write it, run `rate --solve` on {}", self.map.display()))
        } else if self.path.symlink_metadata().is_ok_and(|it| !it.is_file()) {
            Some("this is a link, a folder or a device; move it away".into())
        } else {
            Kind::Replay.objection(&self.path).map(|objection| format!("{objection}; move it away"))
        }
    }

    /// Whether it is another level's run, or finishes this one as it was recorded and has something that the new route
    /// lacks: speed, or other rules or tuning.
    fn is_worth_keeping(&self, old: &Replay, is_outdone: bool) -> bool {
        let stage = &old.course(self.course).stage;
        let tuning = &old.header.tuning_on(stage);
        let verdict = Playback::new(old, stage, tuning).verdict();
        let is_like_new = stage.rules == self.puzzle.stage.rules && tuning == self.puzzle.tuning;
        other_level(&self.path, &self.map).is_some()
            || verdict.finished && !verdict.level_changed && !(is_outdone && is_like_new)
    }

    fn set_aside(&self) -> Result<(), Failure> {
        let aside = files::unused_name(&self.path, "old", "replay");
        fs::read(&self.path)
            .and_then(|bytes| uninterrupted(|| files::write_new(&aside, &bytes)))
            .map_err(|error| Failure::unwritable(&aside, error))?;
        self.warn(format_args!("the run that was here is kept as {}", aside.display()));
        Ok(())
    }
}

/// The ticks of the level's fastest route, if it has one. Warns if that no longer finishes.
pub fn fastest(course: &Course, tuning: &Tuning) -> Result<Option<u32>, Failure> {
    let Some(file) = fastest_route_file(&course.file) else { return Ok(None) };
    let verdict = Playback::new(&Replay::load(&file).map_err(Failure::new)?, &course.stage, tuning).verdict();
    if !verdict.finished {
        warn_at(file, "it does not reach the exit; `improve` makes another");
    }
    Ok(verdict.finished.then_some(verdict.ticks))
}

/// The level that the replay in `file` names, if that exists and is not `map`.
fn other_level(file: &Path, map: &Path) -> Option<Location> {
    let file = Location::Disk(file.into());
    let level = find_level(&Replay::load_any(&file).ok()?.header.level?, &file)?;
    (!matches!(&level, Location::Disk(path) if files::is_same_file(path, map))).then_some(level)
}

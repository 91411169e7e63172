//! Which ghosts run beside her: the personal best, and any run that is added.

use std::sync::Arc;

use crate::game::level_view::LevelView;
use crate::level::Course;
use crate::replay::{Attempt, NamedRun};
use crate::sim::Event;
use crate::store::{Knob, Store};
use crate::text::text;
use crate::timing::{Conditions, RunPlan, Stopwatch, Timing, best_replay, best_run};
use crate::view::Canvas;
use crate::view::ghosts::{self, Ghost};

/// In play, names are clear for this long, and then fade over the next second.
const NAMED_TICKS: f32 = 240.0;
/// What is left of them where there are several to tell apart.
const FAINT: f32 = 0.55;

#[derive(Default)]
pub struct Ghosts {
    runs: Vec<NamedRun>,
    /// Those of `runs` that have a part on this level.
    guests: Vec<Ghost>,
    best: Option<Ghost>,
    /// The record that `best` was last looked for under.
    best_key: Option<String>,
    /// Practice has no stopwatch to name a record, and races the one for this course and tuning.
    practice_key: Option<String>,
    /// Ticks since she finished, in which the slower ghosts come in.
    overtime: u32,
    /// Ticks since the attempt began, or a ghost was added.
    age: u32,
}

impl Ghosts {
    /// It takes the place of an earlier one from the same file, or with no file and the same name.
    pub fn add(&mut self, run: NamedRun, course: &Arc<Course>) {
        match self
            .runs
            .iter_mut()
            .find(|old| old.file == run.file && (old.file.is_some() || old.name == run.name))
        {
            Some(old) => *old = run,
            None => self.runs.push(run),
        }
        (self.guests, self.age) = (Ghost::of_each(&self.runs, course), 0);
    }

    /// Gives what to tell the player.
    pub fn add_dropped(&mut self, run: &NamedRun, course: &Arc<Course>) -> String {
        self.add(run.clone(), course);
        let path = run.file.as_ref().map(|file| file.path()).unwrap_or_default();
        let file = path.file_name().unwrap_or_default().display().to_string();
        match run.racer_on(course).map(|replay| replay.warning_as_ghost(course)) {
            None => text!("ghost-elsewhere", file = file),
            Some(Some(warning)) => text!("ghost-added-with-warning", file = file, warning = warning),
            Some(None) => text!("ghost-added", file = file),
        }
    }

    fn all(&self) -> impl Iterator<Item = &Ghost> {
        self.best.iter().chain(&self.guests)
    }

    #[cfg(test)]
    pub fn states(&self) -> Vec<crate::sim::State> {
        self.all().map(|ghost| ghost.state.clone()).collect()
    }

    #[cfg(test)]
    pub fn names(&self) -> Vec<&str> {
        self.all().map(|ghost| ghost.name.as_str()).collect()
    }

    pub fn begin(&mut self, attempt: &Attempt) {
        (self.best, self.best_key) = (None, None);
        let conditions = Conditions::unassisted(attempt.changes());
        self.practice_key = Some(RunPlan::of_level(&attempt.course).key(&conditions));
        (self.guests, self.age) = (Ghost::of_each(&self.runs, &attempt.course), 0);
    }

    /// Each frame too, since other tools may move her through time with no tick.
    pub fn follow(&mut self, attempt: &Attempt, timing: &Timing, store: &Store) {
        self.follow_best(attempt, timing, store);
        self.overtime *= u32::from(attempt.state.is_finished());
        let tick = attempt.state.tick + self.overtime;
        self.best.iter_mut().chain(&mut self.guests).for_each(|ghost| ghost.seek(tick));
    }

    /// In a chapter or game run, it is the best run's part on this level, if that run has a replay.
    fn follow_best(&mut self, attempt: &Attempt, timing: &Timing, store: &Store) {
        let has_best = |watch: &&Stopwatch| !watch.rival.best.is_empty();
        let whole = timing.marathon.as_ref().map(|marathon| &marathon.watch).filter(has_best);
        let level = || timing.level.as_ref().filter(has_best).map(Stopwatch::key);
        let own = || level().or_else(|| self.practice_key.clone().filter(|_| attempt.is_practice()));
        let is_on = store.settings.is_on(Knob::Ghost);
        let key = if is_on { whole.map(Stopwatch::key).or_else(own) } else { None };
        if key != self.best_key {
            let of_whole = || {
                let run = NamedRun::new(text!("ghost-best-run"), best_run(&whole?.key(), store)?);
                Some((run.name.clone(), run.part_on(&attempt.course)?.clone()))
            };
            let of_level = || Some((text!("ghost-best"), best_replay(&own()?, store)?));
            let named = key.as_ref().and_then(|_| of_whole().or_else(of_level));
            self.best = named.map(|(name, replay)| Ghost::new(name, 0, replay, &attempt.course));
            self.best_key = key;
        }
    }

    pub fn tick(&mut self, events: &[Event], attempt: &Attempt, timing: &Timing, store: &Store) {
        self.age += 1;
        self.overtime += u32::from(attempt.state.is_finished() && !events.contains(&Event::Finish));
        self.follow(attempt, timing, store);
    }

    pub fn draw(&self, world: Canvas, her: &LevelView, is_watched: bool) {
        let least = if self.all().count() > 1 { FAINT } else { 0.0 };
        let in_play = (1.0 - (self.age as f32 - NAMED_TICKS) / 60.0).clamp(least, 1.0);
        let names = if is_watched { 1.0 } else { in_play };
        ghosts::draw(self.all(), world, &her.animation.dancer, her.blend(), names);
    }
}

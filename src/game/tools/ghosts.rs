//! Replays that run beside her: the personal best, and any file. Each has its own rules, level and state.

use std::path::Path;
use std::sync::Arc;

use crate::assets::Location;
use crate::game::level_view::LevelView;
use crate::level::Course;
use crate::replay::{Attempt, Replay};
use crate::sim::{Event, Events, State, Tuning, step};
use crate::store::{Knob, Store};
use crate::text::text;
use crate::timing::{Conditions, RunPlan, Stopwatch, Timing, best_replay};
use crate::view::{Canvas, Dancer, PictureOptions};

#[derive(Default)]
pub struct Ghosts {
    guests: Vec<Ghost>,
    best: Option<Ghost>,
    /// The record that `best` was last looked for under.
    best_key: Option<String>,
    /// Practice has no stopwatch to name a record, and races the one for this course and tuning.
    practice_key: Option<String>,
    /// Ticks since she finished, in which the slower ghosts come in.
    overtime: u32,
}

struct Ghost {
    replay: Replay,
    course: Arc<Course>,
    tuning: Tuning,
    state: State,
    dancer: Dancer,
    /// Unlike the state's, it goes on after the replay's end.
    tick: u32,
}

impl Ghost {
    fn new(replay: Replay, hers: &Arc<Course>) -> Self {
        let course = replay.course(hers);
        let tuning = replay.header.tuning_on(&course.stage);
        let state = State::new(&course.stage, &tuning);
        Self { dancer: Dancer::new(&state.player, &tuning), state, replay, course, tuning, tick: 0 }
    }

    fn rewind(&mut self, hers: &Arc<Course>) {
        *self = Self::new(std::mem::take(&mut self.replay), hers);
    }

    fn seek(&mut self, tick: u32) {
        if tick < self.tick {
            self.rewind(&self.course.clone());
        }
        let stage = &self.course.stage;
        let (inputs, tuning, state) = (&self.replay.inputs, &self.tuning, &mut self.state);
        for at in std::mem::replace(&mut self.tick, tick)..tick {
            let input = inputs.get(at as usize);
            let events = input.map_or_else(Events::new, |input| step(state, stage, tuning, *input));
            self.dancer.follow(&state.player, state.controls.steer, tuning, &events);
        }
    }

    /// One that stops short of the exit vanishes, rather than hang in the air.
    fn is_seen(&self) -> bool {
        self.state.is_finished() || self.tick as usize <= self.replay.inputs.len()
    }
}

impl Ghosts {
    pub fn add(&mut self, replay: Replay, course: &Arc<Course>) {
        self.guests.push(Ghost::new(replay, course));
    }

    /// Gives what to tell the player.
    pub fn add_file(&mut self, path: &Path, course: &Arc<Course>) -> String {
        let replay = match Replay::load(&Location::Disk(path.into())) {
            Ok(replay) => replay,
            Err(error) => return error.to_string(),
        };
        let warning = replay.warning_as_ghost(course);
        self.add(replay, course);
        let file = path.file_name().unwrap_or_default().display().to_string();
        match warning {
            Some(warning) => text!("ghost-added-with-warning", file = file, warning = warning),
            None => text!("ghost-added", file = file),
        }
    }

    #[cfg(test)]
    pub fn states(&self) -> Vec<State> {
        self.best.iter().chain(&self.guests).map(|ghost| ghost.state.clone()).collect()
    }

    pub fn begin(&mut self, attempt: &Attempt) {
        (self.best, self.best_key) = (None, None);
        let conditions = Conditions::unassisted(attempt.changes());
        self.practice_key = Some(RunPlan::of_level(&attempt.course).key(&conditions));
        self.guests.iter_mut().for_each(|ghost| ghost.rewind(&attempt.course));
    }

    /// Each frame too, since other tools may move her through time with no tick.
    pub fn follow(&mut self, attempt: &Attempt, timing: &Timing, store: &Store) {
        let Attempt { course, state, .. } = attempt;
        let watch = timing.level.as_ref().filter(|watch| !watch.rival.best.is_empty());
        let practised = || self.practice_key.clone().filter(|_| attempt.is_practice());
        let is_on = store.settings.is_on(Knob::Ghost);
        let key = if is_on { watch.map(Stopwatch::key).or_else(practised) } else { None };
        if key != self.best_key {
            let replay = key.as_ref().and_then(|key| best_replay(key, store));
            (self.best, self.best_key) = (replay.map(|replay| Ghost::new(replay, course)), key);
        }
        self.overtime *= u32::from(state.is_finished());
        let tick = state.tick + self.overtime;
        self.best.iter_mut().chain(&mut self.guests).for_each(|ghost| ghost.seek(tick));
    }

    pub fn tick(&mut self, events: &[Event], attempt: &Attempt, timing: &Timing, store: &Store) {
        self.overtime += u32::from(attempt.state.is_finished() && !events.contains(&Event::Finish));
        self.follow(attempt, timing, store);
    }

    pub fn draw(&self, world: Canvas, her: &LevelView, options: PictureOptions) {
        let (options, blend) = (PictureOptions { ghostly: true, afterimages: false, ..options }, her.blend());
        for ghost in self.best.iter().chain(&self.guests).filter(|ghost| ghost.is_seen()) {
            // It would hide her while they are level.
            if ghost.dancer.feet(blend).distance(her.animation.dancer.feet(blend)) > 2.0 {
                ghost.dancer.draw(world, blend, options);
            }
        }
    }
}

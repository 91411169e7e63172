//! Runs the stopwatches, shows them, and keeps each personal best as a replay.

use std::fs;
use std::time::Duration;

use super::Tool;
use crate::assets::Location;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::menu::Outcome;
use crate::replay::{Attempt, Playback, Replay};
use crate::sim::{Event, ObjectId};
use crate::store::{Knob, PackLevel};
use crate::text::{clock_time, signed_time};
use crate::timing::{Conditions, RunPlan, Stopwatch, Timing, checkpoints};
use crate::view::Canvas;
use crate::view::ui::splits;

pub struct Timer {
    spot: Option<PackLevel>,
    checkpoints: Vec<ObjectId>,
    /// This level's place in the chapter or game run, once an attempt has begun.
    marathon_stop: Option<usize>,
}

impl Timer {
    pub fn new(spot: Option<&PackLevel>) -> Self {
        Self { spot: spot.cloned(), checkpoints: Vec::new(), marathon_stop: None }
    }
}

fn can_set_records(play: &Play) -> bool {
    play.attempt.is_timed && play.script.is_none()
}

fn end_runs(desk: &mut Desk) {
    if let Some(marathon) = desk.timing.marathon.take().filter(|marathon| !marathon.watch.is_finished()) {
        desk.show(format!("{:?} run ended, with no time.", marathon.watch.plan.scope));
    }
    desk.timing.stop();
}

/// Other tools can take the time away at any moment.
fn end_runs_if_untimed(play: &Play, desk: &mut Desk) {
    if !can_set_records(play) && desk.timing.outermost().is_some_and(|watch| !watch.is_finished()) {
        end_runs(desk);
    }
}

impl Tool for Timer {
    fn begin(&mut self, play: &mut Play, desk: &mut Desk) {
        if play.attempt.state.tick > 0 {
            // The map's gameplay was edited in mid-run.
            return end_runs(desk);
        }
        let (course, is_opening) = (play.attempt.course.clone(), self.marathon_stop.is_none());
        let within = desk.timing.marathon.as_ref().zip(self.spot.as_ref());
        self.marathon_stop = within.and_then(|(marathon, spot)| marathon.stop_of(spot, course.stage.hash));
        if self.marathon_stop.is_none() {
            end_runs(desk);
        } else if is_opening && !play.attempt.is_timed {
            // The save had a checkpoint in this level, and a run takes no short cut.
            play.begin(Attempt::new(course.clone(), play.attempt.tuning.clone()));
        }
        self.checkpoints = checkpoints(&course);
        let conditions = Conditions::unassisted(play.attempt.tuning.clone());
        desk.timing.level = can_set_records(play)
            .then(|| Stopwatch::new(RunPlan::of_level(&course), conditions, &desk.store.records));
    }

    fn frame(&mut self, _: Duration, play: &mut Play, desk: &mut Desk) -> f32 {
        end_runs_if_untimed(play, desk);
        1.0
    }

    fn after_tick(&mut self, events: &[Event], play: &mut Play, desk: &mut Desk) {
        end_runs_if_untimed(play, desk);
        let (Timing { level, marathon, .. }, records) = (&mut desk.timing, &mut desk.store.records);
        let Some(level) = level.as_mut().filter(|level| !level.is_finished()) else { return };
        level.tick(&play.attempt, records);
        if let Some((marathon, stop)) = marathon.as_mut().zip(self.marathon_stop) {
            marathon.tick(stop, &play.attempt, records);
        }
        for (id, stop) in self.checkpoints.iter().zip(1..) {
            if events.contains(&Event::Checkpoint(*id)) {
                level.split(stop, records);
            }
        }
    }

    fn finish(&mut self, outcome: &mut Outcome, play: &mut Play, desk: &mut Desk) {
        let (Timing { level, marathon, .. }, store) = (&mut desk.timing, &mut desk.store);
        let Some(level) = level.as_mut().filter(|level| !level.is_finished()) else { return };
        let is_best = level.plan.record(&level.conditions, &store.records).is_beaten_by(level.ticks);
        level.split(self.checkpoints.len() + 1, &mut store.records);
        // Each save of the campaign has its own bests to show.
        if !self.spot.as_ref().is_some_and(|spot| spot.pack.is_campaign()) {
            outcome.best = level.rival.best_ticks();
        }
        if let Some((marathon, stop)) = marathon.as_mut().zip(self.marathon_stop) {
            marathon.split(stop, &mut store.records);
            outcome.is_in_longer_run = !marathon.watch.is_finished();
            outcome.timing = Some(marathon_line(&marathon.watch));
        } else if store.settings.is_on(Knob::Timer) {
            let sum = store.records.get(&level.key()).and_then(|record| record.sum_of_best());
            let golds = splits::gold_mark(level.laps.iter().any(|lap| lap.is_gold));
            outcome.timing = sum.map(|sum| format!("Sum of best\t{golds}{}", clock_time(sum)));
        }
        // A replay holds one tuning. Records that could not be read may hold a better run, whose replay this is.
        if is_best && level.conditions.tuning.is_some() && store.records.refusal.is_none() {
            let path = store.folders.best_replay(&level.key());
            // Another copy of the game may have set a better time since the records were read.
            let kept = Replay::load(&Location::Disk(path.clone()));
            if kept.is_ok_and(|kept| is_quicker(&kept, &play.attempt)) {
                return;
            }
            // If the folder cannot be made, the write says why.
            let _ = path.parent().map(fs::create_dir_all);
            play.attempt.save_replay(&path).unwrap_or_else(|error| desk.show(error));
        }
    }

    fn draw_screen(&self, screen: Canvas, play: &Play, desk: &Desk) {
        let Timing { level, marathon, .. } = &desk.timing;
        if play.attempt.is_timed && (marathon.is_some() || desk.store.settings.is_on(Knob::Timer)) {
            splits::draw(screen, &play.attempt, level.as_ref(), marathon.as_ref().map(|it| &it.watch));
        }
    }
}

fn is_quicker(replay: &Replay, attempt: &Attempt) -> bool {
    let verdict = Playback::new(replay, &attempt.course.stage, &attempt.tuning).verdict();
    verdict.finished && verdict.ticks < attempt.state.tick
}

fn marathon_line(watch: &Stopwatch) -> String {
    let lap = watch.laps.last().filter(|lap| lap.split.ticks == watch.ticks);
    let behind = lap.and_then(|lap| lap.behind).map(signed_time).unwrap_or_default();
    let progress = match watch.is_finished() {
        true if watch.rival.is_beaten_by(watch.ticks) => "best!".into(),
        true => "done".into(),
        false => format!("{}/{}", watch.laps.len(), watch.rival.stops.len()),
    };
    let gold = splits::gold_mark(lap.is_some_and(|lap| lap.is_gold));
    format!("{:?} {progress}\t{gold}{behind}  {}", watch.plan.scope, clock_time(watch.ticks))
}

//! Runs the stopwatches, and keeps each personal best as a replay.

use crate::game::feedback::Feedback;
use crate::menu::Outcome;
use crate::replay::Attempt;
use crate::sim::{Event, ObjectId};
use crate::store::{Knob, PackLevel, Records, Store, Stored};
use crate::text::{clock_time, signed_time, text};
use crate::timing::{Conditions, RunPlan, Scope, Stopwatch, Timing, attach_replay, checkpoints};
use crate::view::ui::splits;

#[derive(Default)]
pub struct Timer {
    /// False for a replay, which sets no record.
    is_live: bool,
    /// Each save of the campaign has its own bests to show.
    is_in_campaign: bool,
    checkpoints: Vec<ObjectId>,
    /// This level's place in the chapter or game run, once an attempt has begun.
    marathon_stop: Option<usize>,
}

fn end_runs(timing: &mut Timing, feedback: &mut Feedback) {
    if let Some(marathon) = timing.marathon.take().filter(|marathon| !marathon.watch.is_finished()) {
        feedback.show(text!("run-ended", scope = scope_of(&marathon.watch)));
    }
    timing.stop();
}

impl Timer {
    pub fn begin(
        &mut self,
        attempt: &mut Attempt,
        place: Option<&PackLevel>,
        is_live: bool,
        timing: &mut Timing,
        records: &Records,
        feedback: &mut Feedback,
    ) {
        (self.is_live, self.is_in_campaign) = (is_live, place.is_some_and(|place| place.pack.is_campaign()));
        if attempt.state.tick > 0 {
            // The map's gameplay was edited in mid-run.
            return end_runs(timing, feedback);
        }
        let (course, is_opening) = (attempt.course.clone(), self.marathon_stop.is_none());
        let within = timing.marathon.as_ref().zip(place);
        self.marathon_stop = within.and_then(|(marathon, place)| marathon.stop_of(place, course.stage.hash));
        if self.marathon_stop.is_none() {
            end_runs(timing, feedback);
        } else if is_opening && !attempt.is_timed {
            // The save had a checkpoint in this level, and a run takes no short cut.
            *attempt = Attempt::new(course.clone(), attempt.tuning.clone());
        }
        self.checkpoints = checkpoints(&course);
        let conditions = Conditions::unassisted(attempt.changes());
        let plan = RunPlan::of_level(&course).listed_as(place.map(PackLevel::entry));
        timing.level = (is_live && attempt.is_timed).then(|| Stopwatch::new(plan, conditions, records));
    }

    /// Other tools can take the time away at any moment.
    pub fn end_runs_if_untimed(&self, attempt: &Attempt, timing: &mut Timing, feedback: &mut Feedback) {
        if !(self.is_live && attempt.is_timed) && timing.outermost().is_some_and(|watch| !watch.is_finished())
        {
            end_runs(timing, feedback);
        }
    }

    pub fn tick(
        &self,
        events: &[Event],
        attempt: &Attempt,
        timing: &mut Timing,
        records: &mut Stored<Records>,
        feedback: &mut Feedback,
    ) {
        self.end_runs_if_untimed(attempt, timing, feedback);
        let Some(level) = timing.level.as_mut().filter(|level| !level.is_finished()) else { return };
        level.tick(attempt, records);
        if let Some((marathon, stop)) = timing.marathon.as_mut().zip(self.marathon_stop) {
            marathon.tick(stop, attempt, records);
        }
        for (id, stop) in self.checkpoints.iter().zip(1..) {
            if events.contains(&Event::Checkpoint(*id)) {
                level.split(stop, records);
            }
        }
    }

    pub fn finish(&self, outcome: &mut Outcome, attempt: &Attempt, timing: &mut Timing, store: &mut Store) {
        let Some(level) = timing.level.as_mut().filter(|level| !level.is_finished()) else { return };
        let is_best = level.plan.record(&level.conditions, &store.records).is_beaten_by(level.ticks);
        let exit = self.checkpoints.len() + 1;
        // A replay holds one tuning.
        let replay = (is_best && level.conditions.tuning.is_some()).then(|| {
            let assists = attempt.assists.iter().map(ToString::to_string).collect();
            attach_replay(attempt, assists, level.key(), level.splits_to(exit), &store.folders)
        });
        level.split_with(replay, exit, &mut store.records);
        if !self.is_in_campaign {
            outcome.best = level.rival.best_ticks();
            let earlier = level.plan.earlier_record(&level.conditions, &store.records);
            outcome.earlier_best = earlier.and_then(|(_, record)| record.best_ticks());
        }
        if let Some((marathon, stop)) = timing.marathon.as_mut().zip(self.marathon_stop) {
            marathon.split(stop, &mut store.records);
            outcome.timing = Some(marathon_line(&marathon.watch));
        } else if store.settings.is_on(Knob::Timer) {
            let sum = store.records.get(&level.key()).and_then(|record| record.sum_of_best());
            let golds = splits::gold_mark(level.laps.iter().any(|lap| lap.is_gold));
            outcome.timing =
                sum.map(|sum| format!("{}\t{golds}{}", text!("run-sum-of-best"), clock_time(sum)));
        }
    }
}

fn marathon_line(watch: &Stopwatch) -> String {
    let lap = watch.laps.last().filter(|lap| lap.split.ticks == watch.ticks);
    let behind = lap.and_then(|lap| lap.behind).map(signed_time).unwrap_or_default();
    let (scope, done, count) = (scope_of(watch), watch.laps.len(), watch.rival.stops.len());
    let progress = match watch.is_finished() {
        true if watch.rival.is_beaten_by(watch.ticks) => text!("run-best", scope = scope),
        true => text!("run-done", scope = scope),
        false => text!("run-progress", scope = scope, done = done, count = count),
    };
    let gold = splits::gold_mark(lap.is_some_and(|lap| lap.is_gold));
    format!("{progress}\t{gold}{behind}  {}", clock_time(watch.ticks))
}

/// As the text selects by it.
fn scope_of(marathon: &Stopwatch) -> &'static str {
    if marathon.plan.scope == Scope::Game { "game" } else { "chapter" }
}

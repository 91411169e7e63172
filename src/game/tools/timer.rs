//! Runs the stopwatches, and gives each recording its real time.

use std::time::Duration;

use super::ProgressWriter;
use crate::game::feedback::Feedback;
use crate::menu::Outcome;
use crate::replay::{Attempt, MadeBy};
use crate::sim::{Event, ObjectId};
use crate::store::{Knob, PackLevel, Records, Store, Stored};
use crate::text::{clock_time, text};
use crate::timing::{Category, Conditions, RealTime, RunPlan, Stopwatch, Take, Timing, checkpoints};
use crate::view::ui::splits;

#[derive(Default)]
pub struct Timer {
    /// False for a replay, which sets no record.
    is_live: bool,
    /// Each save of the campaign has its own bests to show.
    is_in_campaign: bool,
    checkpoints: Vec<ObjectId>,
    /// The attempt's own, which goes on when it is no longer timed.
    real: RealTime,
    /// Whether a tool held her still on the last frame.
    pub is_held: bool,
    has_begun: bool,
}

fn end_runs(timing: &mut Timing, feedback: &mut Feedback) {
    if let Some(marathon) = timing.marathon.take().filter(|marathon| !marathon.watch.is_finished()) {
        feedback.show(text!("run-ended", scope = marathon.watch.plan.scope.name()));
    }
    timing.stop();
}

/// Does `work`, and tells the player if that breaks the category of a chapter or game run.
fn telling_of_breach(timing: &mut Timing, feedback: &mut Feedback, work: impl FnOnce(&mut Timing)) {
    let is_broken = |timing: &Timing| timing.marathon.as_ref().is_some_and(|it| it.watch.broken.is_some());
    let was_broken = is_broken(timing);
    work(timing);
    if is_broken(timing) && !was_broken {
        feedback.show(text!("run-broken"));
    }
}

impl Timer {
    pub fn begin(
        &mut self,
        attempt: &mut Attempt,
        progress: Option<&ProgressWriter>,
        is_live: bool,
        timing: &mut Timing,
        store: &Store,
        feedback: &mut Feedback,
    ) {
        let (place, category) = progress.map(|it| (&it.place, it.category)).unzip();
        (self.is_live, self.is_in_campaign) = (is_live, place.is_some_and(|place| place.pack.is_campaign()));
        let (course, is_opening) = (attempt.course.clone(), !std::mem::replace(&mut self.has_begun, true));
        let within = timing.marathon.as_ref().zip(place).filter(|_| attempt.state.tick == 0);
        if !within.is_some_and(|(marathon, place)| marathon.goes_on_in(place, course.stage.hash)) {
            end_runs(timing, feedback);
        } else if is_opening && !attempt.is_timed {
            // The save had a checkpoint in this level, and a run takes no short cut.
            *attempt = Attempt::new(course.clone(), attempt.tuning.clone());
        }
        if is_live && *attempt.origin.made_by.get_or_insert(MadeBy::Player) == MadeBy::Player {
            attempt.origin.author.clone_from(&store.settings.author);
        }
        if attempt.state.tick > 0 {
            // The map's gameplay was edited in mid-run.
            return;
        }
        (self.checkpoints, self.real) = (checkpoints(&course), RealTime::default());
        let plan = RunPlan::of_level(&course).listed_as(place.map(PackLevel::entry));
        let conditions =
            plan.in_category(category.unwrap_or_default(), Conditions::unassisted(attempt.changes()));
        timing.level =
            (is_live && attempt.is_timed).then(|| Stopwatch::new(plan, conditions, &store.records));
    }

    /// Once a frame, before its ticks. `is_covered` by a menu, or waiting for a key.
    pub fn pass(&mut self, frame: Duration, is_covered: bool, attempt: &mut Attempt, timing: &mut Timing) {
        let is_paused = is_covered || self.is_held;
        timing.pass(frame, is_paused);
        if (attempt.state.tick > 0 || self.real.has_begun()) && !attempt.state.is_finished() {
            self.real.pass(frame, is_paused);
            self.stamp(attempt);
        }
    }

    /// A run that was taken over from a replay has no real time.
    fn stamp(&self, attempt: &mut Attempt) {
        if self.is_live && attempt.origin.made_by == Some(MadeBy::Player) {
            self.real.stamp(attempt.state.tick, &mut attempt.origin);
        }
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
        attempt: &mut Attempt,
        timing: &mut Timing,
        records: &mut Stored<Records>,
        feedback: &mut Feedback,
    ) {
        self.stamp(attempt);
        self.end_runs_if_untimed(attempt, timing, feedback);
        let Some(level) = timing.level.as_mut().filter(|level| !level.is_finished()) else { return };
        level.tick(attempt, records);
        for (id, stop) in self.checkpoints.iter().zip(1..) {
            if events.contains(&Event::Checkpoint(*id)) {
                level.split(stop, records);
            }
        }
        telling_of_breach(timing, feedback, |timing| {
            timing.marathon.iter_mut().for_each(|marathon| marathon.tick(attempt, records))
        });
    }

    /// Before a restart.
    pub fn give_up(
        &self,
        attempt: &Attempt,
        timing: &mut Timing,
        records: &Records,
        feedback: &mut Feedback,
    ) {
        telling_of_breach(timing, feedback, |timing| {
            timing.marathon.iter_mut().for_each(|marathon| marathon.give_up(attempt, records))
        });
    }

    pub fn finish(
        &self,
        outcome: &mut Outcome,
        attempt: &Attempt,
        timing: &mut Timing,
        store: &mut Store,
        feedback: &mut Feedback,
    ) {
        let Some(level) = timing.level.as_mut().filter(|level| !level.is_finished()) else { return };
        level.check(Category::AllNotes, attempt, &store.records);
        level.finish(&Take::of(attempt), store);
        outcome.category = level.conditions.category;
        if !self.is_in_campaign || outcome.category != Category::Any {
            outcome.best = level.rival.best_ticks();
            let earlier = level.plan.earlier_record(&level.conditions, &store.records);
            outcome.earlier_best = earlier.and_then(|(_, record)| record.best_ticks());
        }
        if store.settings.is_on(Knob::Timer) {
            let sum = store.records.get(&level.key()).and_then(|record| record.sum_of_best());
            let golds = splits::gold_mark(level.laps.iter().any(|lap| lap.is_gold));
            outcome.timing =
                sum.map(|sum| format!("{}\t{golds}{}", text!("run-sum-of-best"), clock_time(sum)));
        }
        if timing.marathon.as_mut().is_some_and(|marathon| !marathon.leave_level(attempt, store)) {
            feedback.show(text!("run-note-missed"));
        }
    }
}

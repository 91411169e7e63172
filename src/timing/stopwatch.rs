//! Times one run of a plan against its record, and adds to the record as it goes.

use super::{Conditions, RunPlan};
use crate::replay::Attempt;
use crate::sim::Changes;
use crate::store::{Attachment, Record, Records, Segment, Split, Stored};

pub struct Stopwatch {
    pub plan: RunPlan,
    pub conditions: Conditions,
    pub ticks: u32,
    pub laps: Vec<Lap>,
    /// The record as it stood before this run.
    pub rival: Record,
    /// The key under which this run has been counted as an attempt.
    counted: Option<String>,
}

/// A split, and how it compares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lap {
    pub split: Split,
    /// Ticks behind the personal best at the same stop, if that passed it. Negative is ahead.
    pub behind: Option<i64>,
    /// It beat an earlier time for its segment.
    pub is_gold: bool,
}

impl Stopwatch {
    pub fn new(plan: RunPlan, conditions: Conditions, records: &Records) -> Self {
        Self {
            rival: plan.record(&conditions, records),
            plan,
            conditions,
            ticks: 0,
            laps: Vec::new(),
            counted: None,
        }
    }

    pub fn key(&self) -> String {
        self.plan.key(&self.conditions)
    }

    pub fn is_finished(&self) -> bool {
        self.laps.last().is_some_and(|lap| lap.split.stop == self.rival.stops.len())
    }

    /// Counts a tick that `attempt` has played. An assist or a change of tuning moves the run to another record.
    pub fn tick(&mut self, attempt: &Attempt, records: &mut Stored<Records>) {
        self.ticks = self.ticks.saturating_add(1);
        let differs = |changes: &mut Changes| changes.on(&attempt.course.stage.standard) != attempt.tuning;
        let is_retuned = self.conditions.tuning.take_if(differs).is_some();
        if is_retuned || !(self.conditions.assisted || attempt.assists.is_empty()) {
            self.conditions.assisted |= !attempt.assists.is_empty();
            self.rival = self.plan.record(&self.conditions, records);
        }
        // A map that is being made has new content at each save: a record begins only with a split.
        if self.ticks == 1 && records.contains_key(&self.key()) {
            self.write(records, None, |_| {});
        }
    }

    /// Only the first arrival at a stop is a split.
    pub fn split(&mut self, stop: usize, records: &mut Stored<Records>) {
        self.split_with(None, stop, records);
    }

    /// The splits so far, and one more now.
    pub fn splits_to(&self, stop: usize) -> Vec<Split> {
        self.laps.iter().map(|lap| lap.split).chain([Split { stop, ticks: self.ticks }]).collect()
    }

    /// As [`Self::split`], with the replay that is to be written with the record.
    pub fn split_with(
        &mut self,
        replay: Option<Attachment<Records>>,
        stop: usize,
        records: &mut Stored<Records>,
    ) {
        if self.is_finished() || self.laps.iter().any(|lap| lap.split.stop == stop) {
            return;
        }
        let (last, ticks) = (self.laps.last().map(|lap| lap.split).unwrap_or_default(), self.ticks);
        let segment = Segment { from: last.stop, to: stop, ticks: ticks - last.ticks };
        self.laps.push(Lap {
            split: Split { stop, ticks },
            behind: self.rival.best_at(stop).map(|best| i64::from(ticks) - i64::from(best)),
            is_gold: self.rival.gold(last.stop, stop).is_some_and(|gold| segment.ticks < gold),
        });
        let whole: Option<Vec<Split>> =
            self.is_finished().then(|| self.laps.iter().map(|lap| lap.split).collect());
        self.write(records, replay, move |record| {
            record.offer_segment(segment);
            if let Some(whole) = whole.as_ref().filter(|_| record.is_beaten_by(ticks)) {
                record.best.clone_from(whole);
            }
        });
    }

    fn write(
        &mut self,
        records: &mut Stored<Records>,
        replay: Option<Attachment<Records>>,
        change: impl Fn(&mut Record) + Send + 'static,
    ) {
        let (key, plan, conditions) = (self.key(), self.plan.clone(), self.conditions.clone());
        let is_new = self.counted.replace(key.clone()).as_ref() != Some(&key);
        records.change_with(replay, move |records| {
            let mut record = plan.record(&conditions, records);
            record.attempts = record.attempts.saturating_add(is_new.into());
            change(&mut record);
            records.insert(key.clone(), record);
        });
    }
}

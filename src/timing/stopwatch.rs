//! Times one run of a plan against its record, and adds to the record as it goes.

use super::{Category, Conditions, RealTime, RunPlan, Scope, Take};
use crate::replay::Attempt;
use crate::sim::Changes;
use crate::store::{Attachment, Record, Records, Segment, Split, Store, Stored};

/// How many attempts a record keeps the history of. The records are written whole at each split.
const LEVEL_HISTORY: usize = 100;
const RUN_HISTORY: usize = 1000;

pub struct Stopwatch {
    pub plan: RunPlan,
    pub conditions: Conditions,
    pub ticks: u32,
    pub real: RealTime,
    pub laps: Vec<Lap>,
    /// The record as it stood before this run.
    pub rival: Record,
    /// The category that it began in, if it broke that one's rule and goes on as any.
    pub broken: Option<Category>,
    /// The other categories whose rules it has kept so far.
    kept: Vec<Category>,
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
        let others: &[Category] = match (conditions.category, plan.scope) {
            (Category::Skates, _) => &[],
            // Or nearly every level that is finished would have a second record, which nobody asked for.
            (_, Scope::Level) => &[Category::Any],
            _ => &[Category::Any, Category::AllNotes, Category::Deathless],
        };
        Self {
            rival: plan.record(&conditions, records),
            kept: others
                .iter()
                .copied()
                .filter(|it| *it != conditions.category && plan.has_category(*it))
                .collect(),
            plan,
            conditions,
            ticks: 0,
            real: RealTime::default(),
            laps: Vec::new(),
            broken: None,
            counted: None,
        }
    }

    pub fn key(&self) -> String {
        self.plan.key(&self.conditions)
    }

    pub fn is_finished(&self) -> bool {
        self.laps.last().is_some_and(|lap| lap.split.stop == self.rival.stops.len())
    }

    pub fn is_running(&self) -> bool {
        self.ticks > 0 && !self.is_finished()
    }

    /// Counts a tick that `attempt` has played. An assist, a change of tuning or a death may move the run to
    /// another record.
    pub fn tick(&mut self, attempt: &Attempt, records: &mut Stored<Records>) {
        self.ticks = self.ticks.saturating_add(1);
        let differs = |changes: &mut Changes| changes.on(&attempt.course.stage.standard) != attempt.tuning;
        let is_retuned = self.conditions.tuning.take_if(differs).is_some();
        if is_retuned || !(self.conditions.assisted || attempt.assists.is_empty()) {
            self.conditions.assisted |= !attempt.assists.is_empty();
            self.change_rival(records);
        }
        // A map that is being made has new content at each save: its record begins only with a split.
        if self.ticks == 1 && (self.plan.scope != Scope::Level || records.contains_key(&self.key())) {
            self.write(records, None);
        }
        self.check(Category::Deathless, attempt, records);
    }

    pub fn check(&mut self, category: Category, attempt: &Attempt, records: &Records) {
        if category.is_broken_by(attempt) {
            self.forfeit(category, records);
        }
    }

    /// The run has broken this category's rule.
    pub(super) fn forfeit(&mut self, category: Category, records: &Records) {
        if self.conditions.category == category {
            (self.broken, self.conditions.category) = (Some(category), Category::Any);
            self.change_rival(records);
        }
        self.kept.retain(|kept| ![category, self.conditions.category].contains(kept));
    }

    fn change_rival(&mut self, records: &Records) {
        self.rival = self.plan.record(&self.conditions, records);
        std::mem::take(&mut self.laps).iter().for_each(|lap| self.add_lap(lap.split));
    }

    fn add_lap(&mut self, split @ Split { stop, ticks }: Split) {
        let last = self.laps.last().map(|lap| lap.split).unwrap_or_default();
        self.laps.push(Lap {
            split,
            behind: self.rival.best_at(stop).map(|best| i64::from(ticks) - i64::from(best)),
            is_gold: self.rival.gold(last.stop, stop).is_some_and(|gold| ticks - last.ticks < gold),
        });
    }

    pub fn splits(&self) -> Vec<Split> {
        self.laps.iter().map(|lap| lap.split).collect()
    }

    /// Only the first arrival at a stop is a split.
    pub fn split(&mut self, stop: usize, records: &mut Stored<Records>) {
        if !self.is_finished() && self.laps.iter().all(|lap| lap.split.stop != stop) {
            self.add_lap(Split { stop, ticks: self.ticks });
            self.write(records, None);
        }
    }

    /// Splits at the last stop. The run is offered to each other category that it has kept to, and those in which
    /// it is now the best are given.
    pub fn finish(&mut self, take: &Take, store: &mut Store) -> Vec<Category> {
        self.add_lap(Split { stop: self.rival.stops.len(), ticks: self.ticks });
        let replay = self.replay_if_best(&self.conditions, take, store);
        self.write(&mut store.records, replay);
        let mut bests = Vec::new();
        for category in self.kept.iter().copied() {
            let conditions = Conditions { category, ..self.conditions.clone() };
            let is_best = self.plan.record(&conditions, &store.records).is_beaten_by(self.ticks);
            bests.extend(is_best.then_some(category));
            let replay = self.replay_if_best(&conditions, take, store);
            store.records.change_with(
                replay,
                self.entry(conditions, if is_best { Counts::AsAttempt } else { Counts::ForGolds }),
            );
        }
        bests
    }

    fn replay_if_best(
        &self,
        conditions: &Conditions,
        take: &Take,
        store: &Store,
    ) -> Option<Attachment<Records>> {
        // A replay holds one tuning.
        let is_replayable = conditions.tuning.is_some() && take.ticks() == self.ticks as usize;
        (is_replayable && self.plan.record(conditions, &store.records).is_beaten_by(self.ticks)).then(|| {
            take.as_best(self.plan.key(conditions), conditions.category, self.splits(), &store.folders)
        })
    }

    fn write(&mut self, records: &mut Stored<Records>, replay: Option<Attachment<Records>>) {
        let is_new = self.counted.replace(self.key()) != self.counted;
        let entry =
            self.entry(self.conditions.clone(), if is_new { Counts::AsAttempt } else { Counts::AsSplit });
        records.change_with(replay, entry);
    }

    /// Enters the run so far in the record for `conditions`.
    fn entry(&self, conditions: Conditions, counts: Counts) -> impl Fn(&mut Records) + Send + use<> {
        let (plan, splits, ticks) = (self.plan.clone(), self.splits(), self.ticks);
        let real = self.is_finished().then(|| self.real.milliseconds(ticks));
        move |records| {
            let mut record = plan.record(&conditions, records);
            let attempt = match counts {
                Counts::AsAttempt => {
                    let most = if plan.scope == Scope::Level { LEVEL_HISTORY } else { RUN_HISTORY };
                    record.begin_attempt(most);
                    record.history.last_mut()
                }
                Counts::AsSplit => record.attempt_at(&splits[..splits.len() - 1]),
                Counts::ForGolds => None,
            };
            if let Some(attempt) = attempt {
                (attempt.splits, attempt.real_milliseconds) = (splits.clone(), real);
            }
            Segment::between(&splits).for_each(|segment| record.offer_segment(segment));
            if real.is_some() && record.is_beaten_by(ticks) {
                record.best.clone_from(&splits);
            }
            records.insert(plan.key(&conditions), record);
        }
    }
}

/// How a run is entered in a record.
#[derive(Clone, Copy)]
enum Counts {
    AsAttempt,
    /// Of an attempt that the record has.
    AsSplit,
    /// It was no attempt at this record, but its segments count.
    ForGolds,
}

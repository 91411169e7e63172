//! Personal bests and gold splits. They belong to the player, not to a save.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::document::{Format, parse};
use super::{Edition, PastAttempt};
use crate::text::{Notice, notice};

/// By the text of their [`RecordKey`].
pub type Records = BTreeMap<String, Record>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordKey<'a> {
    pub scope: &'a str,
    pub edition: Edition,
    /// [`Self::STANDARD`], a hash of the changes to it, or `mixed`.
    pub tuning: &'a str,
    /// Empty unless it has rules of its own, such as `deathless`.
    pub category: &'a str,
    pub assisted: bool,
}

impl<'a> RecordKey<'a> {
    pub const STANDARD: &'static str = "standard";

    pub fn parse(key: &'a str) -> Option<Self> {
        let plain = key.strip_suffix("-assisted");
        let (scope, rest) = plain.unwrap_or(key).split_once('-')?;
        let (edition, rest) = rest.split_at(rest.match_indices('-').nth(1)?.0);
        let (tuning, category) = rest[1..].split_once('-').unwrap_or((&rest[1..], ""));
        Some(Self { scope, edition: edition.parse().ok()?, tuning, category, assisted: plain.is_some() })
    }
}

impl fmt::Display for RecordKey<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { scope, edition, tuning, category, assisted } = *self;
        write!(out, "{scope}-{edition}-{tuning}")?;
        let more = [category, if assisted { "assisted" } else { "" }];
        more.iter().filter(|word| !word.is_empty()).try_for_each(|word| write!(out, "-{word}"))
    }
}

/// Stops are numbered from 1, and 0 is the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub title: String,
    /// The names of the levels that were timed, by which it is found after an edit. Version 1 has none.
    pub levels: BTreeSet<String>,
    /// The edition on which its best was found to give the same run, and where it now goes on.
    pub carried_to: Option<Edition>,
    /// The name of each place where a split can fall. The last is the finish.
    pub stops: Vec<String>,
    pub attempts: u32,
    /// The personal best, in the order in which it was run. Empty until there is one.
    pub best: Vec<Split>,
    pub golds: Vec<Segment>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<PastAttempt>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Split {
    pub stop: usize,
    /// Since the start.
    pub ticks: u32,
}

/// From one split to the next. With a stop left out between them it is another segment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Segment {
    pub from: usize,
    pub to: usize,
    pub ticks: u32,
}

impl Segment {
    /// Those of a run.
    pub fn between(splits: &[Split]) -> impl Iterator<Item = Self> {
        let starts = [Split::default()].into_iter().chain(splits.iter().copied());
        starts.zip(splits).map(|(from, to)| Self {
            from: from.stop,
            to: to.stop,
            ticks: to.ticks - from.ticks,
        })
    }
}

/// The `[end]` table shows that the file was not cut short at a line's end.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<R> {
    version: i64,
    records: R,
    end: toml::Table,
}

impl Record {
    pub fn best_ticks(&self) -> Option<u32> {
        self.best.last().map(|split| split.ticks)
    }

    /// False too for one that goes on under another key, so that no best is listed twice.
    pub fn has_best_of_its_own(&self) -> bool {
        !self.best.is_empty() && self.carried_to.is_none()
    }

    pub fn best_at(&self, stop: usize) -> Option<u32> {
        self.best.iter().find(|split| split.stop == stop).map(|split| split.ticks)
    }

    pub fn gold(&self, from: usize, to: usize) -> Option<u32> {
        self.golds.iter().find(|gold| (gold.from, gold.to) == (from, to)).map(|gold| gold.ticks)
    }

    pub fn offer_segment(&mut self, segment: Segment) {
        match self.golds.iter_mut().find(|gold| (gold.from, gold.to) == (segment.from, segment.to)) {
            Some(gold) => gold.ticks = gold.ticks.min(segment.ticks),
            None => self.golds.push(segment),
        }
    }

    /// Takes in the same record from another copy of the game.
    pub fn add(&mut self, other: &Self) {
        if other.stops.len() == self.stops.len() {
            self.attempts = self.attempts.max(other.attempts);
            self.add_history(other);
            other.golds.iter().for_each(|gold| self.offer_segment(*gold));
            if other.best_ticks().is_some_and(|ticks| self.is_beaten_by(ticks)) {
                self.best.clone_from(&other.best);
            }
        }
    }

    /// A tie leaves the older run.
    pub fn is_beaten_by(&self, ticks: u32) -> bool {
        self.best_ticks().is_none_or(|best| ticks < best)
    }

    /// The quickest chain of golds from the start to the finish, whichever stops it passes.
    pub fn sum_of_best(&self) -> Option<u32> {
        let (mut quickest, mut has_improved) = (BTreeMap::from([(0, 0_u32)]), true);
        while std::mem::take(&mut has_improved) {
            for gold in &self.golds {
                let Some(ticks) = quickest.get(&gold.from).map(|at| at.saturating_add(gold.ticks)) else {
                    continue;
                };
                if quickest.get(&gold.to).is_none_or(|known| ticks < *known) {
                    quickest.insert(gold.to, ticks);
                    has_improved = true;
                }
            }
        }
        quickest.get(&self.stops.len()).copied()
    }

    /// Every stop once. Those that the personal best passed trade places to be in its order.
    pub fn route(&self) -> Vec<usize> {
        let mut passed = self.best.iter().map(|split| split.stop);
        (1..=self.stops.len())
            .map(|stop| self.best_at(stop).and_then(|_| passed.next()).unwrap_or(stop))
            .collect()
    }

    /// For each stop of the [`Self::route`] that is behind a run with these `splits`, its time, or none if the run
    /// passed it by. LiveSplit cannot go back for a stop.
    pub fn along_route(&self, splits: impl IntoIterator<Item = Split>) -> Vec<Option<u32>> {
        let (route, mut times) = (self.route(), Vec::new());
        for Split { stop, ticks } in splits {
            if let Some(skipped) = route[times.len()..].iter().position(|next| *next == stop) {
                times.extend(std::iter::repeat_n(None, skipped).chain([Some(ticks)]));
            }
        }
        times
    }

    fn is_sound(&self) -> bool {
        let is_known = |split: &Split| (1..=self.stops.len()).contains(&split.stop);
        !self.stops.is_empty()
            && self.best.iter().all(is_known)
            && self.best.is_sorted_by_key(|split| split.ticks)
            && self.best.last().is_none_or(|last| last.stop == self.stops.len())
    }
}

impl Format for Records {
    /// Version 2 only adds fields.
    const VERSION: i64 = 2;

    fn read(text: &str) -> Result<(Self, Vec<Notice>), Notice> {
        let file: File<Self> = parse(text)?;
        match file.records.iter().find(|(_, record)| !record.is_sound()) {
            Some((key, _)) => Err(notice!("store-unsound-record", key = key)),
            None => Ok((file.records, Vec::new())),
        }
    }

    fn write(&self) -> String {
        let file = File { version: Self::VERSION, records: self, end: toml::Table::new() };
        toml::to_string(&file).expect("records hold nothing that TOML cannot")
    }
}

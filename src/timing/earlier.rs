//! Finds the records that were set on other editions of a run: before an edit, or under other physics.

use super::{Conditions, RunPlan, Scope};
use crate::level::released;
use crate::store::{Record, RecordKey, Records};

impl RunPlan {
    /// Those that have a best, under any conditions.
    pub fn other_editions<'a>(
        &self,
        records: &'a Records,
    ) -> impl Iterator<Item = (RecordKey<'a>, &'a Record)> {
        let today = self.edition();
        let releases =
            if self.scope == Scope::Level { released::hashes(&self.levels[0]) } else { Vec::new() };
        let keyed = records.iter().filter_map(|(key, record)| Some((RecordKey::parse(key)?, record)));
        keyed.filter(move |(key, record)| {
            let is_this_run = || {
                key.edition.content == today.content
                    || releases.contains(&key.edition.content)
                    || self.levels.iter().any(|level| record.levels.contains(level))
                    // Version 1 named no levels.
                    || record.levels.is_empty() && releases.is_empty() && self.has_title_of(key, record)
            };
            key.scope == self.scope.name() && key.edition != today && !record.best.is_empty() && is_this_run()
        })
    }

    fn has_title_of(&self, key: &RecordKey, record: &Record) -> bool {
        let has_remarks = key.assisted || key.tuning != RecordKey::STANDARD;
        let rest = record.title.strip_prefix(&self.title);
        rest.is_some_and(|rest| if has_remarks { rest.starts_with(" (") } else { rest.is_empty() })
    }

    /// The quickest under `conditions` that has not been carried on.
    pub fn earlier_record<'a>(
        &self,
        conditions: &Conditions,
        records: &'a Records,
    ) -> Option<(RecordKey<'a>, &'a Record)> {
        let (tuning, category) = (conditions.tuning_name(), conditions.category.in_keys());
        self.other_editions(records)
            .filter(|(key, _)| {
                (key.tuning, key.category, key.assisted) == (&tuning, category, conditions.assisted)
            })
            .filter(|(_, record)| record.carried_to.is_none())
            .min_by_key(|(_, record)| record.best_ticks())
    }
}

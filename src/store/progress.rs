//! A save: what has been done in each level, and where she was.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::{Format, parse};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The key of the level that she is in, or goes to next.
    pub current: Option<String>,
    pub played_ticks: u64,
    pub levels: BTreeMap<String, LevelProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelProgress {
    pub finished: bool,
    pub skipped: bool,
    /// By their place among the level's notes, from the left.
    pub notes: BTreeSet<usize>,
    pub deaths: u32,
    pub best_ticks: Option<u32>,
    pub best_assisted_ticks: Option<u32>,
    /// The gameplay hash of the map on which the times were set.
    pub timed_on: Option<String>,
    /// Where it was left. In tiles, so that it is found again when the rest of the map has changed.
    pub checkpoint: Option<[f32; 2]>,
}

/// The `[end]` table shows that the file was not cut short at a line's end.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    progress: Progress,
    end: toml::Table,
}

impl Progress {
    pub fn level(&self, key: &str) -> &LevelProgress {
        static UNPLAYED: LevelProgress = LevelProgress {
            finished: false,
            skipped: false,
            notes: BTreeSet::new(),
            deaths: 0,
            best_ticks: None,
            best_assisted_ticks: None,
            timed_on: None,
            checkpoint: None,
        };
        self.levels.get(key).unwrap_or(&UNPLAYED)
    }

    pub fn level_mut(&mut self, key: &str) -> &mut LevelProgress {
        self.levels.entry(key.into()).or_default()
    }
}

impl LevelProgress {
    /// Whether the way on is open.
    pub fn is_passed(&self) -> bool {
        self.finished || self.skipped
    }

    /// The time to beat on the map with this hash.
    pub fn best_on(&self, hash: u64, assisted: bool) -> Option<u32> {
        let is_same_map = self.timed_on.as_ref().is_none_or(|known| *known == format!("{hash:016x}"));
        if assisted { self.best_assisted_ticks } else { self.best_ticks }.filter(|_| is_same_map)
    }

    /// Times from another version of the map give way, since they might never be beaten.
    pub fn add_time(&mut self, ticks: u32, assisted: bool, hash: u64) {
        (self.best_ticks, self.best_assisted_ticks) = (self.best_on(hash, false), self.best_on(hash, true));
        self.timed_on = Some(format!("{hash:016x}"));
        let best = if assisted { &mut self.best_assisted_ticks } else { &mut self.best_ticks };
        *best = Some(best.map_or(ticks, |best| best.min(ticks)));
    }
}

impl Format for Progress {
    const VERSION: i64 = 1;

    fn read(text: &str) -> Result<(Self, Vec<String>), String> {
        let file: File = parse(text)?;
        Ok((file.progress, Vec::new()))
    }

    fn write(&self) -> String {
        let file = File { version: Self::VERSION, progress: self.clone(), end: toml::Table::new() };
        toml::to_string(&file).expect("a save holds nothing that TOML cannot")
    }
}

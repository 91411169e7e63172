//! Reads a save of version 1, which leaned on the campaign as it was then.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::document::parse;
use super::progress::File;
use super::{Edition, LevelProgress, Progress, Time};
use crate::level::{Card, MedalTimes, released};
use crate::text::Notice;

/// Each chapter, with the gold, silver and bronze seconds of its seven levels and its encore.
#[rustfmt::skip]
const CHAPTERS: [(&str, [[u8; 3]; 8]); 5] = [
    ("garden", [[30, 40, 61], [35, 46, 68], [34, 45, 66], [33, 44, 66], [34, 46, 67], [27, 37, 57], [33, 44, 66], [29, 39, 59]]),
    ("cellar", [[38, 50, 72], [27, 37, 57], [29, 39, 60], [30, 41, 62], [44, 56, 80], [35, 46, 67], [29, 40, 60], [41, 53, 75]]),
    ("gearworks", [[31, 41, 62], [36, 47, 69], [34, 46, 67], [30, 41, 61], [26, 36, 56], [37, 49, 71], [38, 50, 72], [38, 49, 71]]),
    ("loft", [[27, 37, 57], [28, 39, 59], [32, 42, 63], [26, 36, 56], [31, 42, 63], [29, 40, 60], [30, 41, 62], [34, 45, 67]]),
    ("belfry", [[29, 40, 60], [40, 52, 75], [28, 38, 58], [30, 40, 61], [33, 44, 65], [27, 37, 57], [32, 43, 64], [27, 37, 58]]),
];
const ENCORE_NOTES: usize = 15;
const LAST_LEVEL: &str = "belfry-7";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldProgress {
    current: Option<String>,
    played_ticks: u64,
    levels: BTreeMap<String, OldLevel>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct OldLevel {
    finished: bool,
    skipped: bool,
    notes: BTreeSet<usize>,
    deaths: u32,
    best_ticks: Option<u32>,
    best_assisted_ticks: Option<u32>,
    timed_on: Option<String>,
    checkpoint: Option<[f32; 2]>,
}

pub fn read(text: &str) -> Result<Progress, Notice> {
    let OldProgress { current, played_ticks, levels } = parse::<File<OldProgress>>(text)?.progress;
    let levels = levels.into_iter().map(|(key, level)| (key, level.upgrade())).collect();
    let mut save = Progress { current, played_ticks, levels, ..Progress::default() };
    let mut is_way_open = false;
    for (chapter, medal_times) in CHAPTERS {
        let mut notes = 0;
        for (seconds, number) in medal_times.into_iter().zip(1..) {
            let key = format!("{chapter}-{number}");
            let (is_passed, has) = (save.level(&key).is_passed(), save.level(&key).notes_from_left.len());
            let is_encore = number == medal_times.len();
            let is_open = if is_encore {
                notes >= ENCORE_NOTES
            } else {
                std::mem::replace(&mut is_way_open, is_passed)
            };
            notes += has;
            if let Some(level) = save.levels.get_mut(&key) {
                pin_to_release(level, &key, seconds);
            }
            save.opened.extend((is_open && !is_passed).then_some(key));
        }
    }
    save.endings.extend(save.level(LAST_LEVEL).is_passed().then(|| LAST_LEVEL.into()));
    Ok(save)
}

impl OldLevel {
    fn upgrade(self) -> LevelProgress {
        let Self { finished, skipped, notes: notes_from_left, deaths, checkpoint, .. } = self;
        let content = self.timed_on.and_then(|hash| u64::from_str_radix(&hash, 16).ok());
        let on = content.map(|content| Edition { content, physics: 1 });
        let times = [(self.best_ticks, false), (self.best_assisted_ticks, true)]
            .into_iter()
            .filter_map(|(ticks, assisted)| Some(Time { ticks: ticks?, assisted, on, carried: false }))
            .collect();
        LevelProgress { finished, skipped, notes_from_left, deaths, checkpoint, times, ..Default::default() }
    }
}

fn pin_to_release(level: &mut LevelProgress, key: &str, medal_seconds: [u8; 3]) {
    let [gold, silver, bronze] = medal_seconds.map(|seconds| Some(seconds.into()));
    let best = level.times.iter().find(|time| !time.assisted);
    level.medal =
        best.and_then(|time| MedalTimes { author: None, gold, silver, bronze }.earned_by(time.ticks));
    let is_placed = !level.notes_from_left.is_empty() || level.checkpoint.is_some();
    if is_placed && let Some(first) = released::oldest(key) {
        level.identify_on(&Card::of(&first));
    }
}

//! A save: what has been done in each level, and where she was.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::document::{Format, parse, version_of};
use super::{Edition, progress_v1};
use crate::level::{Card, Identity, KeepsakeIdentity, Medal, SignalNames};
use crate::text::Notice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The key of the level that she is in, or goes to next.
    pub current: Option<String>,
    pub played_ticks: u64,
    /// The highest among the saves is that of the one played last.
    pub recency: u32,
    /// Levels that have opened. They stay open whatever is put before them.
    pub opened: BTreeSet<String>,
    /// The levels that ended the story when she passed them.
    pub endings: BTreeSet<String>,
    /// The name of the one that she wears.
    pub costume: Option<String>,
    /// The scenes that have been told, as [`super::PackLevel::scene_key`] names them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub scenes: BTreeSet<String>,
    pub levels: BTreeMap<String, LevelProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelProgress {
    pub finished: bool,
    pub skipped: bool,
    /// Those that the map no longer has are kept too, since it may have them again.
    pub notes: BTreeSet<Identity>,
    /// As version 1 counted them, until the map is found.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub notes_from_left: BTreeSet<usize>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub keepsakes: BTreeSet<KeepsakeIdentity>,
    pub deaths: u32,
    /// It was once played through with no death and no assists.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deathless: bool,
    /// The best that was ever earned.
    pub medal: Option<Medal>,
    /// The lantern at which it was left, and where that stood, in tiles.
    pub checkpoint_id: Option<Identity>,
    pub checkpoint: Option<[f32; 2]>,
    /// What was on at that lantern.
    #[serde(skip_serializing_if = "SignalNames::is_empty")]
    pub signals: SignalNames,
    /// The best on each edition, with assists and without.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<Time>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Time {
    pub ticks: u32,
    pub assisted: bool,
    /// None if version 1 did not say, until the map is found.
    pub on: Option<Edition>,
    /// It holds on a later edition too, and so is no earlier best.
    pub carried: bool,
}

/// The `[end]` table shows that the file was not cut short at a line's end.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File<P> {
    version: i64,
    pub progress: P,
    end: toml::Table,
}

impl Progress {
    pub fn level(&self, key: &str) -> &LevelProgress {
        static UNPLAYED: LevelProgress = LevelProgress {
            finished: false,
            skipped: false,
            notes: BTreeSet::new(),
            notes_from_left: BTreeSet::new(),
            keepsakes: BTreeSet::new(),
            deaths: 0,
            deathless: false,
            medal: None,
            checkpoint_id: None,
            checkpoint: None,
            signals: SignalNames::NONE,
            times: Vec::new(),
        };
        self.levels.get(key).unwrap_or(&UNPLAYED)
    }

    pub fn level_mut(&mut self, key: &str) -> &mut LevelProgress {
        self.levels.entry(key.into()).or_default()
    }

    /// Takes in what another copy of the game has earned.
    pub fn add(&mut self, other: &Self) {
        self.current = self.current.take().or_else(|| other.current.clone());
        self.played_ticks = self.played_ticks.max(other.played_ticks);
        self.opened.extend(other.opened.iter().cloned());
        self.endings.extend(other.endings.iter().cloned());
        self.scenes.extend(other.scenes.iter().cloned());
        for (key, level) in &other.levels {
            self.levels.entry(key.clone()).or_insert_with(|| level.clone()).add(level);
        }
    }

    /// Whether it has been played for as long as `other`, and has earned all that that has.
    pub fn includes(&self, other: &Self) -> bool {
        let has = |(key, theirs): (&String, &LevelProgress)| {
            let mut both = self.level(key).clone();
            both.add(theirs);
            both == *self.level(key)
        };
        self.played_ticks >= other.played_ticks
            && self.endings.is_superset(&other.endings)
            && other.levels.iter().all(has)
    }

    pub fn knows(&self, key: &str) -> bool {
        self.levels.contains_key(key) || self.opened.contains(key)
    }

    /// Gives the level `to` what `from` has, unless it has something of its own.
    pub fn copy_level(&mut self, from: &str, to: &str) {
        if self.knows(to) {
            return;
        }
        self.levels.extend(self.levels.get(from).map(|level| (to.into(), level.clone())));
        self.opened.extend(self.opened.contains(from).then(|| to.into()));
        if self.current.as_deref() == Some(from) {
            self.current = Some(to.into());
        }
    }
}

impl LevelProgress {
    fn add(&mut self, other: &Self) {
        (self.finished, self.skipped) = (self.finished || other.finished, self.skipped || other.skipped);
        self.deathless |= (self.is_deathless() || other.is_deathless()) && self.deaths.max(other.deaths) > 0;
        (self.deaths, self.medal) = (self.deaths.max(other.deaths), self.medal.max(other.medal));
        self.notes.extend(&other.notes);
        self.notes_from_left.extend(&other.notes_from_left);
        self.keepsakes.extend(other.keepsakes.iter().cloned());
        for theirs in &other.times {
            match self.times.iter_mut().find(|time| (time.on, time.assisted) == (theirs.on, theirs.assisted))
            {
                Some(time) => time.ticks = time.ticks.min(theirs.ticks),
                None => self.times.push(*theirs),
            }
        }
    }

    /// Whether the way on is open.
    pub fn is_passed(&self) -> bool {
        self.finished || self.skipped
    }

    /// For each note that the map has now, from the left, whether it is collected.
    pub fn gathered(&self, card: &Card) -> impl Iterator<Item = bool> {
        let notes = card.notes.iter().enumerate();
        notes.map(|(place, note)| self.notes.contains(note) || self.notes_from_left.contains(&place))
    }

    /// For each keepsake that the map has now, from the left, whether it is found.
    pub fn found(&self, card: &Card) -> impl Iterator<Item = bool> {
        let is_gone = |saved: &KeepsakeIdentity| card.keepsakes.iter().all(|it| it.id != saved.id);
        card.keepsakes.iter().map(move |now| {
            let is_namesake = |saved: &KeepsakeIdentity| !now.name.is_empty() && saved.name == now.name;
            self.keepsakes.iter().any(|saved| saved.id == now.id || is_namesake(saved) && is_gone(saved))
        })
    }

    /// Where her lantern stands now. If it is gone, the nearest to where it stood, unless `spawn` is nearer.
    pub fn resume_point(&self, card: &Card, spawn: [f32; 2]) -> Option<[f32; 2]> {
        let [x, y] = self.checkpoint?;
        let same = card.checkpoints.iter().find(|(id, _)| Some(*id) == self.checkpoint_id);
        let distance = |point: &[f32; 2]| (point[0] - x).hypot(point[1] - y);
        let points = card.checkpoints.iter().map(|(_, point)| *point);
        let nearest = points.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        same.map(|(_, point)| *point).or(nearest.filter(|point| distance(point) <= distance(&spawn)))
    }

    pub fn leave_at(&mut self, checkpoint: Option<(Identity, [f32; 2])>) {
        (self.checkpoint_id, self.checkpoint) = checkpoint.unzip();
        self.signals = SignalNames::NONE;
    }

    /// The time to beat.
    pub fn best(&self, on: Edition, assisted: bool) -> Option<u32> {
        self.quickest(assisted, |time| time.on.is_none_or(|edition| edition == on))
    }

    /// The best that was set on another edition, and is not known to hold on this one.
    pub fn earlier_best(&self, on: Edition, assisted: bool) -> Option<u32> {
        self.quickest(assisted, |time| !time.carried && time.on.is_some_and(|edition| edition != on))
    }

    fn quickest(&self, assisted: bool, counts: impl Fn(&Time) -> bool) -> Option<u32> {
        self.times
            .iter()
            .filter(|time| time.assisted == assisted && counts(time))
            .map(|time| time.ticks)
            .min()
    }

    pub fn add_time(&mut self, ticks: u32, assisted: bool, on: Edition) {
        let new = Time { ticks, assisted, on: Some(on), carried: false };
        match self.times.iter_mut().find(|time| (time.on, time.assisted) == (new.on, assisted)) {
            Some(time) => *time = Time { ticks: time.ticks.min(ticks), ..new },
            None => self.times.push(new),
        }
    }

    /// Makes the times for which `holds` count on `today` too.
    pub fn carry_times(&mut self, today: Edition, holds: impl Fn(&Time) -> bool) {
        for index in 0..self.times.len() {
            let time = self.times[index];
            if time.on != Some(today) && holds(&time) {
                self.times[index].carried = true;
                self.add_time(time.ticks, time.assisted, today);
            }
        }
    }

    /// The best medal that was earned, or that a time on this very map earns now.
    pub fn best_medal(&self, card: &Card) -> Option<Medal> {
        let best = self.quickest(false, |time| time.on.is_none_or(|edition| edition.content == card.hash));
        self.medal.max(best.and_then(|ticks| card.info.medals.earned_by(ticks)))
    }

    /// Writes down what depends on the map as it is now, so that later edits cannot change it.
    pub fn pin_to(&mut self, card: &Card) {
        self.identify_on(card);
        let found = self.found(card).zip(&card.keepsakes).filter(|(is_found, _)| *is_found);
        let found = Vec::from_iter(found.map(|(_, keepsake)| keepsake.clone()));
        self.keepsakes.extend(found);
        self.times.iter_mut().for_each(|time| _ = time.on.get_or_insert(Edition::today(card.hash)));
        self.medal = self.best_medal(card);
    }

    /// Gives identities to the notes and the lantern that version 1 knew only by place.
    pub(super) fn identify_on(&mut self, card: &Card) {
        let counted = std::mem::take(&mut self.notes_from_left);
        self.notes.extend(counted.into_iter().filter_map(|place| card.notes.get(place)));
        let lit = card.checkpoints.iter().find(|(_, point)| Some(*point) == self.checkpoint);
        self.checkpoint_id = self.checkpoint_id.or(lit.map(|(id, _)| *id));
    }
}

impl Format for Progress {
    const VERSION: i64 = 2;

    fn read(text: &str) -> Result<(Self, Vec<Notice>), Notice> {
        let is_first = version_of(text).is_some_and(|version| version < 2);
        let progress = if is_first { progress_v1::read(text)? } else { parse::<File<Self>>(text)?.progress };
        Ok((progress, Vec::new()))
    }

    fn write(&self) -> String {
        let file = File { version: Self::VERSION, progress: self, end: toml::Table::new() };
        toml::to_string(&file).expect("a save holds nothing that TOML cannot")
    }
}

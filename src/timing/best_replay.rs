//! The replay of each personal best. None is ever given that is not its record's run.

use std::path::{Path, PathBuf};

use super::Category;
use super::plan::content_of;
use crate::assets::Location;
use crate::platform::files;
use crate::replay::{Attempt, Origin, Replay, WholeRun, name_level};
use crate::store::{Attachment, Folders, Record, RecordKey, Records, Split, Store};

/// A run as it was played. How it names its levels depends on where it is written.
#[derive(Clone, Default)]
pub struct Take {
    /// Each attempt, with its map.
    pub parts: Vec<(Location, Replay)>,
    pub origin: Origin,
}

impl Take {
    pub fn of(attempt: &Attempt) -> Self {
        let mut take = Self { parts: Vec::new(), origin: attempt.origin.clone() };
        take.add(attempt);
        take
    }

    pub fn add(&mut self, attempt: &Attempt) {
        self.parts.push((attempt.course.file.clone(), attempt.as_played()));
    }

    pub fn ticks(&self) -> usize {
        self.parts.iter().map(|(_, part)| part.inputs.len()).sum()
    }

    /// As a file at `path` must have it. A run of one level stays in the first format, which names no category.
    pub fn run_for(&self, path: &Path, category: Category) -> WholeRun {
        let named = |(map, part): &(Location, Replay)| {
            let mut part = part.clone();
            part.header.level = Some(name_level(map, path));
            part
        };
        let category = (self.parts.len() > 1).then(|| category.name().into());
        WholeRun { parts: self.parts.iter().map(named).collect(), origin: self.origin.clone(), category }
    }

    /// To be written as the replay of the record `key`, if that has `splits` as its best.
    pub fn as_best(
        &self,
        key: String,
        category: Category,
        splits: Vec<Split>,
        folders: &Folders,
    ) -> Attachment<Records> {
        let path = folders.best_replay(&key);
        // A quicker run whose record was lost is still the player's best.
        if let Some(quicker) = load(&path).filter(|kept| ticks_of(kept) < self.ticks()) {
            let _ = quicker.save(&path.with_extension(format!("{}-ticks.replay", ticks_of(&quicker))));
        }
        let text = self.run_for(&path, category).to_string().into();
        let is_wanted =
            move |records: &Records| records.get(&key).is_some_and(|record| record.best == splits);
        Attachment { path, text, is_wanted: Box::new(is_wanted) }
    }
}

/// The run of the record `key`, of a level, a chapter or a game, even if it has yet to reach the disk.
pub fn best_run(key: &str, store: &Store) -> Option<WholeRun> {
    let record = store.records.get(key)?;
    let fresh = store.records.attached(&store.folders.best_replay(key)).and_then(|text| text.parse().ok());
    (fresh.filter(|run| is_run_of(key, record, run)))
        .or_else(|| on_disk(key, record, &store.folders).map(|(_, run)| run))
}

/// The same, for the record of one level.
pub fn best_replay(key: &str, store: &Store) -> Option<Replay> {
    best_run(key, store).filter(|run| run.parts.len() == 1)?.parts.pop()
}

pub fn best_replay_file(key: &str, record: &Record, folders: &Folders) -> Option<PathBuf> {
    on_disk(key, record, folders).map(|(path, _)| path)
}

fn on_disk(key: &str, record: &Record, folders: &Folders) -> Option<(PathBuf, WholeRun)> {
    let path = folders.best_replay(key);
    let run_at = |path: &Path| load(path).filter(|run| is_run_of(key, record, run));
    if let Some(run) = run_at(&path) {
        return Some((path, run));
    }
    // The game may have been stopped between writing the record and renaming its replay.
    let staged = Attachment::<Records>::staged(&path);
    let run = run_at(&staged)?;
    Some((if files::rename(&staged, &path).is_ok() { path } else { staged }, run))
}

/// Only a run that its input alone gives.
fn load(path: &Path) -> Option<WholeRun> {
    let run = WholeRun::load(&Location::Disk(path.into())).ok()?;
    run.parts.iter().all(|part| part.why_no_run().is_none()).then_some(run)
}

fn ticks_of(run: &WholeRun) -> usize {
    run.parts.iter().map(|part| part.inputs.len()).sum()
}

/// Each part of a recording, with the split that it ends at if it ends at one.
pub(super) fn with_splits<'a>(
    run: &'a WholeRun,
    best: &'a [Split],
) -> impl Iterator<Item = (&'a Replay, Option<Split>)> {
    run.parts.iter().scan(0, |ticks, part| {
        *ticks += part.inputs.len();
        Some((part, best.iter().rfind(|split| split.ticks as usize == *ticks).copied()))
    })
}

/// A recording ends on the tick of the finish.
fn is_run_of(key: &str, record: &Record, run: &WholeRun) -> bool {
    let Some(RecordKey { edition, .. }) = RecordKey::parse(key) else { return false };
    let finished = with_splits(run, &record.best).filter(|(_, split)| split.is_some());
    let hashes: Option<Vec<u64>> = finished.map(|(part, _)| part.header.level_hash).collect();
    hashes.is_some_and(|hashes| content_of(&hashes) == edition.content)
        && run.parts.iter().all(|part| part.header.physics == Some(edition.physics))
        && record.best_ticks() == Some(ticks_of(run) as u32)
}

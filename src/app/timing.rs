//! The runs that are being timed. They are kept on the desk, since a chapter's outlives each of its levels.

use std::fs;

use crate::assets::write_atomically;
use crate::level::LevelError;
use crate::run::{Attempt, Rules, Scope, Spot, Stopwatch, Track, levels_of, lss};
use crate::store::{Records, Store, Stored};

#[derive(Default)]
pub struct Timing {
    /// None while the attempt can set no record.
    pub level: Option<Stopwatch>,
    pub marathon: Option<Marathon>,
    /// Goes up each time that another run becomes the [`Self::outermost`].
    pub serial: u32,
}

/// A run of a chapter or of the whole game.
pub struct Marathon {
    pub watch: Stopwatch,
    levels: Vec<Spot>,
    /// In a run of the game, the chapter that she is in: the number of levels before it, and its own run.
    chapter: Option<(usize, Stopwatch)>,
}

impl Timing {
    /// `first` is the level that it begins with.
    pub fn start_marathon(&mut self, scope: Scope, first: &Spot, store: &Store) -> Result<(), LevelError> {
        self.stop();
        let rules = Rules::unassisted(store.settings.tuning());
        let watch = Stopwatch::new(Track::of_levels(scope, first)?, rules, &store.records);
        self.marathon = Some(Marathon { watch, levels: levels_of(scope, first), chapter: None });
        Ok(())
    }

    pub fn stop(&mut self) {
        *self = Self { serial: self.serial + 1, ..Self::default() };
    }

    pub fn outermost(&self) -> Option<&Stopwatch> {
        self.marathon.as_ref().map(|marathon| &marathon.watch).or(self.level.as_ref())
    }
}

impl Marathon {
    /// Counts a tick of the level that ends at `stop`.
    pub fn tick(&mut self, stop: usize, attempt: &Attempt, records: &mut Stored<Records>) {
        self.watch.tick(attempt, records);
        if self.watch.track.scope == Scope::Game {
            self.enter_chapter(stop, attempt, records);
        }
        if let Some((_, chapter)) = &mut self.chapter {
            chapter.tick(attempt, records);
        }
    }

    pub fn split(&mut self, stop: usize, records: &mut Stored<Records>) {
        self.watch.split(stop, records);
        if let Some((before, chapter)) = &mut self.chapter {
            chapter.split(stop - *before, records);
        }
    }

    /// Starts the chapter's watch, unless it is running. A chapter of one level has only that level's record.
    fn enter_chapter(&mut self, stop: usize, attempt: &Attempt, records: &Records) {
        let spot = &self.levels[stop - 1];
        let [start, end] = [0, 1].map(|on| self.levels.partition_point(|it| it.chapter < spot.chapter + on));
        if self.chapter.as_ref().is_none_or(|(before, _)| *before != start) {
            self.chapter = (end - start > 1).then(|| {
                let rules = Rules::unassisted(attempt.tuning.clone());
                (start, Stopwatch::new(self.watch.track.chapter(spot, start..end), rules, records))
            });
        }
    }

    /// The stop that the level ends at. None unless it is the one that is due, or the one just finished,
    /// with the content that it had at the start.
    pub fn stop_of(&self, spot: &Spot, hash: u64) -> Option<usize> {
        let index = self.levels.iter().position(|level| {
            level.entry().file == spot.entry().file
                && (level.chapter, level.level) == (spot.chapter, spot.level)
        })?;
        let is_due = (index..=index + 1).contains(&self.watch.laps.len()) && !self.watch.is_finished();
        (is_due && self.watch.track.hashes[index] == hash).then_some(index + 1)
    }
}

/// Writes a file for each personal best, and says what came of it.
pub fn export_splits(store: &Store) -> String {
    let (folder, mut count) = (store.folders.splits(), 0);
    for (key, record) in store.records.iter().filter(|(_, record)| !record.best.is_empty()) {
        let words = |text: &str| {
            let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            words.collect::<Vec<_>>().join("-").to_lowercase()
        };
        let path = folder.join(words(&format!("{:.40} {key}", record.title)) + ".lss");
        if let Err(error) =
            fs::create_dir_all(&folder).and_then(|()| write_atomically(&path, lss(record).as_bytes()))
        {
            return format!(
                "{} could not be written: {error}; check the folder's permissions",
                path.display()
            );
        }
        count += 1;
    }
    match count {
        0 => "There are no splits yet. Finish a level from its start.".into(),
        1 => format!("A file for LiveSplit is in this folder:\n{}", folder.display()),
        _ => format!("{count} files for LiveSplit are in this folder:\n{}", folder.display()),
    }
}

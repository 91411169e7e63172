//! The runs that are being timed. A chapter's outlives each of its levels.

use crate::level::LevelError;
use crate::replay::Attempt;
use crate::store::{PackLevel, Records, Store, Stored};
use crate::timing::{Conditions, RunPlan, Scope, Stopwatch, levels_of};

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
    levels: Vec<PackLevel>,
    /// In a run of the game, the chapter that she is in: the number of levels before it, and its own run.
    chapter: Option<(usize, Stopwatch)>,
}

impl Timing {
    /// `first` is the level that it begins with.
    pub fn start_marathon(
        &mut self,
        scope: Scope,
        first: &PackLevel,
        store: &Store,
    ) -> Result<(), LevelError> {
        self.stop();
        let conditions = Conditions { assisted: false, ..Conditions::of_settings(&store.settings, first) };
        let watch = Stopwatch::new(RunPlan::of_levels(scope, first)?, conditions, &store.records);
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
        if self.watch.plan.scope == Scope::Game {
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
        let place = &self.levels[stop - 1];
        let [start, end] = [0, 1].map(|on| self.levels.partition_point(|it| it.chapter < place.chapter + on));
        if self.chapter.as_ref().is_none_or(|(before, _)| *before != start) {
            self.chapter = (end - start > 1).then(|| {
                let conditions = Conditions::unassisted(attempt.changes());
                (start, Stopwatch::new(self.watch.plan.chapter(place, start..end), conditions, records))
            });
        }
    }

    /// The stop that the level ends at. None unless it is the one that is due, or the one just finished,
    /// with the content that it had at the start.
    pub fn stop_of(&self, place: &PackLevel, hash: u64) -> Option<usize> {
        let index = self.levels.iter().position(|level| {
            level.entry().file == place.entry().file
                && (level.chapter, level.level) == (place.chapter, place.level)
        })?;
        let is_due = (index..=index + 1).contains(&self.watch.laps.len()) && !self.watch.is_finished();
        (is_due && self.watch.plan.hashes[index] == hash).then_some(index + 1)
    }
}

//! A run of a chapter or of the whole game, recorded as it goes.

use super::{Category, Conditions, RunPlan, Scope, Stopwatch, Take, levels_of};
use crate::platform::page::WEB_PAGE;
use crate::replay::{Attempt, MadeBy, Origin};
use crate::store::{Attachment, PackLevel, Records, Store, Stored};

/// Three beats, in ticks.
pub const COUNT_IN_BEAT: u32 = 30;
const COUNT_IN: u32 = 3 * COUNT_IN_BEAT;

pub struct Marathon {
    pub watch: Stopwatch,
    /// As it was chosen. The watch has the one that still holds.
    pub category: Category,
    pub levels: Vec<PackLevel>,
    /// Ticks until its first.
    pub count_in: u32,
    /// Each attempt that is over.
    pub take: Take,
    pub deaths: u32,
    /// Once it is finished, the other categories in which it is the best.
    pub other_bests: Vec<Category>,
    /// In a run of the game, the chapter that she is in.
    chapter: Option<ChapterRun>,
}

struct ChapterRun {
    watch: Stopwatch,
    /// How many of the game's levels, and how many of its attempts, came before it.
    levels_before: usize,
    parts_before: usize,
}

impl Marathon {
    /// `first` is the level that it begins with.
    pub fn new(plan: RunPlan, category: Category, first: &PackLevel, store: &Store) -> Self {
        let conditions = plan.in_category(category, Conditions::of_settings(&store.settings, first));
        let levels = levels_of(plan.scope, first);
        let origin = Origin { author: store.settings.author.clone(), ..Origin::by(MadeBy::Player) };
        Self {
            watch: Stopwatch::new(plan, conditions, &store.records),
            category,
            levels,
            count_in: COUNT_IN,
            take: Take { parts: Vec::new(), origin },
            deaths: 0,
            other_bests: Vec::new(),
            chapter: None,
        }
    }

    /// The same run, from the beginning.
    pub fn again(&self, store: &Store) -> Self {
        Self::new(self.watch.plan.clone(), self.category, &self.levels[0], store)
    }

    /// The level that she is in or goes to next, until it is finished.
    pub fn due(&self) -> Option<&PackLevel> {
        self.levels.get(self.watch.laps.len())
    }

    /// Whether this is the level that is due, with the content that it had at the start.
    pub fn goes_on_in(&self, place: &PackLevel, hash: u64) -> bool {
        self.due().is_some_and(|due| due.is(place) && self.watch.plan.hashes[self.watch.laps.len()] == hash)
    }

    pub(super) fn watches(&mut self) -> impl Iterator<Item = &mut Stopwatch> {
        [&mut self.watch].into_iter().chain(self.chapter.as_mut().map(|chapter| &mut chapter.watch))
    }

    /// Counts a tick of the level that is due.
    pub fn tick(&mut self, attempt: &Attempt, records: &mut Stored<Records>) {
        if self.watch.plan.scope == Scope::Game {
            self.enter_chapter(attempt, records);
        }
        self.watches().for_each(|watch| watch.tick(attempt, records));
    }

    /// Starts the chapter's watch, unless it is running. A chapter of one level has only that level's record.
    fn enter_chapter(&mut self, attempt: &Attempt, records: &Records) {
        let place = &self.levels[self.watch.laps.len()];
        let [start, end] = [0, 1].map(|on| self.levels.partition_point(|it| it.chapter < place.chapter + on));
        if self.chapter.as_ref().is_none_or(|chapter| chapter.levels_before != start) {
            self.chapter = (end - start > 1).then(|| {
                let plan = self.watch.plan.chapter(place, start..end);
                let conditions = plan
                    .in_category(self.watch.conditions.category, Conditions::unassisted(attempt.changes()));
                let watch = Stopwatch::new(plan, conditions, records);
                ChapterRun { watch, levels_before: start, parts_before: self.take.parts.len() }
            });
        }
    }

    fn record(&mut self, attempt: &Attempt) {
        self.take.add(attempt);
        self.deaths += attempt.state.deaths;
    }

    /// The level is begun again, and the clock goes on. It would be a way round a death.
    pub fn give_up(&mut self, attempt: &Attempt, records: &Records) {
        if attempt.state.tick > 0 && !attempt.state.is_finished() {
            self.record(attempt);
            self.watches().for_each(|watch| watch.forfeit(Category::Deathless, records));
        }
    }

    /// At a level's exit. False if the run is for all notes and one is missing: the level is then still due.
    pub fn leave_level(&mut self, attempt: &Attempt, store: &mut Store) -> bool {
        self.record(attempt);
        if Category::AllNotes.is_broken_by(attempt) {
            let is_for_notes = self.watch.conditions.category == Category::AllNotes;
            let broken = if is_for_notes { Category::Deathless } else { Category::AllNotes };
            self.watches().for_each(|watch| watch.forfeit(broken, &store.records));
            if is_for_notes {
                return false;
            }
        }
        if let Some(ChapterRun { watch, parts_before, .. }) = &mut self.chapter {
            split(watch, &mut self.take, *parts_before, store);
        }
        self.other_bests = split(&mut self.watch, &mut self.take, 0, store);
        // A page has little room, and offers the run as a download.
        if self.watch.is_finished() && WEB_PAGE.is_none() {
            let path = store.folders.last_run(&self.watch.key());
            let text = self.take.run_for(&path, self.watch.conditions.category).to_string().into();
            store.records.change_with(Some(Attachment { path, text, is_wanted: Box::new(|_| true) }), |_| {});
        }
        true
    }
}

/// At the next stop of a run that began after `parts_before` of the `take`. Gives as [`Stopwatch::finish`] does.
fn split(watch: &mut Stopwatch, take: &mut Take, parts_before: usize, store: &mut Store) -> Vec<Category> {
    let stop = watch.laps.len() + 1;
    if stop < watch.rival.stops.len() {
        watch.split(stop, &mut store.records);
        return Vec::new();
    }
    watch.real.stamp(watch.ticks, &mut take.origin);
    watch.finish(&Take { parts: take.parts[parts_before..].into(), origin: take.origin.clone() }, store)
}

//! Which chapter or game, and which categories, a recording is a run of: by what is played, whatever it says.

use std::sync::Arc;

use super::category::has_all_notes;
use super::plan::title_of;
use super::{Category, Scope, levels_of};
use crate::level::{Course, PACK_FILE, Pack, released};
use crate::sim::{State, Tuning};
use crate::store::PackLevel;

/// One attempt of a run, as it ended.
pub struct Leg {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub end: State,
}

/// Every level of a chapter or a game, in order.
pub struct TrueRun {
    pub scope: Scope,
    /// Its first level.
    pub first: PackLevel,
    /// The legs that end at its splits. The others were played again.
    pub stops: Vec<usize>,
}

impl Leg {
    fn is_on_level_of(&self, other: &Self) -> bool {
        self.course.file.is_same_file(&other.course.file)
    }

    fn has_all_notes(&self) -> bool {
        has_all_notes(&self.end, &self.course.stage)
    }
}

/// Whether each leg is followed by another on its level.
fn repeated(legs: &[Leg]) -> impl Iterator<Item = bool> {
    legs.windows(2).map(|pair| pair[0].is_on_level_of(&pair[1])).chain([false])
}

/// Whether each leg is given up for another on its level.
pub fn restarted(legs: &[Leg]) -> Vec<bool> {
    legs.iter().zip(repeated(legs)).map(|(leg, is_repeated)| is_repeated && !leg.end.is_finished()).collect()
}

/// The first leg that neither reaches its exit nor is restarted.
pub fn first_unfinished(legs: &[Leg]) -> Option<usize> {
    legs.iter().zip(repeated(legs)).position(|(leg, is_repeated)| !(leg.end.is_finished() || is_repeated))
}

fn pack_of(course: &Course) -> Option<Arc<Pack>> {
    if released::built_in_name(&course.file).is_some() {
        return Some(Pack::campaign());
    }
    let list = course.level.files.iter().find(|file| file.path().ends_with(PACK_FILE))?;
    Pack::load(list).ok().map(Arc::new)
}

impl TrueRun {
    pub fn of(legs: &[Leg]) -> Option<Self> {
        let pack = pack_of(&legs.first().filter(|_| first_unfinished(legs).is_none())?.course)?;
        let finished = Vec::from_iter((0..legs.len()).filter(|at| legs[*at].end.is_finished()));
        // In a run for all notes, an exit without them leads to the same level.
        let is_repeated = Vec::from_iter(repeated(legs));
        let counts = |at: &usize| !is_repeated[*at] || legs[*at].has_all_notes();
        let with_notes = Vec::from_iter(finished.iter().copied().filter(counts));
        let chapters = (0..pack.chapters.len()).map(|chapter| (Scope::Chapter, chapter));
        chapters.chain([(Scope::Game, 0)]).find_map(|(scope, chapter)| {
            let first = PackLevel { pack: pack.clone(), chapter, level: 0 };
            let levels = levels_of(scope, &first);
            let is_on =
                |(at, level): (&usize, &PackLevel)| legs[*at].course.file.is_same_file(&level.entry().file);
            let fits =
                |stops: &&Vec<usize>| stops.len() == levels.len() && stops.iter().zip(&levels).all(is_on);
            let stops = [&finished, &with_notes].into_iter().find(fits)?.clone();
            Some(Self { scope, first, stops })
        })
    }

    pub fn title(&self) -> String {
        title_of(self.scope, &self.first)
    }
}

impl Category {
    /// The first leg that breaks its rule, with how. `stops` are the legs that end at splits.
    pub fn first_breach(self, legs: &[Leg], stops: &[usize]) -> Option<(usize, &'static str)> {
        legs.iter().enumerate().find_map(|(at, leg)| {
            let is_stop = stops.binary_search(&at).is_ok();
            let how = match self {
                _ if leg.tuning.skates != self.tuning(&leg.course.stage.standard).skates => {
                    if leg.tuning.skates { "she is on skates" } else { "she is on foot" }
                }
                Self::AllNotes if is_stop && !leg.has_all_notes() => "she leaves without a note",
                Self::Deathless if leg.end.deaths > 0 => "she dies",
                Self::Deathless if !is_stop => "the level is restarted",
                _ => return None,
            };
            Some((at, how))
        })
    }
}

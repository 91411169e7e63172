//! The mistakes in a map or a pack: all that reading it finds, and those that only playing it shows.

mod arrival;
pub mod files;
mod machines;
mod medals;
mod pack;
mod placement;
mod routes;
mod signals;
mod signs;
mod translations;

pub use pack::check_pack;
pub use translations::translation_faults;

use super::solver::Limits;
use crate::assets::Location;
use crate::level::{self, Level, Place, Problem};
use crate::sim::objects::Object;
use crate::sim::{Changes, Class, Stage, Tuning};

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// To each level's own tuning.
    pub changes: &'a Changes,
    /// The words that a sign may put in braces.
    pub actions: &'a [&'a str],
    /// With these, routes are looked for. Each search has them anew.
    pub solve: Option<Limits>,
}

#[derive(Default)]
pub struct CheckReport {
    pub mistakes: Vec<Problem>,
    /// What is allowed, but is probably not what was meant.
    pub advice: Vec<Problem>,
    /// Ticks of the route that was found to the exit.
    pub route: Option<usize>,
}

/// A map under examination.
struct Subject<'a> {
    file: &'a Location,
    level: &'a Level,
    stage: &'a Stage,
    tuning: &'a Tuning,
}

/// What `play` only warns of counts as a mistake here.
pub fn check_map(file: &Location, options: Options) -> CheckReport {
    let (level, mut mistakes) = match level::load_draft(file) {
        Ok(draft) => draft,
        Err(error) => {
            let mistakes = [error.problems, error.warnings].concat();
            return CheckReport { mistakes, ..CheckReport::default() };
        }
    };
    // A route through a map that cannot be played would mean nothing.
    let is_playable = mistakes.is_empty();
    mistakes.extend(level.warnings.iter().cloned());
    let stage = &Stage::new(&level.blueprint);
    let tuning = &options.changes.on(&stage.standard);
    let subject = Subject { file, level: &level, stage, tuning };
    let bad_spawn = arrival::at_spawn(&subject);
    let can_start = is_playable && bad_spawn.is_none();
    mistakes.extend(bad_spawn);
    mistakes.extend(arrival::at_checkpoints(&subject));
    mistakes.extend(placement::out_of_reach(&subject));
    mistakes.extend(placement::stranded_toys(&subject));
    mistakes.extend(signs::check(&subject, options.actions));
    let mut report = CheckReport { mistakes, advice: advice(file, &level, stage, tuning), route: None };
    if let Some(limits) = options.solve.filter(|_| can_start) {
        routes::search(&subject, limits, &mut report);
    }
    report
}

/// All the advice on a level that needs no search.
pub fn advice(file: &Location, level: &Level, stage: &Stage, tuning: &Tuning) -> Vec<Problem> {
    let subject = Subject { file, level, stage, tuning };
    level
        .advice
        .iter()
        .cloned()
        .chain(placement::wasted(&subject))
        .chain(machines::advice(&subject))
        .chain(signals::advice(&subject))
        .chain(medals::impossible(&subject))
        .collect()
}

impl Subject<'_> {
    /// `item` is an index in the blueprint.
    fn problem(&self, item: Option<usize>, cause: impl Into<String>, fix: impl Into<String>) -> Problem {
        let place = item.map_or(Place::File, |index| self.level.origins[index].clone());
        Problem::new(self.file, place, cause, fix)
    }

    fn spawn(&self) -> Option<usize> {
        self.level.blueprint.items.iter().position(|item| item.class == Class::Spawn)
    }

    fn objects_of(&self, class: Class) -> impl Iterator<Item = &Object> {
        self.stage.objects_of(class).map(|(_, object)| object)
    }
}

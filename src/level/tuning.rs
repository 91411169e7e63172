//! The tuning that a level asks for: its pack's, then its chapter's, then its map's.

use super::model::Properties;
use super::pack::Membership;
use super::problem::{Place, Problem, near_miss, quoted};
use crate::assets::Location;
use crate::sim::Changes;
use crate::sim::tuning::{KEYS, PRESETS};

pub const KEY: &str = "tuning";
const MOST_ENTRIES: usize = 200;

/// No mistake in it stops a level from playing, since older maps were free to use the name.
#[derive(Default)]
pub struct LevelTuning {
    pub changes: Changes,
    /// For each entry that is left out.
    pub warnings: Vec<Problem>,
    /// For a value that is nothing like a tuning.
    pub advice: Vec<Problem>,
}

impl LevelTuning {
    pub fn of(map: &Location, properties: &Properties, membership: &Membership) -> Self {
        let mut tuning = Self::default();
        match membership {
            Membership::Listed(listing, part) => {
                let chapter = listing.parts().nth(*part).filter(|_| *part > 0);
                for (place, list) in [&listing.top].into_iter().chain(chapter).flat_map(|it| &it.tuning) {
                    tuning.read(list, "its tuning", &listing.file, place);
                }
            }
            Membership::TuningUnread(damage) => {
                let cause = format!("its tuning is left out, since it cannot be read: {}", damage.cause);
                tuning.warnings.push(Problem { cause, ..damage.clone() });
            }
            Membership::None => {}
        }
        if let Some(list) = properties.get(KEY) {
            tuning.read(list, "the map property tuning", map, &Place::File);
        }
        tuning
    }

    fn read(&mut self, list: &str, owner: &str, file: &Location, place: &Place) {
        let list = list.replace('\u{a0}', " ");
        let entries = || Changes::split(&list).take(MOST_ENTRIES);
        if entries().next().is_some() && !entries().any(looks_like_tuning) {
            let cause = format!("{owner} is {}, which means nothing to the game", quoted(&list));
            let fix = "to change how she moves, write a list such as \"gravity=60, air_jumps=2\"";
            return self.advice.push(Problem::new(file, place.clone(), cause, fix));
        }
        for entry in entries() {
            if let Err(error) = self.changes.add_entry(entry) {
                let cause = format!("{owner} has {}, which is left out", quoted(entry));
                let fix =
                    String::from_iter(error.to_string().chars().filter(|it| !it.is_control()).take(200));
                self.warnings.push(Problem::new(file, place.clone(), cause, fix));
            }
        }
    }
}

fn looks_like_tuning(entry: &str) -> bool {
    let word = entry.split(['=', ':', ' ']).next().unwrap_or_default().to_lowercase().replace('-', "_");
    let known = || KEYS.iter().map(|key| key.name).chain(PRESETS).chain(["preset"]);
    known().any(|it| it == word) || near_miss(&word, known()).is_some()
}

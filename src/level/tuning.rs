//! The tuning that a level asks for: its pack's, then its chapter's, then its map's.
//!
//! A map finds its own pack, so that it plays the same from the menus, from a command and in a replay.

use std::collections::BTreeSet;

use super::listing::Listing;
use super::problem::{Place, Problem, near_miss, quoted};
use super::{PACK_FILE, model::Properties};
use crate::assets::Location;
use crate::platform::files;
use crate::sim::Changes;
use crate::sim::tuning::{KEYS, PRESETS};

pub const KEY: &str = "tuning";
/// A pack is looked for in the map's folder and in this many above it.
const FOLDERS_UP: usize = 8;
const MOST_ENTRIES: usize = 200;

/// No mistake in it stops a level from playing, since older maps were free to use the name.
#[derive(Default)]
pub struct LevelTuning {
    pub changes: Changes,
    /// For each entry that is left out.
    pub warnings: Vec<Problem>,
    /// For a value that is nothing like a tuning.
    pub advice: Vec<Problem>,
    /// The list that has the map, and the part of it that does.
    pub pack: Option<(Listing, usize)>,
}

impl LevelTuning {
    /// The pack that lists the map is added to `files`.
    pub fn of(map: &Location, properties: &Properties, files: &mut BTreeSet<Location>) -> Self {
        let mut tuning = Self::default();
        files.extend(packs_around(map).find(|pack| tuning.read_pack(pack, map)));
        if let Some(list) = properties.get(KEY) {
            tuning.read(list, "the map property tuning", map, &Place::File);
        }
        tuning
    }

    /// False if `map` is none of its levels.
    fn read_pack(&mut self, pack: &Location, map: &Location) -> bool {
        let Ok(text) = pack.read_text() else { return false };
        let name = file_name(map);
        if !text.to_lowercase().contains(&name) {
            return false;
        }
        match Listing::parse(pack, text.clone()) {
            Ok(listing) => {
                let is_map =
                    |listed: &str| listed.to_lowercase().ends_with(&name) && is_same(&pack.join(listed), map);
                let Some(part) = listing.part_with(is_map) else { return false };
                listing.tunings_of(part).for_each(|(place, list)| self.read(list, "its tuning", pack, place));
                self.pack = Some((listing, part));
            }
            Err(damage) if text.contains(KEY) => {
                let cause = format!("its tuning is left out, since it cannot be read: {}", damage.cause);
                self.warnings.push(Problem { cause, ..damage });
            }
            Err(_) => {}
        }
        true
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

/// Where its pack may be, nearest first.
fn packs_around(map: &Location) -> impl Iterator<Item = Location> {
    (0..=FOLDERS_UP).map(|up| map.join(&format!("{}{PACK_FILE}", "../".repeat(up))))
}

/// In lower case, since some systems ignore it.
fn file_name(map: &Location) -> String {
    map.to_string().rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}

fn is_same(one: &Location, other: &Location) -> bool {
    match (one, other) {
        (Location::Disk(one), Location::Disk(other)) => files::is_same_file(one, other),
        _ => one == other,
    }
}

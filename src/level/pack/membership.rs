//! A map finds its own pack, so that it plays the same from the menus, from a command and in a replay.

use std::collections::BTreeSet;

use super::PACK_FILE;
use super::listing::{Listing, Part};
use crate::assets::Location;
use crate::level::{Piece, Problem, tuning};

/// A pack is looked for in the map's folder and in this many above it.
const FOLDERS_UP: usize = 8;

pub enum Membership {
    None,
    /// With the number of its chapter, which is 0 at the top of the list.
    Listed(Box<Listing>, usize),
    /// A list that names the map and a tuning cannot be read.
    TuningUnread(Problem),
}

impl Membership {
    /// Of the nearest pack that lists the map, which is added to `files`.
    pub fn of(map: &Location, files: &mut BTreeSet<Location>) -> Self {
        let mut packs = (0..=FOLDERS_UP).map(|up| map.join(&format!("{}{PACK_FILE}", "../".repeat(up))));
        let found = packs.find_map(|pack| Self::in_pack(&pack, map).inspect(|_| _ = files.insert(pack)));
        found.unwrap_or(Self::None)
    }

    pub fn listed(&self) -> Option<(&Listing, &Part)> {
        let Self::Listed(listing, part) = self else { return None };
        Some((listing, listing.parts().nth(*part)?))
    }

    pub fn list(&self) -> Option<&Location> {
        self.listed().map(|(listing, _)| &listing.file)
    }

    /// What its pack gives the map. One that only stages a scene is heard as the first level is.
    pub fn music(&self, map: &Location) -> Option<Piece> {
        let ((listing, chapter), name) = (self.listed()?, name_of(map));
        let is_map = |listed: &String| is_listed_as(listed, &listing.file, map, &name);
        let number = chapter.levels.iter().chain(&chapter.encore).position(is_map);
        let music = chapter.music.or(&listing.top.music);
        music.of_level(number.unwrap_or(0), number == Some(chapter.levels.len())).cloned()
    }

    fn in_pack(pack: &Location, map: &Location) -> Option<Self> {
        let name = name_of(map);
        let text = pack.read_text().ok().filter(|text| text.to_lowercase().contains(&name))?;
        let is_map = |listed: &str| is_listed_as(listed, pack, map, &name);
        match Listing::parse(pack, text.clone()) {
            Ok(listing) => listing.part_with(is_map).map(|part| Self::Listed(listing.into(), part)),
            Err(damage) if text.contains(tuning::KEY) => Some(Self::TuningUnread(damage)),
            Err(_) => Some(Self::None),
        }
    }
}

/// In lower case, since some systems ignore it.
fn name_of(map: &Location) -> String {
    map.to_string().rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
}

fn is_listed_as(listed: &str, pack: &Location, map: &Location, name: &str) -> bool {
    listed.to_lowercase().ends_with(name) && pack.join(listed).is_same_file(map)
}

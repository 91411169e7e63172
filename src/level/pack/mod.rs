//! A campaign or level pack: a folder of maps with a `pack.toml` that lists them.

mod custom;
mod cutscenes;
pub(super) mod listing;
mod membership;
mod read;
mod save_keys;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock, OnceLock};

pub use self::custom::{CustomLevels, custom_levels, open, open_for_saves};
pub use self::cutscenes::{Cutscene, OwnScene};
pub(super) use self::membership::Membership;
use self::save_keys::SaveKeys;
use super::script::SCENES_FILE;
use super::{Card, LevelError, Playlist, Problem, Theme, Translations, WorldMap, load_without_scenery};
use crate::assets::Location;

pub const PACK_FILE: &str = "pack.toml";

#[derive(Debug)]
pub struct Pack {
    pub title: String,
    pub file: Location,
    /// Names it in saves, wherever it is.
    pub id: Option<String>,
    pub author: Option<String>,
    pub version: Option<String>,
    pub description: Option<String>,
    /// What is wrong with its list, and does not stop it being played.
    pub warnings: Vec<Problem>,
    /// Neither this nor any chapter is empty.
    pub chapters: Vec<Chapter>,
    /// Whether each level opens only once the one before it is passed.
    pub in_order: bool,
    /// Told after its last level. A pack with credits has one.
    pub ending: Vec<Cutscene>,
    /// Told once the save has every note, and has come to the ending.
    pub all_notes: Vec<Cutscene>,
    pub credits: Vec<String>,
    pub world_map: Option<Arc<WorldMap>>,
    pub translations: Translations,
    is_campaign: bool,
}

#[derive(Debug, Default)]
pub struct Chapter {
    pub title: String,
    pub theme: Theme,
    /// Told before its first level: the ending of the chapter before, and then its own opening.
    pub opening: Vec<Cutscene>,
    /// Its own, with which the next opening or the pack's ending begins.
    pub ending: Vec<Cutscene>,
    /// The pictures behind its list, if it has its own.
    pub backdrop: Vec<Location>,
    /// Heard at its list, and in each of its maps that has none of its own.
    pub music: Playlist,
    pub levels: Vec<Entry>,
}

#[derive(Debug)]
pub struct Entry {
    /// Its name in saves.
    pub key: String,
    /// All the names that it may have had there. The campaign's levels have only the one.
    pub save_keys: Option<SaveKeys>,
    /// Its path from the pack's folder.
    pub name: String,
    pub file: Location,
    /// For an encore, the notes of its chapter that open it.
    pub encore_notes: Option<usize>,
    card: OnceLock<Result<Card, LevelError>>,
}

impl Pack {
    /// Shared, so that the card of each level is read once.
    pub fn campaign() -> Arc<Self> {
        static CAMPAIGN: LazyLock<Arc<Pack>> = LazyLock::new(|| {
            let list = Location::Embedded(format!("levels/{PACK_FILE}"));
            Arc::new(Pack::load_campaign(&list).expect("the tests load the campaign"))
        });
        CAMPAIGN.clone()
    }

    /// In the player's language.
    pub fn shown_title(&self) -> &str {
        self.translations.of(&self.title)
    }

    pub fn is_campaign(&self) -> bool {
        self.is_campaign
    }

    /// Those that its list uses, apart from its maps.
    pub fn own_files(&self) -> impl Iterator<Item = Location> {
        let music = self.chapters.iter().flat_map(|chapter| chapter.music.files());
        let backdrops = self.chapters.iter().flat_map(|chapter| &chapter.backdrop);
        let replays = self.own_scenes().flat_map(|scene| &scene.replay);
        let world = self.world_map.iter().flat_map(|map| map.pictures().chain([&map.file]));
        music
            .chain(backdrops)
            .chain(world)
            .chain(replays)
            .chain([&self.file])
            .cloned()
            .chain([self.file.join(SCENES_FILE)])
    }

    pub fn levels(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    pub fn cutscenes(&self) -> impl Iterator<Item = &Cutscene> {
        self.chapters.iter().flat_map(|chapter| &chapter.opening).chain(&self.ending).chain(&self.all_notes)
    }

    pub fn own_scenes(&self) -> impl Iterator<Item = &OwnScene> {
        self.cutscenes().filter_map(|scene| if let Cutscene::Own(own) = scene { Some(own) } else { None })
    }
}

impl Entry {
    /// The map is read the first time that this is asked.
    pub fn card(&self) -> Result<&Card, &LevelError> {
        self.card.get_or_init(|| load_without_scenery(&self.file).map(|level| Card::of(&level))).as_ref()
    }
}

#[cfg(test)]
impl Entry {
    /// Of the campaign.
    pub fn is_finale(&self) -> bool {
        self.key.ends_with("-finale")
    }

    /// The ends of the names of its stored routes. The last takes every note, and a finale has none.
    pub fn route_kinds(&self) -> &'static [&'static str] {
        if self.is_finale() { &["replay"] } else { &["replay", "notes.replay"] }
    }
}

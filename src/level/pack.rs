//! A campaign or level pack: a folder of maps with a `pack.toml` that lists them.

use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use serde::Deserialize;

use super::{Card, LevelError, Place, Problem, Theme, load_without_scenery};
use crate::assets::{Location, line_at};

pub const PACK_FILE: &str = "pack.toml";

#[derive(Debug)]
pub struct Pack {
    pub title: String,
    pub file: Location,
    /// Neither this nor any chapter is empty.
    pub chapters: Vec<Chapter>,
    is_campaign: bool,
}

#[derive(Debug)]
pub struct Chapter {
    pub title: String,
    pub theme: Theme,
    pub levels: Vec<Entry>,
}

#[derive(Debug)]
pub struct Entry {
    /// Its name in saves.
    pub key: String,
    pub file: Location,
    /// For an encore, the notes of its chapter that open it.
    pub encore_notes: Option<usize>,
    card: OnceLock<Result<Card, LevelError>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    title: Option<String>,
    theme: Option<String>,
    #[serde(default)]
    levels: Vec<String>,
    encore: Option<String>,
    #[serde(default)]
    encore_notes: usize,
    #[serde(default)]
    chapter: Vec<Listing>,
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

    pub fn is_campaign(&self) -> bool {
        self.is_campaign
    }

    pub fn load_campaign(file: &Location) -> Result<Self, Problem> {
        Self::read(file, true)
    }

    pub fn load(file: &Location) -> Result<Self, Problem> {
        Self::read(file, matches!(file, Location::Embedded(_)))
    }

    fn read(file: &Location, is_campaign: bool) -> Result<Self, Problem> {
        let text = file
            .read_text()
            .map_err(|error| Problem::new(file, Place::File, error.to_string(), error.fix()))?;
        let listing: Listing = toml::from_str(&text).map_err(|error| {
            let line = line_at(&text, error.span().map_or(0, |span| span.start));
            Problem::new(
                file,
                Place::Line(line as u32),
                error.message(),
                "see the packs section of the designer's guide",
            )
        })?;
        let folder = folder_of(file);
        let title = listing.title.clone().unwrap_or(folder.clone());
        let key_prefix = if is_campaign { String::new() } else { format!("{folder}/") };
        let mut chapters = Vec::new();
        for part in std::iter::once(&listing).chain(&listing.chapter) {
            let theme = part
                .theme
                .as_ref()
                .or(listing.theme.as_ref())
                .map_or(Some(Theme::default()), |name| Theme::named(name));
            let fix = || format!("make it one of {}", Theme::ALL.map(Theme::name).join(", "));
            let theme = theme
                .ok_or_else(|| Problem::new(file, Place::File, "a theme is not one of the game's", fix()))?;
            let encore = part.encore.iter().map(|name| (name, Some(part.encore_notes)));
            let levels =
                part.levels.iter().map(|name| (name, None)).chain(encore).map(|(name, encore_notes)| Entry {
                    encore_notes,
                    ..Entry::new(format!("{key_prefix}{}", name.trim_end_matches(".tmx")), file.join(name))
                });
            chapters.push(Chapter {
                title: part.title.clone().unwrap_or(title.clone()),
                theme,
                levels: levels.collect(),
            });
        }
        chapters.retain(|chapter| !chapter.levels.is_empty());
        if chapters.is_empty() {
            return Err(Problem::new(
                file,
                Place::File,
                "it lists no levels",
                "add a line such as levels = [\"first.tmx\"]",
            ));
        }
        Ok(Self { title, file: file.clone(), chapters, is_campaign })
    }

    /// A pack of one map.
    pub fn single(map: &Path) -> Self {
        let (name, file) =
            (map.file_name().unwrap_or_default().to_string_lossy().into_owned(), Location::Disk(map.into()));
        let levels = vec![Entry::new(format!("{}/{name}", folder_of(&file)), file.clone())];
        Self {
            title: name.clone(),
            file,
            is_campaign: false,
            chapters: vec![Chapter { title: name, theme: Theme::default(), levels }],
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = &Entry> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }
}

/// Part of a custom level's key, so that maps with one name in two folders are kept apart.
fn folder_of(file: &Location) -> String {
    let path = file.to_string();
    Path::new(&path).parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned()
}

impl Entry {
    fn new(key: String, file: Location) -> Self {
        Self { key, file, encore_notes: None, card: OnceLock::new() }
    }

    /// The map is read the first time that this is asked.
    pub fn card(&self) -> Result<&Card, &LevelError> {
        self.card.get_or_init(|| load_without_scenery(&self.file).map(|level| Card::of(&level))).as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(text: &str) -> Result<Pack, String> {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("caves").join(PACK_FILE);
        std::fs::create_dir(file.parent().unwrap()).and_then(|()| std::fs::write(&file, text)).unwrap();
        Pack::load(&Location::Disk(file)).map_err(|problem| problem.to_string())
    }

    #[test]
    fn every_level_of_the_campaign_loads() {
        assert!(Pack::campaign().levels().all(|level| level.card().unwrap().notes.len() == 3));
    }

    #[test]
    fn a_bare_list_is_one_chapter_named_after_its_folder() {
        let pack = load("\u{feff}levels = ['a.tmx', 'deep/b.json']\r\n").unwrap();
        assert_eq!((pack.title.as_str(), pack.chapters.len()), ("caves", 1));
        assert_eq!(
            pack.levels().map(|level| &level.key).collect::<Vec<_>>(),
            ["caves/a", "caves/deep/b.json"]
        );
    }

    #[test]
    fn mistakes_are_named() {
        assert!(
            load("title = 'x'\nlevel = ['a.tmx']")
                .unwrap_err()
                .contains("pack.toml: line 2: unknown field `level`")
        );
        assert!(load("title = 'x'").unwrap_err().contains("lists no levels"));
        assert!(load("theme = 'moon'\nlevels = ['a.tmx']").unwrap_err().contains("garden, cellar"));
    }
}

//! A campaign or level pack: a folder of maps with a `pack.toml` that lists them.

use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use super::cutscenes::{Cutscene, OwnScene, Setting, StoryReader};
use super::listing::Listing;
use super::look::chapter_backdrop;
use super::save_keys::{PackKeys, SaveKeys};
use super::script::{SCENES_FILE, Scenes, Script};
use super::translations::Translations;
use super::{Card, LevelError, Place, Playlist, Problem, Theme, WorldMap, load_without_scenery, quoted};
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

#[derive(Debug)]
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

    pub fn load_campaign(file: &Location) -> Result<Self, Problem> {
        Self::read(file, true, None)
    }

    pub fn load(file: &Location) -> Result<Self, Problem> {
        Self::read(file, matches!(file, Location::Embedded(_)), None)
    }

    pub(super) fn read(
        file: &Location,
        is_campaign: bool,
        custom_folder: Option<&Path>,
    ) -> Result<Self, Problem> {
        let listing = Listing::read(file)?;
        let (top, [id, author, version, description]) = (&listing.top, listing.about.clone());
        let keys = PackKeys::new(file, id.as_deref(), custom_folder);
        let title = top.title.clone().unwrap_or(keys.folder_name.clone());
        let entry = |listed: &str, encore_notes| {
            let name = Location::Embedded(PACK_FILE.into()).join(listed).to_string();
            let short = listed.trim_end_matches(".tmx");
            let save_keys = (!is_campaign).then(|| keys.of_level(&name, short));
            let key = save_keys.as_ref().map_or(short, |keys| keys.today()).to_owned();
            Entry { key, save_keys, name, file: file.join(listed), encore_notes, card: OnceLock::new() }
        };
        let written = &Scenes::beside(file);
        let warnings = [&listing.warnings[..], &written.mistakes].concat();
        let mut story = StoryReader { file, listing: &listing, written, warnings };
        let (mut chapters, mut untold) = (Vec::<Chapter>::new(), Vec::new());
        for (number, part) in std::iter::once(top).chain(&top.chapter).enumerate() {
            let theme = part.theme.as_ref().or(top.theme.as_ref()).map_or(Ok(Theme::default()), |name| {
                Theme::named(name.get_ref()).ok_or_else(|| {
                    let cause = format!("the theme {} is not one of the game's", quoted(name.get_ref()));
                    let fix = format!("make it one of {}", Theme::ALL.map(Theme::name).join(", "));
                    listing.problem_at(name.span().start, cause, fix)
                })
            })?;
            let encore = part.encore.iter().map(|name| entry(name, Some(part.encore_notes)));
            let levels = Vec::from_iter(part.levels.iter().map(|name| entry(name, None)).chain(encore));
            let Some(first) = levels.first() else { continue };
            let setting = Setting { level: &first.file, theme, is_ending: false };
            let of_pack = (chapters.is_empty() && !std::ptr::eq(part, top)).then_some(top);
            let mut opening = std::mem::take(&mut untold);
            opening
                .extend(of_pack.into_iter().chain([part]).flat_map(|it| story.scenes(&it.opening, setting)));
            let backdrop = chapter_backdrop(&listing, [top, part]);
            chapters.push(Chapter {
                title: part.title.clone().unwrap_or(title.clone()),
                theme,
                opening,
                ending: Vec::new(),
                backdrop,
                music: listing.music_of(number),
                levels,
            });
            if let Some(setting) = last_setting(&chapters).filter(|_| number > 0) {
                untold = story.scenes(&part.ending, setting);
                chapters.last_mut().into_iter().for_each(|it| it.ending.clone_from(&untold));
            }
        }
        let (in_order, credits) = (story.flag("in_order", &top.in_order), story.credits(&top.credits));
        let ending = last_setting(&chapters).map_or(Vec::new(), |setting| {
            let scenes = [untold, story.scenes(&top.ending, setting)].concat();
            let is_lacking = scenes.is_empty() && !credits.is_empty();
            if is_lacking { vec![Cutscene::Own(setting.scene(Script::default()))] } else { scenes }
        });
        let all_notes = last_setting(&chapters).map_or(Vec::new(), |it| story.scenes(&top.all_notes, it));
        let mut warnings = story.warnings;
        if chapters.is_empty() {
            return Err(without_levels(file, &warnings));
        }
        let world_map = WorldMap::of(&listing, &chapters).map_err(|problem| warnings.push(problem));
        Ok(Self {
            title,
            file: file.clone(),
            id,
            author,
            version,
            description,
            warnings,
            chapters,
            in_order,
            ending,
            all_notes,
            credits,
            world_map: world_map.ok().flatten().map(Arc::new),
            translations: written.translations.clone(),
            is_campaign,
        })
    }

    /// A pack of one map.
    pub(super) fn single(map: &Path, custom_folder: Option<&Path>) -> Self {
        let (name, file) = (map.file_name().unwrap_or_default().display().to_string(), Location::at(map));
        let keys = PackKeys::new(&file, None, custom_folder).of_level(&name, &name);
        let entry = Entry {
            key: keys.today().clone(),
            save_keys: Some(keys),
            name: name.clone(),
            file: file.clone(),
            encore_notes: None,
            card: OnceLock::new(),
        };
        let chapters = vec![Chapter {
            title: name.clone(),
            theme: Theme::default(),
            opening: Vec::new(),
            ending: Vec::new(),
            backdrop: Vec::new(),
            music: Playlist::default(),
            levels: vec![entry],
        }];
        let (id, author, version, description, warnings) = Default::default();
        let (in_order, ending, all_notes, credits) = Default::default();
        Self {
            title: name,
            translations: Translations::beside(&file),
            file,
            id,
            author,
            version,
            description,
            warnings,
            chapters,
            in_order,
            ending,
            all_notes,
            credits,
            world_map: None,
            is_campaign: false,
        }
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

/// After the last level that is no encore.
fn last_setting(chapters: &[Chapter]) -> Option<Setting<'_>> {
    chapters.iter().rev().find_map(|chapter| {
        let last = chapter.levels.iter().rfind(|level| level.encore_notes.is_none())?;
        Some(Setting { level: &last.file, theme: chapter.theme, is_ending: true })
    })
}

/// A misspelt key is the likely cause.
fn without_levels(file: &Location, warnings: &[Problem]) -> Problem {
    let is_likely = |it: &&Problem| ["\"levels\"", "\"chapter\""].iter().any(|key| it.fix.ends_with(key));
    match warnings.iter().find(is_likely) {
        Some(slip) => Problem { cause: format!("it lists no levels, and {}", slip.cause), ..slip.clone() },
        None => Problem::new(
            file,
            Place::File,
            "it lists no levels",
            "add a line such as levels = [\"first.tmx\"]",
        ),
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
        assert!(
            Pack::campaign()
                .levels()
                .all(|level| level.card().unwrap().notes.len() == if level.is_finale() { 0 } else { 3 })
        );
    }

    #[test]
    fn a_bare_list_is_one_chapter_named_after_its_folder() {
        let pack = load("\u{feff}levels = ['a.tmx', 'deep/b.json']\r\n").unwrap();
        assert_eq!((pack.title.as_str(), pack.chapters.len()), ("caves", 1));
        let old_keys = pack.levels().map(|level| &level.save_keys.as_ref().unwrap().in_version_1);
        assert_eq!(Vec::from_iter(old_keys), ["caves/a", "caves/deep/b.json"]);
    }

    #[test]
    fn each_map_has_one_key_of_its_own_however_it_is_spelt() {
        let pack = load(
            r"id = 'x/y'
            levels = ['a.tmx', 'a', 'A.tmx', 'a.tmx.tmx', '.\d\..\a.tmx', '../a.tmx']",
        );
        let keys = Vec::from_iter(pack.unwrap().levels().map(|level| level.key.replace("id:x%2Fy/", "")));
        assert_eq!(keys, ["a.tmx", "a", "A.tmx", "a.tmx.tmx", "a.tmx", "../a.tmx"]);
    }

    #[test]
    fn what_a_pack_says_of_itself_is_taken_as_typed() {
        let text = "id = ' '\nauthor = ['Ann', 'Bo']\nversion = 1.10\ndescription = '''Two\nlines'''\nlevels = ['a']";
        let Pack { id, author, version, description, warnings, .. } = load(text).unwrap();
        assert_eq!((id, warnings), (None, Vec::new()));
        assert_eq!([author, version, description].map(Option::unwrap), ["Ann, Bo", "1.10", "Two lines"]);
    }

    #[test]
    fn an_unknown_key_is_a_warning_with_its_line_and_the_nearest_key() {
        let pack =
            load("Titel = 'x'\n[[chapter]]\nlevels = ['a']\nid = 'x'\nencore_note = 3\n[authors]\na = 1");
        let warnings = pack.unwrap().warnings;
        let expected =
            [(1, "\"title\""), (4, "first [[chapter]]"), (5, "\"encore_notes\""), (6, "\"author\"")];
        assert_eq!(warnings.len(), expected.len());
        for (warning, (line, fix)) in warnings.iter().zip(expected) {
            assert!(warning.place == Place::Line(line) && warning.fix.ends_with(fix), "{warning}");
        }
    }

    #[test]
    fn a_scene_is_set_in_the_level_beside_it_unless_it_names_a_map() {
        let text = "opening = 'Once'\nending = [{ lines = ['Home'] }, { map = 'c' }, { act = 'morning' }]\n\
            [[chapter]]\nlevels = ['a', 'b']\nencore = 'e'\n[[chapter.opening]]\nact = 'arrival'";
        let pack = load(text).unwrap();
        let own = pack
            .own_scenes()
            .map(|it| (it.map.to_string().pop().unwrap(), it.is_at_exit, it.script.steps.len()));
        let expected = [('a', false, 1), ('b', true, 1), ('c', false, 0)];
        assert_eq!((Vec::from_iter(own), &pack.warnings), (expected.into(), &Vec::new()));
        assert_eq!((pack.chapters[0].opening.len(), pack.ending.len()), (2, 3));
    }

    #[test]
    fn a_mistake_in_the_story_is_a_warning_with_its_line() {
        for (line, told) in [
            ("in_order = 'yes'", "neither true nor false"),
            ("ending = 3", "not a table"),
            ("ending = { act = 'dusk' }", "make it one of storm"),
            ("[[opening]]\nline = 'x'", "\"line\" means nothing in a scene"),
            ("opening = { map = 4 }", "map of a scene is not text"),
            ("opening = { scene = 'gate' }", "there is no scene \"gate\" in"),
            ("ending = { played = 'yes' }", "played is neither true nor false"),
            ("ending = { played = true }", "is played needs a map"),
            ("credits = ['Ann', 1999]", "not text"),
            ("credits = 'ก'", "ก"),
        ] {
            let warnings = load(&format!("levels = ['a']\n{line}")).unwrap().warnings;
            let [warning] = &warnings[..] else { panic!("{line}: {warnings:?}") };
            assert!(warning.place == Place::Line(2) && warning.to_string().contains(told), "{warning}");
        }
    }

    #[test]
    fn mistakes_are_named() {
        for (text, told) in [
            (
                "title = 'x'\nlevel = ['a.tmx']",
                "pack.toml: line 2: it lists no levels, and the key \"level\"",
            ),
            ("title = 'x'", "lists no levels"),
            ("levels\u{a0}= ['a.tmx']", "no-break space"),
            ("levels = 'a.tmx'", "line 1: invalid type"),
            (
                "levels = ['a.tmx']\ntheme = 'moon'",
                "line 2: the theme \"moon\" is not one of the game's; make it one of garden",
            ),
        ] {
            let mistake = load(text).unwrap_err();
            assert!(mistake.contains(told), "{mistake}");
        }
    }
}

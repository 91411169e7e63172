//! A list, or one map, to a pack.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::cutscenes::{Setting, StoryReader};
use super::listing::{Listing, Part};
use super::save_keys::PackKeys;
use super::{Chapter, Cutscene, Entry, PACK_FILE, Pack};
use crate::assets::Location;
use crate::level::look::chapter_backdrop;
use crate::level::problem::one_of;
use crate::level::script::{Scenes, Script};
use crate::level::{Place, Problem, Theme, Translations, WorldMap, quoted};

impl Pack {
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
        let written = &Scenes::beside(file);
        let warnings = [&listing.warnings[..], &written.mistakes].concat();
        let mut story = StoryReader { listing: &listing, written, warnings };
        let chapters = chapters(&listing, &title, (!is_campaign).then_some(&keys), &mut story)?;
        let Some(last) = chapters.last() else { return Err(without_levels(file, &story.warnings)) };
        let (in_order, credits) = (story.flag("in_order", &top.in_order), story.credits(&top.credits));
        let (mut ending, mut all_notes) = (last.ending.clone(), Vec::new());
        if let Some(setting) = last_setting(&chapters) {
            ending.extend(story.scenes(&top.ending, setting));
            if ending.is_empty() && !credits.is_empty() {
                ending.push(Cutscene::Own(setting.scene(Script::default())));
            }
            all_notes = story.scenes(&top.all_notes, setting);
        }
        let mut warnings = story.warnings;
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
        Self {
            title: name.clone(),
            translations: Translations::beside(&file),
            file,
            id: None,
            author: None,
            version: None,
            description: None,
            warnings: Vec::new(),
            chapters: vec![Chapter { title: name, levels: vec![entry], ..Chapter::default() }],
            in_order: false,
            ending: Vec::new(),
            all_notes: Vec::new(),
            credits: Vec::new(),
            world_map: None,
            is_campaign: false,
        }
    }
}

/// One for each part of the list that has levels. The campaign has no `keys`.
fn chapters(
    listing: &Listing,
    title: &str,
    keys: Option<&PackKeys>,
    story: &mut StoryReader,
) -> Result<Vec<Chapter>, Problem> {
    let entry = |listed: &str, encore_notes| {
        let name = Location::Embedded(PACK_FILE.into()).join(listed).to_string();
        let short = listed.trim_end_matches(".tmx");
        let save_keys = keys.map(|keys| keys.of_level(&name, short));
        let key = save_keys.as_ref().map_or(short, |keys| keys.today()).to_owned();
        Entry { key, save_keys, name, file: listing.file.join(listed), encore_notes, card: OnceLock::new() }
    };
    let mut chapters = Vec::<Chapter>::new();
    for (number, part) in listing.parts().enumerate() {
        let theme = theme_of(listing, part)?;
        let encore = part.encore.iter().map(|name| entry(name, Some(part.encore_notes)));
        let levels = Vec::from_iter(part.levels.iter().map(|name| entry(name, None)).chain(encore));
        let Some(first) = levels.first() else { continue };
        let setting = Setting { level: &first.file, theme, is_ending: false };
        let mut opening = match chapters.last() {
            Some(before) => before.ending.clone(),
            None if number > 0 => story.scenes(&listing.top.opening, setting),
            None => Vec::new(),
        };
        opening.extend(story.scenes(&part.opening, setting));
        chapters.push(Chapter {
            title: part.title.as_deref().unwrap_or(title).into(),
            theme,
            opening,
            ending: Vec::new(),
            backdrop: chapter_backdrop(listing, part),
            music: part.music.or(&listing.top.music),
            levels,
        });
        // The ending at the top is the whole pack's.
        if let Some(setting) = last_setting(&chapters).filter(|_| number > 0) {
            let (ending, last) = (story.scenes(&part.ending, setting), chapters.len() - 1);
            chapters[last].ending = ending;
        }
    }
    Ok(chapters)
}

fn theme_of(listing: &Listing, part: &Part) -> Result<Theme, Problem> {
    let Some(name) = part.theme.as_ref().or(listing.top.theme.as_ref()) else { return Ok(Theme::default()) };
    Theme::named(name.get_ref()).ok_or_else(|| {
        let cause = format!("the theme {} is not one of the game's", quoted(name.get_ref()));
        listing.problem_at(name.span().start, cause, one_of(&Theme::ALL.map(Theme::name)))
    })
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

//! The text of a `pack.toml`.

use serde::Deserialize;
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Value};

use crate::assets::{Location, line_at, single_spaced};
use crate::level::{Place, Playlist, Problem, look, music, quoted, tuning, world_map};

const PACK_KEYS: [&str; 4] = ["id", "author", "version", "description"];
const STORY_KEYS: [&str; 4] = ["in_order", "all_notes", "credits", world_map::KEY];
const CHAPTER_KEYS: [&str; 14] = [
    "title",
    "opening",
    "ending",
    look::BACKDROP,
    look::ROCK,
    look::ROCK_TOP,
    "theme",
    "levels",
    "encore",
    "encore_notes",
    "chapter",
    tuning::KEY,
    music::KEY,
    music::ENCORE_KEY,
];
/// What web pages and word processors put in place of spaces and quotes.
const LOOKALIKES: [char; 5] = ['\u{a0}', '\u{2018}', '\u{2019}', '\u{201c}', '\u{201d}'];
const MOST_WARNINGS: usize = 20;

/// The top of the file, or one of its chapters.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Part {
    pub title: Option<String>,
    pub theme: Option<Spanned<String>>,
    pub levels: Vec<String>,
    pub encore: Option<String>,
    pub encore_notes: usize,
    pub chapter: Vec<Part>,
    pub opening: Option<Spanned<Value>>,
    pub ending: Option<Spanned<Value>>,
    pub all_notes: Option<Spanned<Value>>,
    pub credits: Option<Spanned<Value>>,
    pub in_order: Option<Spanned<Value>>,
    pub backdrop: Option<Spanned<Value>>,
    pub rock: Option<Spanned<Value>>,
    pub rock_top: Option<Spanned<Value>>,
    pub world_map: Option<Spanned<Value>>,
    /// These two need their values as they were typed.
    #[serde(skip)]
    pub tuning: Option<(Place, String)>,
    #[serde(skip)]
    pub music: Playlist,
}

impl Part {
    /// Its levels, and the maps of its scenes.
    fn maps(&self) -> impl Iterator<Item = &str> {
        let scenes = [&self.opening, &self.ending, &self.all_notes]
            .into_iter()
            .flatten()
            .flat_map(|scenes| listed(scenes.get_ref()));
        let staged = scenes.filter_map(|scene| scene.get("map")?.as_str());
        self.levels.iter().chain(&self.encore).map(String::as_str).chain(staged)
    }
}

pub struct Listing {
    pub file: Location,
    text: String,
    pub top: Part,
    /// The values of [`PACK_KEYS`].
    pub about: [Option<String>; 4],
    pub warnings: Vec<Problem>,
}

impl Listing {
    pub fn read(file: &Location) -> Result<Self, Problem> {
        Self::parse(file, file.read_text().map_err(|error| Problem::unreadable(file, &error))?)
    }

    pub fn parse(file: &Location, text: String) -> Result<Self, Problem> {
        let mistake = |error: toml::de::Error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text.lines().nth(line_at(&text, offset) - 1).unwrap_or_default();
            let fix = if line.contains(LOOKALIKES) {
                "the line has a no-break space or a curly quote, so type it again with plain ones"
            } else {
                "see docs/packs.md"
            };
            Problem::new(file, Place::at_offset(&text, offset), error.message(), fix)
        };
        let mut top: Part = toml::from_str(&text).map_err(mistake)?;
        let table = DeTable::parse(&text).map_err(mistake)?.into_inner();
        let about = PACK_KEYS.map(|key| {
            let words = as_words(table.get(key)?, &text);
            (!words.is_empty()).then_some(words)
        });
        let mut warnings: Vec<_> = unknown_keys(&table)
            .into_iter()
            .map(|(offset, cause, fix)| Problem::new(file, Place::at_offset(&text, offset), cause, fix))
            .collect();
        let mut finish = |part: &mut Part, table: Option<&DeTable>| {
            let Some(table) = table else { return };
            let tuning = table.get(tuning::KEY);
            part.tuning = tuning.map(|it| (Place::at_offset(&text, it.span().start), as_tuning(it, &text)));
            part.music = Playlist::read(table, file, &text, &mut warnings);
        };
        finish(&mut top, Some(&table));
        top.chapter.iter_mut().zip(chapters_of(&table)).for_each(|(part, table)| finish(part, table));
        Ok(Self { file: file.clone(), text, top, about, warnings })
    }

    /// The top, and then each chapter.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        std::iter::once(&self.top).chain(&self.top.chapter)
    }

    /// Where among the [`Self::parts`] the first map that `is_wanted` is.
    pub fn part_with(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        self.parts().position(|part| part.maps().any(&is_wanted))
    }

    pub fn place_at(&self, offset: usize) -> Place {
        Place::at_offset(&self.text, offset)
    }

    pub fn problem_at(&self, offset: usize, cause: impl Into<String>, fix: impl Into<String>) -> Problem {
        Problem::new(&self.file, self.place_at(offset), cause, fix)
    }
}

/// A lone value counts as a list of one.
pub fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// On one line. A number stays as it was typed, so that version 1.10 is not 1.1.
pub fn as_words(value: &Spanned<DeValue>, text: &str) -> String {
    match value.get_ref() {
        DeValue::String(words) => single_spaced(words),
        DeValue::Array(values) => Vec::from_iter(values.iter().map(|it| as_words(it, text))).join(", "),
        DeValue::Table(table) => Vec::from_iter(table.values().map(|it| as_words(it, text))).join(", "),
        _ => text.get(value.span()).unwrap_or_default().into(),
    }
}

/// A table says what a list does.
fn as_tuning(value: &Spanned<DeValue>, text: &str) -> String {
    match value.get_ref() {
        DeValue::String(list) => list.to_string(),
        DeValue::Table(table) => {
            let mut entries = Vec::from_iter(table.iter());
            entries.sort_by_key(|(key, _)| key.span().start);
            let entries = entries.iter().map(|(key, it)| format!("{}={}", key.get_ref(), as_words(it, text)));
            Vec::from_iter(entries).join(", ")
        }
        _ => as_words(value, text),
    }
}

/// Serde also takes a chapter from a list of its values, which is no table.
fn chapters_of<'t, 'i>(top: &'t DeTable<'i>) -> impl Iterator<Item = Option<&'t DeTable<'i>>> {
    let chapters = top.get("chapter").and_then(|it| it.get_ref().as_array());
    chapters.into_iter().flat_map(|it| it.iter()).map(|it| it.get_ref().as_table())
}

/// Each with its offset, the cause and the fix, in the order of the file.
fn unknown_keys(top: &DeTable) -> Vec<(usize, String, String)> {
    let in_chapters = chapters_of(top).flatten().flat_map(DeTable::keys);
    let of_pack = || PACK_KEYS.into_iter().chain(STORY_KEYS);
    let at_top = top.keys().filter(|key| of_pack().all(|known| known != key.get_ref()));
    let mut keys: Vec<(usize, &str)> = (at_top.chain(in_chapters))
        .map(|key| (key.span().start, key.get_ref().as_ref()))
        .filter(|(_, key)| !CHAPTER_KEYS.contains(key))
        .collect();
    keys.sort_unstable();
    let describe = |(offset, key): (usize, &str)| {
        if of_pack().any(|known| known == key) {
            let cause = format!("the key {} means nothing in a chapter", quoted(key));
            return (offset, cause, "move it above the first [[chapter]]".into());
        }
        let start = String::from_iter(key.to_lowercase().chars().take(40));
        let known = CHAPTER_KEYS.into_iter().chain(of_pack());
        let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&start, known);
        let nearest =
            known.max_by(|one, other| likeness(one).total_cmp(&likeness(other))).unwrap_or_default();
        let cause = format!("the key {} means nothing to the game", quoted(key));
        (offset, cause, format!("remove it, or correct it: the nearest key is \"{nearest}\""))
    };
    keys.into_iter().take(MOST_WARNINGS).map(describe).collect()
}

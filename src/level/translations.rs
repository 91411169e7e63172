//! A pack's words in other languages. They are found by their originals, and only when they are shown.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use rustc_hash::FxHashMap;
use toml::de::{DeTable, DeValue};

use super::{Place, Problem, quoted};
use crate::assets::{Location, single_spaced};
use crate::text::Language;

pub const TRANSLATIONS_FOLDER: &str = "translations";
pub const PACK_HEADING: &str = "pack";

/// One language's file.
#[derive(Default)]
pub struct Phrasebook {
    pub text: String,
    /// By the original, with its spaces made plain.
    phrases: FxHashMap<String, Vec<Phrase>>,
}

pub struct Phrase {
    /// The table that it stands in.
    pub heading: String,
    pub original: String,
    /// Never blank.
    pub words: String,
    offset: usize,
}

pub fn heading_of(map: &Location) -> String {
    map.path().file_name().unwrap_or_default().to_string_lossy().into()
}

impl Phrasebook {
    pub fn read(file: &Location) -> Result<Self, Problem> {
        let text = file.read_text().map_err(|it| Problem::unreadable(file, &it))?;
        Self::parse(file, text)
    }

    /// A pack, its scenes and each of its levels all ask for one file. It is known by its text, so that an edit
    /// is seen.
    fn shared(file: &Location) -> Option<Arc<Self>> {
        static IN_USE: Mutex<Vec<Weak<Phrasebook>>> = Mutex::new(Vec::new());
        let text = file.read_text().ok()?;
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|book| book.strong_count() > 0);
        let known = in_use.iter().filter_map(Weak::upgrade).find(|book| book.text == text);
        known.or_else(|| {
            Self::parse(file, text).ok().map(Arc::new).inspect(|book| in_use.push(Arc::downgrade(book)))
        })
    }

    fn parse(file: &Location, text: String) -> Result<Self, Problem> {
        let mistake = |offset, cause: &str| {
            let fix = "write each line as \"The original\" = \"Its translation\", once under a heading";
            Problem::new(file, Place::at_offset(&text, offset), cause, fix)
        };
        let top =
            DeTable::parse(&text).map_err(|it| mistake(it.span().map_or(0, |it| it.start), it.message()))?;
        let mut phrases = FxHashMap::<_, Vec<_>>::default();
        for (key, value) in top.get_ref() {
            let (heading, entries) = match value.get_ref() {
                DeValue::Table(table) => (&**key.get_ref(), Vec::from_iter(table)),
                _ => ("", vec![(key, value)]),
            };
            for (key, value) in entries {
                let (original, offset) = (single_spaced(key.get_ref()), key.span().start);
                let not_text =
                    || mistake(offset, &format!("the translation of {} is not text", quoted(&original)));
                let words = value.get_ref().as_str().ok_or_else(not_text)?.trim().to_owned();
                if !words.is_empty() {
                    let phrase =
                        Phrase { heading: heading.into(), original: original.clone(), words, offset };
                    phrases.entry(original).or_default().push(phrase);
                }
            }
        }
        Ok(Self { phrases, text })
    }

    /// That under `heading`, or else under none, or else any.
    pub fn find(&self, heading: &str, original: &str) -> Option<&Phrase> {
        let all = self.phrases.get(&single_spaced(original))?;
        all.iter().min_by_key(|it| (it.heading != heading, !it.heading.is_empty()))
    }

    /// In the file's order.
    pub fn phrases(&self) -> Vec<&Phrase> {
        let mut phrases = Vec::from_iter(self.phrases.values().flatten());
        phrases.sort_by_key(|it| it.offset);
        phrases
    }

    pub fn place_of(&self, phrase: &Phrase) -> Place {
        Place::at_offset(&self.text, phrase.offset)
    }
}

/// Those of one folder. A language's file is read when it is first wanted, and one with a mistake is passed over.
#[derive(Clone, Default)]
pub struct Translations(Option<Arc<Books>>);

struct Books {
    neighbour: Location,
    /// That of the pack's or the map's own words.
    heading: String,
    by_language: [OnceLock<Option<Arc<Phrasebook>>>; Language::COUNT],
}

impl Translations {
    /// For a pack's own words, and its scenes.
    pub fn beside(neighbour: &Location) -> Self {
        Self::new(neighbour, PACK_HEADING.into())
    }

    /// They are beside the list of its pack, if it has one.
    pub fn of_map(map: &Location, list: Option<&Location>) -> Self {
        Self::new(list.unwrap_or(map), heading_of(map))
    }

    fn new(neighbour: &Location, heading: String) -> Self {
        Self(Some(Arc::new(Books { neighbour: neighbour.clone(), heading, by_language: Default::default() })))
    }

    pub fn file(neighbour: &Location, language: Language) -> Location {
        neighbour.join(&format!("{TRANSLATIONS_FOLDER}/{}.toml", language.tag()))
    }

    /// Those that are there.
    pub fn files(neighbour: &Location) -> impl Iterator<Item = Location> {
        Language::all().map(|language| Self::file(neighbour, language)).filter(Location::is_there)
    }

    /// In the language in use, or else as it is.
    pub fn of<'a>(&'a self, original: &'a str) -> &'a str {
        self.0.as_ref().map_or(original, |books| self.under(&books.heading, original))
    }

    /// The same, for a line of the scene that `heading` names.
    pub fn under<'a>(&'a self, heading: &str, original: &'a str) -> &'a str {
        let (Some(Books { neighbour, by_language, .. }), language) = (self.0.as_deref(), Language::current())
        else {
            return original;
        };
        let book = by_language[language.index()]
            .get_or_init(|| Phrasebook::shared(&Self::file(neighbour, language)));
        book.as_ref().and_then(|it| it.find(heading, original)).map_or(original, |it| &it.words)
    }
}

/// A level or a scene is the same one in any language.
impl PartialEq for Translations {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Translations {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Translations")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_parsed_once_until_it_is_edited() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("ja.toml");
        let [first, again, edited] = ["Owl = 'a'", "Owl = 'a'", "Owl = 'b'"].map(|text| {
            std::fs::write(&path, text).unwrap();
            Phrasebook::shared(&Location::Disk(path.clone())).unwrap()
        });
        assert!(Arc::ptr_eq(&first, &again));
        assert_eq!(edited.find("", "Owl").unwrap().words, "b");
    }
}

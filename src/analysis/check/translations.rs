//! What is missing, out of date or too long in a pack's translations. All of it is advice, since the original is shown.

use std::collections::BTreeSet;

use crate::assets::Location;
use crate::level::{
    Original, Originals, Pack, Phrasebook, Place, Problem, TRANSLATIONS_FOLDER, Translations, first_few,
    missing_glyphs, quoted,
};
use crate::platform::files;
use crate::text::{Language, Room};

pub(super) fn advice(pack: &Pack) -> Vec<Problem> {
    let known = Vec::from_iter(Translations::files(&pack.file));
    let originals = if known.is_empty() { Originals::default() } else { Originals::of_pack(pack) };
    let of_file = |file| match Phrasebook::read(file) {
        Ok(book) => first_few(translation_faults(file, &book, &originals).into_iter()),
        Err(mistake) => vec![mistake],
    };
    known.iter().flat_map(of_file).chain(misnamed(pack, &known)).collect()
}

fn misnamed(pack: &Pack, known: &[Location]) -> Vec<Problem> {
    let Location::Disk(folder) = pack.file.join(TRANSLATIONS_FOLDER) else { return Vec::new() };
    let listed = files::list(&folder).unwrap_or_default().into_iter();
    let lists = listed.filter(|it| it.extension().is_some_and(|it| it == "toml")).map(Location::Disk);
    first_few(lists.filter(|file| !known.iter().any(|it| it.is_same_file(file))).map(|file| {
        let fix = format!("name it after one of {}", Language::tags());
        Problem::new(&file, Place::File, "the game has no such language, so this is never shown", fix)
    }))
}

pub fn translation_faults(file: &Location, book: &Phrasebook, originals: &Originals) -> Vec<Problem> {
    let (mut faults, mut missing) = (Vec::new(), Vec::new());
    for original in &originals.all {
        match book.find(&original.heading, &original.words) {
            Some(phrase) => faults.extend(
                fault(original, &phrase.words)
                    .map(|(cause, fix)| Problem::new(file, book.place_of(phrase), cause, fix)),
            ),
            None => missing.push(&original.words),
        }
    }
    let wanted = BTreeSet::from_iter(originals.all.iter().map(|it| &it.words));
    let stale = book.phrases().into_iter().filter(|it| !wanted.contains(&it.original)).map(|phrase| {
        let cause = format!("the original {} has changed or gone", quoted(&phrase.original));
        Problem::new(file, book.place_of(phrase), cause, "translate what replaces it, and remove this line")
    });
    let lack = missing.first().map(|first| {
        let others =
            if missing.len() > 1 { format!(", nor have {} more", missing.len() - 1) } else { String::new() };
        let cause = format!("{} has no translation{others}", quoted(first));
        Problem::new(file, Place::File, cause, "`double-axel translate` adds a line to fill in for each")
    });
    lack.into_iter().chain(stale).chain(faults).collect()
}

fn fault(original: &Original, words: &str) -> Option<(String, &'static str)> {
    let braced = |text: &str| {
        BTreeSet::from_iter(
            text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0.trim().to_lowercase())),
        )
    };
    if let Some(Room { width, lines }) = original.room.filter(|room| !room.holds(words)) {
        let lines = if lines == 1 { "a line".into() } else { format!("{lines} lines") };
        Some((format!("{} does not fit {lines} of {width} pixels", quoted(words)), "shorten it"))
    } else if braced(words) != braced(&original.words) {
        Some((
            format!("{} differs from its original in the braces", quoted(words)),
            "keep each, such as {jump}, as it is",
        ))
    } else {
        missing_glyphs("this translation", words)
    }
}

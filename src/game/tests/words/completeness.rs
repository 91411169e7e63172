//! Nothing that the game ships is left in English, or is too long for its box.

use super::patterns;
use crate::analysis::check::translation_faults;
use crate::assets::{Location, embedded_names};
use crate::game::devices::Prompts;
use crate::level::{Original, Originals, Pack, Phrasebook, Translations};
use crate::platform::Device;
use crate::store::{Action, Bindings};
use crate::text::{Language, Room};
use crate::view::text::wrap;

#[test]
fn every_key_is_in_every_language() {
    let (english, mut faults) = (patterns(Language::ENGLISH), Vec::new());
    for language in Language::all().skip(1) {
        let own = patterns(language);
        // Keyboards have these in Latin letters everywhere.
        let missing = english.keys().filter(|key| !key.starts_with("key-") && !own.contains_key(*key));
        faults.extend(missing.map(|key| format!("{}: {key} is missing", language.tag())));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// As it is drawn in the language in use: a sign on one page, with the keys of any device.
fn fits(original: &Original, translations: &Translations) -> bool {
    let Room { width, lines } = match (original.room, original.note.as_str()) {
        (Some(room), _) => room,
        (None, "sign") => Room::SIGN,
        // Those of the credits.
        (None, "text object") => Room { width: 240.0, lines: 2 },
        (None, _) => return true,
    };
    let words = translations.under(&original.heading, &original.words);
    [(Device::Keyboard, false), (Device::Gamepad, false), (Device::Gamepad, true)].into_iter().all(
        |(device, has_thumbs)| {
            let prompts = Prompts { bindings: &Bindings::default(), device, has_thumbs };
            let with_key = |words: String, action: &Action| {
                words.replace(&format!("{{{}}}", action.key()), &prompts.of(*action))
            };
            wrap(&Action::ALL.iter().fold(words.into(), with_key), width).len() <= lines
        },
    )
}

#[test]
fn the_campaign_the_lab_and_the_stages_are_translated_whole_and_fit() {
    let maps_in = |folder: &str| {
        let names = embedded_names().into_iter().filter(|it| it.starts_with(folder) && it.ends_with(".tmx"));
        Vec::from_iter(names.map(Location::Embedded))
    };
    let (campaign, lab, stages) = (Pack::campaign(), maps_in("assets/lab/"), maps_in("assets/story/"));
    let mut of_stages = Originals::of_maps(&stages);
    // Their titles are never shown.
    of_stages.all.retain(|it| it.note != "title");
    let mut faults = Vec::new();
    for (neighbour, originals) in [
        (&campaign.file, Originals::of_pack(&campaign)),
        (&lab[0], Originals::of_maps(&lab)),
        (&stages[0], of_stages),
    ] {
        for file in Language::all().skip(1).map(|language| Translations::file(neighbour, language)) {
            let found = Phrasebook::read(&file).map(|book| translation_faults(&file, &book, &originals));
            faults.extend(found.unwrap_or_else(|mistake| vec![mistake]).iter().map(ToString::to_string));
        }
        let translations = Translations::beside(neighbour);
        for language in Language::all() {
            language.take_up();
            let long = originals.all.iter().filter(|it| !fits(it, &translations));
            faults.extend(long.map(|it| format!("{}: {} does not fit", language.tag(), it.words)));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

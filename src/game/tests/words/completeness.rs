//! Nothing that the game ships is left in English.

use super::patterns;
use crate::analysis::check::translation_faults;
use crate::assets::{Location, embedded_names};
use crate::level::{Originals, Pack, Phrasebook, Translations};
use crate::text::Language;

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
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

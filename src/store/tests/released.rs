//! What version 1.0.0 stored.

use super::super::document::Format;
use super::*;
use crate::level::{Identity, KeepsakeIdentity, Medal};
use crate::platform::Control;
use crate::sim::Tuning;
use crate::sim::tuning::KEYS;
use crate::text::Language;

fn opened() -> (Store, Home) {
    let home = Home::released("v2");
    (home.open(), home)
}

fn table(text: &str) -> toml::Table {
    text.parse().unwrap()
}

#[test]
fn every_value_of_its_saves_and_records_is_written_back() {
    let (mut store, _home) = opened();
    assert_eq!(store.notices(), []);
    for (name, written) in [
        ("slot-1", store.slots[0].write()),
        ("slot-2", store.slots[1].write()),
        ("custom", store.custom.write()),
        ("records", store.records.write()),
    ] {
        assert!(table(&written) == table(&fixture(&format!("v2/home/saves/{name}.toml"))), "{name}");
    }
}

#[test]
fn a_finished_game_has_all_its_notes_keepsakes_and_costumes() {
    let ((store, _home), campaign) = (opened(), Pack::campaign());
    let save = &store.slots[0];
    let played = || campaign.levels().filter(|level| save.level(&level.key).finished);
    let found = played().flat_map(|level| save.level(&level.key).found(level.card().unwrap()));
    assert_eq!(
        [played().count(), count_notes(played(), save), found.filter(|is_found| *is_found).count()],
        [72, 192, 16]
    );
    let (fair, on) = (save.level("fair-5"), Edition { content: 0xab98_820d_9d71_f90d, physics: 2 });
    assert_eq!((fair.best(on, false), fair.medal, fair.deathless), (Some(4274), Some(Medal::Bronze), true));
    assert_eq!(
        fair.keepsakes,
        [KeepsakeIdentity { id: Identity::Object(27), name: "A snow globe".into() }].into()
    );
    assert_eq!((Costume::worn_in(save), store.last_played()), (Costume::Kingfisher, Some(0)));
    assert!(Costume::Kingfisher.is_earned(&campaign, save) && save.endings.contains("palace-finale"));
}

#[test]
fn a_game_left_in_a_finale_has_its_scenes_lantern_and_signals() {
    let ((store, _home), campaign) = (opened(), Pack::campaign());
    let (save, on) = (&store.slots[1], Edition { content: 0xcdfc_2fd1_d999_f9d8, physics: 2 });
    assert_eq!([false, true].map(|assisted| save.level("garden-1").best(on, assisted)), [None, Some(1427)]);
    assert!(save.level("garden-7").skipped && save.played_ticks == 2018);
    let first = PackLevel::first_of(&campaign, 0);
    let mut opening = first.chapter().opening.iter().map(|scene| first.scene_key(scene.script()).unwrap());
    assert!(opening.all(|key| save.scenes.contains(&key)), "{:?}", save.scenes);

    let place = PackLevel::to_continue(&campaign, save).unwrap();
    let (level, course) =
        (save.level("garden-finale"), crate::level::Course::load(&place.entry().file).unwrap());
    assert_eq!((level.deaths, level.checkpoint_id), (1, Some(Identity::Object(4))));
    assert_eq!(level.resume_point(place.entry().card().unwrap(), [0.0; 2]), Some([53.0, 49.0]));
    assert_eq!(level.signals.senders(&course), course.stage.wiring.signals["awake"]);
}

#[test]
fn a_packs_progress_is_found_by_its_id() {
    let (store, home) = opened();
    let pack = crate::level::open_for_saves(&home.path("levels/caves.zip"), &home.path("levels")).unwrap();
    let outline = |place: PackLevel| {
        let (level, card) = (store.custom.level(&place.entry().key), place.entry().card().unwrap());
        let count = |has: &mut dyn Iterator<Item = bool>| has.filter(|has| *has).count();
        let things = [count(&mut level.gathered(card)), count(&mut level.found(card))];
        (level.finished, things, level.resume_point(card, [0.0; 2]), place.offers_ending(&store.custom))
    };
    assert_eq!(
        Vec::from_iter(PackLevel::all(&pack).map(outline)),
        [(true, [3, 1], None, false), (false, [1, 0], Some([12.0, 10.0]), false), (true, [1, 0], None, true)]
    );
}

#[test]
fn its_settings_and_a_tuning_from_the_lab_are_read() {
    let (store, home) = opened();
    let settings = &store.settings;
    assert_eq!((settings.language, settings.author.as_deref()), (Language::named("ja"), Some("Zoë")));
    let knobs = [Knob::MusicVolume, Knob::Shake, Knob::HighContrast, Knob::Speed, Knob::LiveSplitRuns];
    assert_eq!(knobs.map(|knob| settings.get(knob)), [40, 1, 1, 80, 2]);
    assert_eq!(settings.bindings.action(Control::Key("LeftShift")), Some(Action::Rewind));

    let tuning = tunings::load(&home.path("tunings/lab-1.toml")).unwrap().on(&Tuning::default());
    let stored = table(&fixture("v2/home/tunings/lab-1.toml"));
    assert_eq!(stored.len(), 29);
    for (name, value) in stored {
        let key = KEYS.iter().find(|key| key.name == name).unwrap();
        assert_eq!((key.get)(&tuning), value.to_string().trim_matches('"'), "{name}");
    }
}

#[test]
fn its_exported_saves_arrive_as_its_own_folder_has_them() {
    let ((sent, original), home) = (opened(), Home::new());
    transfer::import(&fixture("v2/double-axel-saves.json"), &mut home.open()).unwrap();
    let arrived = home.open();
    assert_eq!(*arrived.custom, *sent.custom);
    assert!(arrived.slots.iter().zip(&sent.slots).all(|(arrived, sent)| **arrived == **sent));
    assert!(*arrived.records == *sent.records);
    for best in fs::read_dir(original.path("bests")).unwrap().map(Result::unwrap) {
        let copy = home.path("bests").join(best.file_name());
        assert!(fs::read(&copy).unwrap() == fs::read(best.path()).unwrap(), "{}", copy.display());
    }
}

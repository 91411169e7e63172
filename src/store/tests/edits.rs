//! The first release's saves, on a campaign that has changed since.

use std::sync::Arc;

use super::*;
use crate::assets::Location;
use crate::level::{Card, Identity, Medal, released};

const CHAPTERS: [&str; 5] = ["garden", "cellar", "gearworks", "loft", "belfry"];

/// Each chapter has a finale, `NAME-9`, and `more` chapters follow. Only the list is written.
fn longer_campaign(home: &Home, more: &[&str]) -> Arc<Pack> {
    let chapter = |name: &&str| {
        let levels = [1, 2, 3, 4, 5, 6, 7, 9].map(|number| format!("'{name}-{number}.tmx'")).join(", ");
        format!("[[chapter]]\nlevels = [{levels}]\nencore = '{name}-8.tmx'\nencore_notes = 20\n")
    };
    let chapters = String::from_iter(CHAPTERS.iter().chain(more).map(chapter));
    let list = home.write("campaign/pack.toml", &format!("in_order = true\nending = 'Home'\n{chapters}"));
    Arc::new(Pack::load_campaign(&Location::Disk(list)).unwrap())
}

fn place(pack: &Arc<Pack>, key: &str) -> PackLevel {
    PackLevel::all(pack).find(|place| place.entry().key == key).unwrap()
}

fn keys(pack: &Arc<Pack>, wanted: impl Fn(&PackLevel) -> bool) -> Vec<String> {
    PackLevel::all(pack).filter(wanted).map(|place| place.entry().key.clone()).collect()
}

fn map(objects: &[(&str, Identity, u32)]) -> String {
    let object = |(class, identity, x): &(&str, Identity, u32)| {
        let id = if let Identity::Object(id) = identity { *id } else { 0 };
        format!(r#"<object id="{id}" type="{class}" x="{x}" y="10"><point/></object>"#)
    };
    format!(
        r#"<map orientation="orthogonal" width="99" height="40" tilewidth="1" tileheight="1"><objectgroup>
        <object type="spawn" x="2" y="10"><point/></object>{}</objectgroup></map>"#,
        String::from_iter(objects.iter().map(object))
    )
}

fn card_of(home: &Home, objects: &[(&str, Identity, u32)]) -> Card {
    Card::of(
        &crate::level::load_without_scenery(&Location::Disk(home.write("a.tmx", &map(objects)))).unwrap(),
    )
}

#[test]
fn a_finished_game_stays_finished_when_levels_are_added() {
    let home = Home::released("v1");
    let (pack, mut store) = (longer_campaign(&home, &["sky"]), home.open());
    let save = &store.slots[0];
    assert_eq!(store.slots[1].endings.len(), 0);
    assert_eq!(keys(&pack, |place| place.offers_ending(save)), ["belfry-7"]);
    // The garden's encore had opened, at 15 notes.
    let shut = keys(&pack, |place| place.chapter < CHAPTERS.len() && !place.is_open(save));
    assert_eq!(shut, ["cellar-8", "gearworks-8", "loft-8", "belfry-8"]);
    assert!(!place(&pack, "sky-1").is_open(save));
    assert_eq!(PackLevel::current(&pack, save).entry().key, "belfry-9");

    for key in ["belfry-9", "sky-9"] {
        store.slots[0].change(move |save| save.level_mut(key).finished = true);
        place(&pack, key).pass(&mut store.slots[0]);
    }
    drop(store);
    let (pack, store) = (longer_campaign(&home, &["moon", "sky", "stars"]), home.open());
    assert_eq!(keys(&pack, |place| place.offers_ending(&store.slots[0])), ["belfry-7", "sky-9"]);
    assert!(
        place(&pack, "sky-1").is_open(&store.slots[0]) && !place(&pack, "sky-2").is_open(&store.slots[0])
    );
    let shorter = longer_campaign(&home, &[]);
    assert_eq!(keys(&shorter, |place| place.offers_ending(&store.slots[0])), ["belfry-7", "belfry-9"]);
}

#[test]
fn a_released_save_has_its_finales_open_and_goes_on_to_the_last() {
    let home = Home::released("v1");
    let (pack, store) = (Pack::campaign(), home.open());
    let save = &store.slots[0];
    let shut = keys(&pack, |place| place.chapter < CHAPTERS.len() && !place.is_open(save));
    assert_eq!(shut, ["cellar-8", "gearworks-8", "loft-8", "belfry-8"]);
    assert!(keys(&pack, |place| place.chapter >= CHAPTERS.len() && place.is_open(save)).is_empty());
    assert_eq!(keys(&pack, |place| place.offers_ending(save)), ["belfry-7"]);
    assert_eq!(PackLevel::to_continue(&pack, save).unwrap().entry().key, "belfry-finale");
    assert!(keys(&pack, |place| place.entry().is_finale() && place.is_open(&store.slots[1])).is_empty());
}

#[test]
fn a_chapter_that_was_open_stays_open_when_a_finale_is_put_before_it() {
    let save = "version = 1\n[progress]\ncurrent = 'garden-3'\nlevels.garden-7.skipped = true\n[end]";
    let home = Home::with("saves/slot-1.toml", save);
    let (pack, store) = (longer_campaign(&home, &[]), home.open());
    let open = keys(&pack, |place| place.is_open(&store.slots[0]));
    assert_eq!(open, ["garden-1", "garden-3", "garden-7", "garden-9", "cellar-1"]);
    assert_eq!(keys(&pack, |place| place.offers_ending(&store.slots[0])), [""; 0]);
}

#[test]
fn notes_stay_the_same_notes_and_only_those_that_exist_are_counted() {
    let home = Home::released("v1");
    let [first, second, third] = Card::of(&released::oldest("garden-2").unwrap()).notes[..] else { panic!() };
    let new = Identity::Object(9000);
    let gathered_on = |notes: &[(Identity, u32)]| {
        home.write(
            "campaign/garden-2.tmx",
            &map(&Vec::from_iter(notes.iter().map(|(id, x)| ("note", *id, *x)))),
        );
        let (pack, store) = (longer_campaign(&home, &[]), home.open());
        let count = place(&pack, "garden-8").notes_toward_encore(&store.slots[1]);
        (gathered(pack.levels(), &store.slots[1]), count)
    };
    assert_eq!(
        gathered_on(&[(first, 40), (second, 30), (third, 20), (new, 10)]),
        (vec![false, false, true, true], 2)
    );
    assert_eq!(gathered_on(&[(second, 10), (third, 20)]), (vec![true, false], 1));
}

#[test]
fn notes_with_no_id_of_their_own_are_known_by_their_place() {
    let (home, none, twice) = (Home::new(), Identity::Tile([0, 0]), Identity::Object(5));
    let before =
        card_of(&home, &[("note", none, 20), ("note", twice, 30), ("note", twice, 40), ("note", none, 50)]);
    let level = LevelProgress { notes: [before.notes[0], before.notes[2]].into(), ..Default::default() };
    assert_eq!(Vec::from_iter(level.gathered(&before)), [true, false, true, false]);
    let after = card_of(&home, &[("note", none, 10), ("note", none, 20), ("note", none, 50)]);
    assert_eq!(Vec::from_iter(level.gathered(&after)), [false, true, false]);
}

#[test]
fn a_lantern_is_followed_and_one_that_is_gone_gives_way_to_the_nearest() {
    let home = Home::released("v1");
    let store = home.open();
    let level = store.slots[1].level("garden-2");
    let (hers, other) = (level.checkpoint_id.unwrap(), Identity::Object(9000));
    let resumes = |lanterns: &[(Identity, u32)], spawn: [f32; 2]| {
        let lanterns = Vec::from_iter(lanterns.iter().map(|(id, x)| ("checkpoint", *id, *x)));
        level.resume_point(&card_of(&home, &lanterns), spawn)
    };
    assert_eq!(level.checkpoint, Some([29.0, 37.0]));
    assert_eq!(resumes(&[(other, 29), (hers, 90)], [2.0, 10.0]), Some([90.0, 10.0]));
    assert_eq!(resumes(&[(other, 25), (Identity::Object(9001), 60)], [2.0, 10.0]), Some([25.0, 10.0]));
    assert_eq!((resumes(&[(other, 90)], [2.0, 10.0]), resumes(&[], [2.0, 10.0])), (None, None));
}

#[test]
fn a_medal_stays_earned_when_its_time_is_made_harder() {
    let home = Home::released("v1");
    let mut card = card_of(&home, &[]);
    card.info.medals.gold = Some(1.0);
    assert_eq!(home.open().slots[1].level("garden-1").best_medal(&card), Some(Medal::Gold));
}

/// A level that is redrawn must keep the ids of its notes, or every save loses them.
#[test]
fn the_campaign_has_every_note_that_was_released() {
    for entry in Pack::campaign().levels() {
        for hash in released::hashes(&entry.key) {
            let (version, notes) =
                (released::with_hash(&entry.key, hash).unwrap(), &entry.card().unwrap().notes);
            assert!(Card::of(&version).notes.iter().all(|note| notes.contains(note)), "{}", entry.key);
        }
    }
}

#[test]
fn a_keepsake_stays_found_when_it_is_moved_and_renamed_or_else_given_another_id() {
    let home = Home::new();
    let card = |keepsakes: &[(u32, &str, u32)]| {
        let object = |(id, name, x): &(u32, &str, u32)| {
            format!("<object id='{id}' name='{name}' type='keepsake' x='{x}' y='9'/>")
        };
        let text = map(&[])
            .replace("</objectgroup>", &(String::from_iter(keepsakes.iter().map(object)) + "</objectgroup>"));
        Card::of(&crate::level::load_without_scenery(&Location::Disk(home.write("a.tmx", &text))).unwrap())
    };
    let mut level = LevelProgress::default();
    level.keepsakes.insert(card(&[(5, "Bell", 10), (6, "Boat", 20)]).keepsakes[0].clone());
    let found = |level: &LevelProgress, keepsakes| Vec::from_iter(level.found(&card(keepsakes)));
    assert_eq!(found(&level, &[(6, "Boat", 20), (5, "Handbell", 30)]), [false, true]);
    assert_eq!(found(&level, &[(7, "Bell", 10), (6, "Boat", 20)]), [true, false]);
    assert_eq!(found(&level, &[(7, "Bell", 10), (5, "Bell", 20)]), [false, true]);
    assert_eq!(found(&level, &[(7, "Handbell", 10)]), [false]);
    level.pin_to(&card(&[(5, "Handbell", 10)]));
    assert_eq!(found(&level, &[(7, "Handbell", 10)]), [true]);
}

//! The releases' records, on maps that have changed since.

mod bests;
mod packs;

use std::fs;
use std::sync::Arc;

use super::*;
use crate::assets::Location;
use crate::level::{self, Course, Identity, Pack, released};
use crate::replay::{Playback, Replay, builtin_level};
use crate::sim::{Changes, Class, Item, Outline, Point, Tuning};
use crate::store::tests::{Home, RELEASES, fixture, next_notices};
use crate::store::{Edition, PackLevel, Record, Segment, Store};

const HALL: &str = "levels/hall.tmx";
const HALL_IN_SAVE: &str = "./hall.tmx";
const HALL_KEY: &str = "level-68a7b62cfb162508-p1-standard";
const HALL_TICKS: u32 = 173;
/// Of the edits that the tests make to the hall.
const NOTE_MOVED: [&str; 2] = [r#"x="40" y="16""#, r#"x="180" y="16""#];
const LANTERN_MOVED: [&str; 2] = [r#"x="160" y="80""#, r#"x="60" y="80""#];
const EXIT_MOVED: [&str; 2] = [r#"x="224""#, r#"x="232""#];

fn standard() -> Conditions {
    Conditions::unassisted(Changes::default())
}

/// Writes the hall with `edits`, and opens the list that it is in.
fn open_hall(home: &Home, edits: &[[&str; 2]], store: &mut Store) -> Arc<Course> {
    let map = edits.iter().fold(fixture(&format!("v1/home/{HALL}")), |map, [from, to]| map.replace(from, to));
    let path = home.write(HALL, &map);
    update_chapter(&level::open_for_saves(&path, &home.path("levels")).unwrap(), 0, 0, store);
    Arc::new(Course::load(&Location::Disk(path)).unwrap())
}

/// The best and the earlier best: of the records, and then of the save.
fn hall_bests(course: &Course, store: &Store) -> [Option<u32>; 4] {
    let (plan, level) = (RunPlan::of_level(course), store.custom.level(HALL_IN_SAVE));
    [
        plan.record(&standard(), &store.records).best_ticks(),
        plan.earlier_record(&standard(), &store.records).and_then(|(_, record)| record.best_ticks()),
        level.best(plan.edition(), false),
        level.earlier_best(plan.edition(), false),
    ]
}

const HOLDS: [Option<u32>; 4] = [Some(HALL_TICKS), None, Some(HALL_TICKS), None];
const IS_EARLIER: [Option<u32>; 4] = [None, Some(HALL_TICKS), None, Some(HALL_TICKS)];

#[test]
fn a_best_that_gives_the_same_run_is_carried_whole_with_its_replay() {
    let home = Home::released("v1");
    let mut store = home.open();
    let (old, course) = (store.records[HALL_KEY].clone(), open_hall(&home, &[], &mut store));
    drop(store);
    let (store, key) = (home.open(), RunPlan::of_level(&course).key(&standard()));
    assert_eq!(hall_bests(&course, &store), HOLDS);
    let path = home.path(HALL).canonicalize().unwrap().display().to_string();
    let old = Record { levels: [HALL_IN_SAVE.into(), path].into(), ..old };
    assert_eq!(store.records[&key], old);
    assert_eq!(
        store.records[HALL_KEY],
        Record { carried_to: Some(Edition::today(course.stage.hash)), ..old }
    );

    let replay = Replay::load(&Location::Disk(store.folders.best_replay(&key))).unwrap();
    let verdict = Playback::new(&replay, &course.stage, &Tuning::default()).verdict();
    assert_eq!(
        (verdict.ticks, verdict.warning(), replay.header.rules()),
        (HALL_TICKS, None, course.stage.rules)
    );
    assert!(store.folders.best_replay(HALL_KEY).exists());
}

#[test]
fn carrying_again_or_in_two_copies_changes_nothing() {
    let [alone, shared] = [1, 2].map(|copies| {
        let home = Home::released("v1");
        let mut stores = Vec::from_iter((0..copies).map(|_| home.open()));
        stores.iter_mut().for_each(|store| _ = open_hall(&home, &[NOTE_MOVED], store));
        drop(stores);
        let files = ["saves/records.toml", "saves/custom.toml"].map(|name| {
            fs::read_to_string(home.path(name)).unwrap().replace(home.0.path().to_str().unwrap(), "")
        });
        ["records", "custom"]
            .iter()
            .for_each(|name| fs::remove_file(home.path(&format!("saves/{name}.backup"))).unwrap());
        open_hall(&home, &[NOTE_MOVED], &mut home.open());
        assert!(!home.path("saves/records.backup").exists() && !home.path("saves/custom.backup").exists());
        files
    });
    assert_eq!(alone, shared);
}

#[test]
fn a_best_follows_a_map_through_edits_and_back() {
    let home = Home::released("v1");
    let retitled = [
        "<objectgroup",
        r#"<properties><property name="title" value="Great Hall"/></properties><objectgroup"#,
    ];
    for (edits, expected) in [
        (&[EXIT_MOVED][..], IS_EARLIER),
        (&[NOTE_MOVED], HOLDS),
        (&[NOTE_MOVED, LANTERN_MOVED, retitled], HOLDS),
        (&[EXIT_MOVED, retitled], IS_EARLIER),
        (&[NOTE_MOVED], HOLDS),
        (&[], HOLDS),
    ] {
        let mut store = home.open();
        let course = open_hall(&home, edits, &mut store);
        assert_eq!(hall_bests(&course, &store), expected, "{edits:?}");
        let listed = store.records.values().filter(|record| record.has_best_of_its_own());
        assert_eq!(listed.filter(|record| record.best_ticks() == Some(HALL_TICKS)).count(), 1, "{edits:?}");
    }
}

#[test]
fn only_the_golds_whose_ends_have_not_moved_are_carried() {
    let home = Home::released("v1");
    let mut store = home.open();
    store.records.change(|records| {
        records.get_mut(HALL_KEY).unwrap().golds.iter_mut().for_each(|gold| gold.ticks = 1)
    });
    let course = open_hall(&home, &[LANTERN_MOVED], &mut store);
    let record = RunPlan::of_level(&course).record(&standard(), &store.records);
    // The lantern that has stayed is now the second.
    assert_eq!(record.best_at(2), store.records[HALL_KEY].best_at(1));
    assert_eq!(
        Vec::from_iter(record.golds.iter().filter(|gold| gold.ticks == 1)),
        [&Segment { from: 0, to: 2, ticks: 1 }]
    );
    assert_eq!(record.gold(2, 3), record.best_at(2).map(|ticks| HALL_TICKS - ticks));
}

#[test]
fn a_best_with_no_sound_replay_is_an_earlier_best() {
    for replay in [None, Some("not a replay"), Some("20,R")] {
        let (home, name) = (Home::released("v1"), format!("bests/{HALL_KEY}.replay"));
        fs::remove_file(home.path(&name)).unwrap();
        replay.map(|text| home.write(&name, text));
        let mut store = home.open();
        let course = open_hall(&home, &[], &mut store);
        assert_eq!(hall_bests(&course, &store), IS_EARLIER);
    }
}

#[test]
fn a_custom_maps_notes_and_lantern_are_those_of_the_map_as_first_found() {
    let home = Home::released("v1");
    open_hall(&home, &[], &mut home.open());
    let mut store = home.open();
    let card =
        level::Card::of(&open_hall(&home, &[NOTE_MOVED, [r#"x="96""#, r#"x="216""#]], &mut store).level);
    let level = store.custom.level(HALL_IN_SAVE);
    assert_eq!(
        (&level.notes, Vec::from_iter(level.gathered(&card))),
        (&[Identity::Object(7)].into(), vec![true, false, false])
    );
    assert_eq!(level.resume_point(&card, [2.0, 10.0]), Some([27.0, 10.0]));
}

#[test]
fn a_built_in_levels_records_are_carried_for_each_tuning_and_each_save() {
    let (home, file) = (Home::released("v1"), builtin_level("garden-1").unwrap());
    let mut edited = released::oldest("garden-1").unwrap();
    edited.blueprint.items.push(Item::new(Class::Note, Outline::Point(Point::from_tiles(1.0, 1.0))));
    let (course, mut store) = (Arc::new(Course::new(&file, edited)), home.open());
    let place = PackLevel { pack: Pack::campaign(), chapter: 0, level: 0 };
    (0..2).for_each(|slot| update_level(&place, &course, slot, &mut store));

    let plan = RunPlan::of_level(&course);
    let invincible = Conditions {
        tuning: Some(Changes::between(&Tuning::default(), &Tuning { invincible: true, ..Tuning::default() })),
        assisted: true,
        category: Category::Any,
    };
    for conditions in [standard(), invincible] {
        assert_eq!(plan.record(&conditions, &store.records).best_ticks(), Some(1476));
        let replay = best_replay(&plan.key(&conditions), &store).unwrap();
        assert_eq!(replay.header.assists.is_empty(), !conditions.assisted);
    }
    let bests = |slot: usize| {
        [false, true].map(|assisted| store.slots[slot].level("garden-1").best(plan.edition(), assisted))
    };
    assert_eq!([bests(0), bests(1)], [[Some(1714), None], [Some(1476); 2]]);
}

#[test]
fn chapter_and_game_records_are_earlier_bests() {
    let store = Home::released("v1").open();
    let place = PackLevel { pack: Pack::campaign(), chapter: 1, level: 0 };
    let earlier = [Scope::Chapter, Scope::Game].map(|scope| {
        let plan = RunPlan::of_cards(scope, &place).unwrap();
        plan.earlier_record(&standard(), &store.records).unwrap().1.best_ticks()
    });
    assert_eq!(earlier, [Some(14_324), Some(66_332)]);
}

#[test]
fn each_replay_in_a_releases_bests_is_its_records_run() {
    for home in RELEASES.map(Home::released) {
        let store = home.open();
        for file in fs::read_dir(home.path("bests")).unwrap().map(|it| it.unwrap().path()) {
            let key = file.file_stem().unwrap().to_str().unwrap();
            assert!(best_run(key, &store).is_some(), "{key}");
        }
    }
}

#[test]
fn records_on_skates_and_with_assists_are_found_by_their_conditions() {
    let home = Home::released("v2");
    let (mut store, file) = (home.open(), builtin_level("garden-1").unwrap());
    let course = Arc::new(Course::new(&file, released::oldest("garden-1").unwrap()));
    carry_records(&course, &mut store);
    let (plan, mut assists) = (RunPlan::of_level(&course), Changes::default());
    assists.add_list("coyote_ticks=12, buffer_ticks=12, air_jumps=2, invincible=true").unwrap();
    let assisted = Conditions { assisted: true, ..Conditions::unassisted(assists) };
    let all =
        [Category::Any, Category::AllNotes, Category::Skates].map(|it| plan.in_category(it, standard()));
    let bests = all.iter().chain([&assisted]).map(|it| plan.record(it, &store.records).best_ticks().unwrap());
    assert_eq!(Vec::from_iter(bests), [1476, 1714, 823, 1427]);
}

//! Whose progress is whose, among packs and maps of one name.

use super::*;

/// Writes a pack of the hall, and opens it.
fn pack_at(home: &Home, folder: &str, head: &str, edits: &[[&str; 2]]) -> Arc<Pack> {
    let map = edits.iter().fold(fixture(&format!("v1/home/{HALL}")), |map, [from, to]| map.replace(from, to));
    home.write(&format!("{folder}/hall.tmx"), &map);
    let list = home.write(&format!("{folder}/pack.toml"), &format!("{head}\nlevels = ['hall.tmx']"));
    level::open_for_saves(&list, &home.path("levels")).unwrap()
}

/// Opens its list. Gives whether the save has it finished, and whether the save or the records have a time for it.
fn shown(pack: &Arc<Pack>, home: &Home) -> [bool; 3] {
    let mut store = home.open();
    update_chapter(pack, 0, 0, &mut store);
    let entry = pack.levels().next().unwrap();
    let (level, plan) = (store.custom.level(&entry.key), RunPlan::of_card(entry, entry.card().unwrap()));
    let has_record = plan.record(&standard(), &store.records).best_ticks().is_some()
        || plan.earlier_record(&standard(), &store.records).is_some();
    [level.finished && !level.notes.is_empty(), !level.times.is_empty(), has_record]
}

/// The first release's save, in which the hall was played in a pack whose folder was `caves`.
fn released_home() -> Home {
    let home = Home::released("v1");
    fs::remove_file(home.path(HALL)).unwrap();
    home.write("saves/custom.toml", &fixture("v1/home/saves/custom.toml").replace(HALL, "caves/hall"));
    home
}

#[test]
fn an_old_save_goes_to_the_pack_that_was_played_whichever_is_opened_first() {
    for is_other_first in [true, false] {
        let home = released_home();
        let played = pack_at(&home, "levels/b/caves", "", &[]);
        let other = pack_at(&home, "levels/a/caves", "", &[NOTE_MOVED]);
        if is_other_first {
            assert_eq!(shown(&other, &home), [false; 3]);
        }
        assert_eq!([shown(&played, &home), shown(&other, &home)], [[true; 3], [false; 3]]);
    }
}

#[test]
fn a_pack_from_elsewhere_cannot_take_an_old_save_from_its_owner() {
    let home = released_home();
    shown(&pack_at(&home, "a/caves", "", &[NOTE_MOVED]), &home);
    assert_eq!(shown(&pack_at(&home, "b/caves", "", &[]), &home), [true; 3]);
    assert_eq!(shown(&pack_at(&home, "c/caves", "", &[EXIT_MOVED]), &home), [false; 3]);
}

#[test]
fn progress_follows_a_pack_that_is_moved_given_an_id_renamed_and_edited() {
    let home = released_home();
    for (folder, head, edits) in [
        ("levels/caves", "", &[][..]),
        ("elsewhere/caves", "", &[]),
        ("elsewhere/caves", "id = 'deep'", &[]),
        ("levels/caves 2", "id = 'deep'", &[EXIT_MOVED]),
    ] {
        assert_eq!(shown(&pack_at(&home, folder, head, edits), &home), [true; 3], "{folder} {head}");
        assert_eq!(home.open().custom.levels.len(), 1);
        fs::remove_dir_all(home.path(folder)).unwrap();
    }
}

#[test]
fn lone_maps_of_one_name_have_keys_of_their_own() {
    let home = Home::new();
    let keys = ["levels/a.tmx", "levels/levels/a.tmx", "other/levels/a.tmx"].map(|name| {
        let pack = level::open_for_saves(&home.write(name, ""), &home.path("levels")).unwrap();
        pack.levels().next().unwrap().key.clone()
    });
    assert_eq!(keys[..2], ["./a.tmx", "./levels/a.tmx"]);
    assert!(keys[2].ends_with("/other/levels/a.tmx"));
}

#[test]
fn a_packs_warnings_are_told_once_and_a_shared_id_is_one() {
    let home = Home::new();
    pack_at(&home, "levels/a", "id = 'x'", &[]);
    pack_at(&home, "levels/b", "id = 'x'\nauther = 'me'", &[]);
    let (packs, mut store) = (level::custom_levels(&home.path("levels")), home.open());
    packs.iter().chain(&packs).flatten().for_each(|pack| store.warn_of(pack));
    let [key, id] = &Vec::from_iter(store.notices().iter().map(ToString::to_string))[..] else { panic!() };
    assert!(key.contains("line 2") && id.contains("share their saves"), "{key} {id}");
}

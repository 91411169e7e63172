use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::super::document::{Document, Format};
use super::*;
use crate::level::{Card, Medal, released};

const SLOT: &str = "saves/slot-1.toml";
const OLD_SAVE: &str = "v1/saves/slot-1.toml";

fn die(store: &mut Store, level: &'static str) {
    store.slots[0].change(move |save| save.level_mut(level).deaths += 1);
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut store = Home::with(SLOT, fixture(OLD_SAVE)).open();
    assert_eq!(store.notices(), []);
    let save = &store.slots[0];
    let (first, on) = (save.level("garden-1"), Edition { content: 0x9004_b055_dba2_1c8e, physics: 1 });
    let released = Card::of(&released::oldest("garden-1").unwrap());
    assert_eq!(Vec::from_iter(first.gathered(&released)), [true, false, true]);
    assert_eq!((first.finished, first.deaths, first.medal), (true, 4, Some(Medal::Gold)));
    assert_eq!([false, true].map(|assisted| first.best(on, assisted)), [Some(1410), Some(1290)]);
    assert!(save.level("garden-2").skipped && save.opened == ["garden-3".into()].into());
    assert_eq!((save.current.as_deref(), save.played_ticks), (Some("garden-3"), 9120));
    assert_eq!(save.level("garden-3").checkpoint, Some([43.0, 22.0]));
    assert_eq!(Progress::read(&save.write()).unwrap().0, **save);
}

#[test]
fn opening_writes_nothing() {
    let home = Home::new();
    drop(home.open());
    assert_eq!(fs::read_dir(&home.0).unwrap().count(), 0);
}

#[test]
fn a_save_cut_short_anywhere_is_known_to_be_damaged() {
    for text in [fixture(OLD_SAVE), Progress::read(&fixture(OLD_SAVE)).unwrap().0.write()] {
        assert!((0..text.trim_end().len()).all(|length| Progress::read(&text[..length]).is_err()));
    }
}

#[test]
fn a_damaged_save_is_set_aside_untouched_and_the_last_good_copy_is_used() {
    let home = Home::new();
    die(&mut home.open(), "a");
    for (number, damage) in [(1, &b"version = 1\n\xff\0\0"[..]), (2, b"")] {
        fs::write(home.path(SLOT), damage).unwrap();
        let mut store = home.open();
        assert!(
            next_notices(&mut store)
                .contains(&format!("kept as slot-1.damaged-{number}. The last good copy"))
        );
        assert_eq!(store.slots[0].level("a").deaths, 1);
        assert_eq!(fs::read(home.path(&format!("saves/slot-1.damaged-{number}"))).unwrap(), damage);
    }
    assert_eq!(home.open().notices(), []);
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let text = "version = 3\nsomething that is not TOML";
    let home = Home::with(SLOT, text);
    let mut store = home.open();
    assert!(next_notices(&mut store).contains("newer version"));
    die(&mut store, "a");
    drop(store);
    assert_eq!(fs::read_to_string(home.path(SLOT)).unwrap(), text);
}

#[test]
fn a_failed_write_is_told_and_made_up_for_later() {
    let home = Home::new();
    let mut store = home.open();
    fs::write(home.path("saves"), "a file where the folder should be").unwrap();
    die(&mut store, "a");
    assert!(next_notices(&mut store).contains("slot-1.toml could not be written"));
    assert_eq!(store.slots[0].level("a").deaths, 1);
    fs::remove_file(home.path("saves")).unwrap();
    die(&mut store, "a");
    drop(store);
    assert_eq!(home.open().slots[0].level("a").deaths, 2);
}

#[test]
fn a_failed_write_is_tried_again_with_no_further_change() {
    let home = Home::new();
    let mut store = home.open();
    fs::write(home.path("saves"), "a file where the folder should be").unwrap();
    die(&mut store, "a");
    next_notices(&mut store);
    fs::remove_file(home.path("saves")).unwrap();
    assert!((0..30_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        assert_eq!(store.notices(), []);
        home.path(SLOT).exists()
    }));
    assert_eq!(home.open().slots[0].level("a").deaths, 1);
}

#[test]
fn two_copies_keep_each_others_progress() {
    let home = Home::new();
    let mut copies = [home.open(), home.open()];
    for _ in 0..50 {
        for (copy, own) in copies.iter_mut().zip(["a", "b"]) {
            die(copy, own);
            die(copy, "both");
            std::thread::yield_now();
        }
    }
    drop(copies);
    assert_eq!(["a", "b", "both"].map(|level| home.open().slots[0].level(level).deaths), [50, 50, 100]);
}

/// Runs itself as the writer, in a process of its own.
#[test]
fn a_writer_killed_at_any_moment_leaves_a_whole_save() {
    const LEVELS: usize = 40;
    let round =
        |save: &mut Progress| (0..LEVELS).for_each(|level| save.level_mut(&level.to_string()).deaths += 1);
    if let Some(path) = std::env::var_os("SAVE_TO_WRITE") {
        loop {
            Document(PathBuf::from(&path)).update(round, &mut Vec::new()).unwrap();
            println!("written");
        }
    }
    let (home, mut random, mut rounds) = (Home::new(), fastrand::Rng::with_seed(5), 0);
    for _ in 0..200 {
        let mut writer = Command::new(std::env::current_exe().unwrap())
            .args(["a_writer_killed_at_any_moment", "--nocapture"])
            .env("SAVE_TO_WRITE", home.path(SLOT))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        assert!(
            BufReader::new(writer.stdout.as_mut().unwrap())
                .lines()
                .any(|line| line.unwrap().ends_with("written"))
        );
        std::thread::sleep(std::time::Duration::from_micros(random.u64(..8000)));
        writer.kill().and_then(|()| writer.wait()).unwrap();

        let mut store = home.open();
        assert_eq!(store.notices(), []);
        let deaths: Vec<u32> = store.slots[0].levels.values().map(|level| level.deaths).collect();
        assert!(deaths[0] > rounds && deaths == [deaths[0]; LEVELS]);
        rounds = deaths[0];
    }
}

#[test]
fn a_save_that_lacks_a_keepsake_does_not_include_one_that_has_it() {
    let whole = Progress::read(&fixture("v2/home/saves/custom.toml")).unwrap().0;
    let mut lacking = whole.clone();
    lacking.levels.values_mut().for_each(|level| level.keepsakes.clear());
    assert!(whole.includes(&lacking) && !lacking.includes(&whole));
    lacking.add(&whole);
    assert_eq!(lacking, whole);
}

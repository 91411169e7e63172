//! A record and its replay, when writes fail or are cut short.

use super::*;
use crate::replay::Attempt;
use crate::sim::Input;

/// Finishes the hall after standing for `idle` ticks. Gives the record's key and the time.
fn finish(course: &Arc<Course>, idle: usize, store: &mut Store) -> (String, u32) {
    let mut attempt = Attempt::new(course.clone(), Tuning::default());
    let mut watch = Stopwatch::new(RunPlan::of_level(course), standard(), &store.records);
    while !attempt.state.is_finished() {
        attempt.tick(if attempt.inputs().len() < idle { Input::NONE } else { Input::RIGHT });
        watch.tick(&attempt, &mut store.records);
    }
    watch.finish(&Take::of(&attempt), store);
    (watch.key(), watch.ticks)
}

fn with_slow_best() -> (Home, Arc<Course>, String, u32) {
    let home = Home::new();
    let course = open_hall(&home, &[], &mut home.open());
    let (key, ticks) = finish(&course, 50, &mut home.open());
    (home, course, key, ticks)
}

/// Of the record, and of the file at its replay's path.
fn ticks_on_disk(home: &Home, key: &str) -> [u32; 2] {
    let replay = Replay::load(&Location::Disk(home.open().folders.best_replay(key))).unwrap();
    [home.open().records[key].best_ticks().unwrap(), replay.inputs.len() as u32]
}

#[test]
fn a_best_that_could_not_be_written_is_written_whole_once_it_can_be() {
    let key = with_slow_best().2;
    for blocked in [format!("bests/{key}.replay.new"), "saves/records.lock".into()] {
        let (home, course, _, slow) = with_slow_best();
        let _ = fs::remove_file(home.path(&blocked));
        fs::create_dir(home.path(&blocked)).unwrap();
        let mut store = home.open();
        let quick = finish(&course, 0, &mut store).1;
        assert!(next_notices(&mut store).contains("Not saved"));
        assert_eq!(best_replay(&key, &store).unwrap().inputs.len() as u32, quick);
        let meanwhile = home.open();
        let offered = best_replay(&key, &meanwhile).map(|replay| replay.inputs.len() as u32);
        assert_eq!(offered, meanwhile.records[&key].best_ticks().filter(|ticks| *ticks == slow));

        fs::remove_dir(home.path(&blocked)).unwrap();
        drop(store);
        assert_eq!(ticks_on_disk(&home, &key), [quick; 2]);
    }
}

#[test]
fn a_game_killed_between_the_writes_still_has_the_records_own_run() {
    for is_record_written in [false, true] {
        let (home, course, key, slow) = with_slow_best();
        let (replay, records) = (home.path(&format!("bests/{key}.replay")), home.path("saves/records.toml"));
        let [old_replay, old_records] = [&replay, &records].map(|path| fs::read(path).unwrap());
        let quick = finish(&course, 0, &mut home.open()).1;
        fs::rename(&replay, replay.with_added_extension("new")).unwrap();
        fs::write(&replay, old_replay).unwrap();
        if !is_record_written {
            fs::write(&records, old_records).unwrap();
        }
        let ticks = if is_record_written { quick } else { slow };
        assert_eq!(best_replay(&key, &home.open()).unwrap().inputs.len() as u32, ticks);
        assert_eq!(ticks_on_disk(&home, &key), [ticks; 2]);
    }
}

#[test]
fn of_two_copies_the_quicker_has_both_the_record_and_the_replay() {
    for idle in [[0, 20], [20, 0]] {
        let (home, course, key, slow) = with_slow_best();
        let mut copies = [home.open(), home.open()];
        copies.iter_mut().zip(idle).for_each(|(store, idle)| _ = finish(&course, idle, store));
        drop(copies);
        assert_eq!(ticks_on_disk(&home, &key), [slow - 50; 2]);
    }
}

#[test]
fn a_quicker_replay_outlives_the_loss_of_its_record() {
    let (home, course, key, ticks) = with_slow_best();
    fs::remove_dir_all(home.path("saves")).unwrap();
    let slower = finish(&course, 60, &mut home.open()).1;
    assert_eq!(ticks_on_disk(&home, &key), [slower; 2]);
    assert!(home.path(&format!("bests/{key}.{ticks}-ticks.replay")).exists());
}

use std::fs;

use super::*;
use crate::replay::Playback;
use crate::sim::objects::checkpoint::ORDER;
use crate::store::Record;
use crate::timing::{Category, Conditions, RunPlan, Stopwatch};

impl Player {
    fn record(&self, part_of_key: &str) -> Option<Record> {
        let mut records = self.game.store.records.iter();
        records.find(|(key, _)| key.contains(part_of_key)).map(|(_, record)| record.clone())
    }

    fn level_watch(&self) -> &Stopwatch {
        self.game.timing.level.as_ref().unwrap()
    }

    pub fn ghosts(&mut self) -> Vec<State> {
        self.session_mut().ghosts.states()
    }

    pub fn start_chapter_run(&mut self) -> &mut Self {
        self.tap("Escape").choose("Leave").wait(30);
        self.start_run("Time this chapter", "Any")
    }

    /// Restarts, so that the route is played from tick 1.
    fn run_route(&mut self, extension: &str) -> u32 {
        self.game.menu.close_all();
        self.restart().finish_level(extension).state().tick
    }
}

fn garden() -> Course {
    Course::load(&builtin_level("garden-1").unwrap()).unwrap()
}

#[test]
fn a_better_run_is_ahead_sets_golds_and_is_kept_as_a_replay() {
    let mut player = Player::visiting(None);
    let slow = player.turn_on(Knob::Timer).run_route("notes.replay");
    let quick = player.run_route("replay");
    let last = *player.level_watch().laps.last().unwrap();
    assert_eq!(last.behind, Some(i64::from(quick) - i64::from(slow)));
    assert!(quick < slow && player.level_watch().laps.iter().any(|lap| lap.is_gold));
    let text = player.page_text();
    assert!(text.contains("A new best!") && text.contains("Sum of best"), "{text}");

    player.run_route("notes.replay");
    let file = player.game.store.folders.best_replay(&player.level_watch().key());
    let mut player = player.quit_and_return();
    let replay = Replay::load(&Location::Disk(file)).unwrap();
    let verdict = Playback::as_recorded(&replay, &garden().stage).verdict();
    assert_eq!((verdict.finished, verdict.ticks, verdict.warning()), (true, quick, None));
    let record = player.record("level").unwrap();
    assert_eq!((record.best_ticks(), record.attempts), (Some(quick), 3));
    assert!(record.sum_of_best().unwrap() <= quick);

    player.choose("Options").choose("Speedrun").choose("Export splits");
    let file = fs::read_dir(player.home.path().join("splits")).unwrap().next().unwrap().unwrap();
    assert_eq!(fs::read_to_string(file.path()).unwrap(), crate::export::lss(&record));
}

#[test]
fn a_stop_splits_once_and_one_passed_by_makes_another_segment() {
    let (mut player, course) = (Player::at_title(), Arc::new(garden()));
    let (records, attempt) =
        (&mut player.game.store.records, crate::replay::Attempt::new(course.clone(), Tuning::default()));
    let conditions = Conditions::unassisted(Changes::default());
    let exit = crate::timing::checkpoints(&course).len() + 1;
    let mut run = |legs: &[(usize, u32)]| {
        let mut watch = Stopwatch::new(RunPlan::of_level(&course), conditions.clone(), records);
        for (stop, ticks) in legs {
            (0..*ticks).for_each(|_| watch.tick(&attempt, records));
            watch.split(*stop, records);
        }
        watch.laps.iter().map(|lap| (lap.split.ticks, lap.behind, lap.is_gold)).collect::<Vec<_>>()
    };
    assert_eq!(run(&[(1, 10), (2, 10), (1, 5), (exit, 5)]).len(), 3);
    assert_eq!(run(&[(2, 15), (exit, 20)]), [(15, Some(-5), false), (35, Some(5), false)]);
    assert_eq!(run(&[(1, 9)]), [(9, Some(-1), true)]);
    let record = player.record("level").unwrap();
    assert_eq!((record.best_ticks(), record.sum_of_best()), (Some(30), Some(25)));
}

#[test]
fn content_tuning_category_and_assists_each_have_their_own_record() {
    let plans = ["garden-1", "garden-2"]
        .map(|name| RunPlan::of_level(&Course::load(&builtin_level(name).unwrap()).unwrap()));
    let mut keys = std::collections::BTreeSet::new();
    let changed = Changes::between(&Tuning::default(), &Tuning { air_jumps: 3, ..Tuning::default() });
    for tuning in [None, Some(Changes::default()), Some(changed)] {
        for category in [Category::Any, Category::AllNotes, Category::Deathless] {
            for conditions in
                [false, true].map(|assisted| Conditions { tuning: tuning.clone(), assisted, category })
            {
                keys.extend(plans.iter().map(|plan| plan.key(&conditions)));
            }
        }
    }
    assert_eq!(keys.len(), 36);
    assert!(keys.iter().all(|key| crate::store::RecordKey::parse(key).unwrap().to_string() == *key));
}

#[test]
fn watching_and_untimed_attempts_set_nothing() {
    let mut watcher = Player::visiting(Some(stored_route("garden-1.replay").inputs));
    assert!(watcher.wait(3000).state().is_finished() && watcher.record("").is_none());
    let mut player = Player::visiting(None);
    player.session_mut().attempt.is_timed = false;
    assert!(player.finish_level("replay").record("").is_none() && !player.home.path().join("bests").exists());
}

#[test]
fn a_run_whose_tuning_changed_has_a_record_apart_and_no_replay() {
    let mut player = Player::in_new_game();
    player.turn_on(Knob::Invincible).finish_level("replay");
    assert!(player.record("mixed-assisted").is_some() && player.record("standard").is_none());
    assert!(!player.home.path().join("bests").exists());
}

#[test]
fn ghosts_keep_pace_and_change_nothing() {
    let mut player = Player::visiting(None);
    player.run_route("replay");
    let alone = player.state().clone();
    assert_eq!(player.choose("Play again").wait(5).ghosts(), []);

    let [good, bad] = ["good.replay", "bad.replay"].map(|name| player.home.path().join(name));
    fs::write(&good, "20,R\n10,R,J").and_then(|()| fs::write(&bad, "20,Q")).unwrap();
    player.turn_on(Knob::Ghost).send([good, bad].map(DeviceEvent::Dropped));
    assert!(player.game.feedback.message().unwrap().contains("bad.replay: line 1"));
    assert_eq!(player.wait(10).ghosts().iter().map(|ghost| ghost.tick).collect::<Vec<_>>(), [15, 15]);
    player.run_route("replay");
    assert_eq!((player.ghosts()[0].clone(), player.state()), (alone.clone(), &alone));
}

#[test]
fn the_best_is_raced_in_practice_too() {
    let mut player = Player::in_new_game();
    player.turn_on(Knob::Ghost).run_route("replay");
    player.wait(50).choose("Play again").tap("Escape").choose("Practise").wait(5);
    assert_eq!(player.ghosts().len(), 1);
}

#[test]
fn a_slower_run_leaves_the_replay_that_another_copy_wrote() {
    let mut player = Player::visiting(None);
    let file = player.game.store.folders.best_replay(&player.level_watch().key());
    let mut other = Player::visiting(None);
    other.game.store = Store::open(player.game.store.folders.clone());
    other.run_route("replay");
    drop(other);
    player.run_route("notes.replay");
    let _home = player.quit_and_return();
    assert_eq!(Replay::load(&Location::Disk(file)).unwrap().inputs, stored_route("garden-1.replay").inputs);
}

#[test]
fn the_campaigns_lanterns_are_numbered_in_the_order_of_play() {
    for level in crate::level::Pack::campaign().levels() {
        let course = Course::load(&level.file).unwrap();
        // Lanterns with no order may be met in any.
        if course.level.blueprint.items.iter().all(|item| item.settings.number(&ORDER) == 0.0) {
            continue;
        }
        let route = stored_route(&format!("{}.replay", level.key));
        let mut playback = Playback::as_recorded(&route, &course.stage);
        let (stops, mut met) = (crate::timing::checkpoints(&course), Vec::new());
        while playback.advance().is_some() {
            let stop = stops.iter().position(|id| Some(*id) == playback.state.scene.checkpoint);
            met.extend(stop.filter(|stop| !met.contains(stop)));
        }
        assert!(met.len() > 1 && met.is_sorted(), "{}: {met:?}", level.key);
    }
}

#[test]
fn a_chapter_run_takes_no_short_cut_from_a_saved_lantern() {
    let mut player = Player::in_new_game();
    player.reach_lantern().start_chapter_run();
    assert_eq!(player.state().scene.checkpoint, None);
}

#[test]
fn leaving_skipping_or_losing_the_time_ends_a_chapter_run() {
    let ways: [fn(&mut Player); 3] = [
        |player| _ = player.tap("Escape").choose("Leave").wait(30),
        |player| _ = player.tap("Escape").choose("Assists").choose("Skip this level").until_playing(),
        |player| player.session_mut().attempt.is_timed = false,
    ];
    for way in ways {
        let mut player = Player::in_new_game();
        assert!(player.start_chapter_run().wait(5).game.timing.marathon.is_some());
        way(&mut player);
        assert!(player.wait(1).game.timing.marathon.is_none());
    }
}

#[test]
fn a_best_replay_is_left_alone_while_the_records_cannot_be_read() {
    let mut player = Player::in_room("", |_, home| {
        fs::create_dir(home.path().join("saves")).unwrap();
        fs::write(home.path().join("saves/records.toml"), "version = 99").unwrap();
    });
    assert!(player.hold("Right", 300).level_watch().is_finished());
    assert!(!player.quit_and_return().home.path().join("bests").exists());
}

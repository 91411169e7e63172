//! Chapter and game runs, on a pack of three small rooms.

use std::fs;

use super::*;
use crate::menu::Choice;
use crate::replay::{MadeBy, Playback, WholeRun, find_level};
use crate::store::Record;
use crate::text::{Icon, clock_time};
use crate::timing::{Marathon, best_run};

const GAME: &str = "Time the whole game";
const LIST: &str = "title = 'Rooms'\n[[chapter]]\ntitle = 'One'\nlevels = ['a.tmx']\n\
                    [[chapter]]\ntitle = 'Two'\nopening = { act = 'arrival' }\nlevels = ['b.tmx', 'c.tmx']";
/// Behind the spawn, so that she takes it only on purpose.
const NOTE: &str = r#"<object id="9" type="note" x="0" y="9" width="1" height="1"/>"#;

fn room_to(exit: u32, more: &str) -> String {
    room(more).replace(r#"x="28""#, &format!(r#"x="{exit}""#))
}

impl Player {
    /// At the pack's list. Only the second room has a note.
    pub fn with_rooms() -> Self {
        let mut player = Self::at_title();
        player
            .save("a.tmx", &room_to(8, ""))
            .save("b.tmx", &room_to(9, NOTE))
            .save("c.tmx", &room_to(10, ""));
        player.save("pack.toml", LIST).open_rooms();
        player
    }

    fn open_rooms(&mut self) -> &mut Self {
        self.send([DeviceEvent::Dropped(self.home.path().into())]).wait(1).tap("Left")
    }

    pub fn list_run(&mut self, label: &str) -> &mut Self {
        self.choose(&format!("{} {label}", Icon::Clock))
    }

    /// Stops after the run's first tick.
    pub fn start_run(&mut self, label: &str, category: &str) -> &mut Self {
        self.list_run(label).choose(category).until_started()
    }

    fn until_started(&mut self) -> &mut Self {
        self.wait_until(|player| player.game.is_counting_in());
        self.wait_until(|player| player.run().watch.ticks > 0);
        self
    }

    /// To the first tick of the next room, or to the results.
    pub fn run_rooms(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            self.send([Down(control("Right"))]).wait_until(|player| player.state().is_finished());
            self.send([Up(control("Right"))]);
            self.wait_until(|player| player.game.menu.screen().is_some() || !player.state().is_finished());
        }
        self
    }

    fn take_note(&mut self) -> &mut Self {
        self.hold("Left", 12).wait(5)
    }

    fn run(&self) -> &Marathon {
        self.game.timing.marathon.as_ref().expect("a run is being timed")
    }

    fn titled(&self, title: &str) -> Option<(String, Record)> {
        let mut records = self.game.store.records.iter();
        let found = records.find(|(_, record)| record.title == title && record.carried_to.is_none());
        found.map(|(key, record)| (key.clone(), record.clone()))
    }

    fn best_of(&self, title: &str) -> Option<u32> {
        self.titled(title)?.1.best_ticks()
    }

    /// Each part's level and ticks, and whether it finishes as it was recorded.
    fn outline(&self, run: &WholeRun) -> Vec<(String, u32, bool)> {
        let beside = Location::Disk(self.home.path().join("bests/any.replay"));
        let outline = |part: &Replay| {
            let course =
                Course::load(&find_level(part.header.level.as_ref().unwrap(), &beside).unwrap()).unwrap();
            let verdict = Playback::as_recorded(part, &course.stage).verdict();
            assert_eq!(verdict.warning(), None);
            (course.level.info.title.clone(), verdict.ticks, verdict.finished)
        };
        fs::create_dir_all(self.home.path().join("bests")).unwrap();
        run.parts.iter().map(outline).collect()
    }

    fn cells_of(&self, label: &str) -> String {
        let row = self.row(label).unwrap();
        Vec::from_iter(row.cells.into_iter().map(|(cell, _)| cell)).join(" ") + &row.help
    }
}

#[test]
fn a_run_is_one_replay_with_its_restarts_and_has_no_menu_or_scene_until_its_results() {
    let mut player = Player::with_rooms();
    player.game.store.settings.change(|settings| settings.author = Some("Ann".into()));
    player.start_run(GAME, "Any").run_rooms(1);
    assert!(player.game.menu.screen().is_none() && !player.is_in_story());
    player.wait(19).tap("Escape").wait(120).tap("Escape").tap("Delete").run_rooms(2);
    assert!(matches!(player.game.menu.screen(), Some(Screen::RunResults)));
    let page = player.page();
    assert!(page.title == "Game best!" && page.text.contains(&"Pauses\t1".into()), "{page:?}");

    let player = player.quit_and_return();
    let [(key, game), (chapter_key, chapter)] =
        ["Rooms: whole game", "Two: whole chapter"].map(|title| player.titled(title).unwrap());
    let [run, part] = [&key, &chapter_key].map(|key| best_run(key, &player.game.store).unwrap());
    let outline = player.outline(&run);
    let levels = Vec::from_iter(outline.iter().map(|(level, _, finished)| (level.as_str(), *finished)));
    assert_eq!(levels, [("a", true), ("b", false), ("b", true), ("c", true)]);
    let ticks = Vec::from_iter(outline.iter().map(|(_, ticks, _)| *ticks));
    let splits = |record: &Record| Vec::from_iter(record.best.iter().map(|split| split.ticks));
    assert_eq!((ticks[1], splits(&game)), (20, [1, 3, 4].map(|parts| ticks[..parts].iter().sum()).into()));
    assert_eq!((player.outline(&part), splits(&chapter)[0]), (outline[1..].into(), ticks[1] + ticks[2]));
    assert!(player.titled("One: whole chapter").is_none());

    let origin = &run.origin;
    assert_eq!(
        (origin.made_by, origin.author.as_deref(), origin.pauses),
        (Some(MadeBy::Player), Some("Ann"), Some(1))
    );
    // The pause, and two bows with their wipes.
    let idle = origin.real_seconds.unwrap() - f64::from(game.best_ticks().unwrap()) / 60.0;
    assert!((3.9..4.2).contains(&idle), "{idle}");
    assert_eq!(Vec::from_iter(run.parts.iter().map(|it| it.header.origin.pauses.unwrap())), [0, 1, 0, 0]);
}

#[test]
fn a_slower_run_is_kept_as_the_last_and_raced_against_the_best() {
    let mut player = Player::with_rooms();
    let best = player.turn_on(Knob::Ghost).start_run(GAME, "Any").run_rooms(3).run().watch.ticks;
    player.tap("Delete").until_started().run_rooms(1).wait(30);
    assert_eq!(player.session().ghosts.names(), [crate::text::text!("ghost-best-run")]);
    assert_eq!(player.run_rooms(2).page().title, "Game done");
    assert!(player.choose("Splits").cells_of("b").contains("+0.500"));
    let player = player.quit_and_return();
    let (key, record) = player.titled("Rooms: whole game").unwrap();
    let last = WholeRun::load(&Location::Disk(player.game.store.folders.last_run(&key))).unwrap();
    let ticks = |run: &WholeRun| player.outline(run).iter().map(|(_, ticks, _)| ticks).sum::<u32>();
    assert_eq!([ticks(&best_run(&key, &player.game.store).unwrap()), ticks(&last)], [best, best + 30]);
    let history = record.history.iter().map(|it| (it.number, it.splits.last().unwrap().ticks));
    assert_eq!(Vec::from_iter(history), [(1, best), (2, best + 30)]);
}

#[test]
fn a_run_can_be_watched_from_its_results_and_tells_its_story() {
    let mut player = Player::with_rooms();
    let ticks =
        player.start_run(GAME, "Any").tap("Escape").wait(9).tap("Escape").run_rooms(3).run().watch.ticks;
    player
        .choose("Watch it")
        .wait_until(|player| matches!(player.game.menu.screen(), Some(Screen::Watched(..))));
    let text = player.page_text();
    assert!(
        [&clock_time(ticks), "Made by\ta player", "Pauses\t1"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn the_count_in_holds_the_clock_and_lets_a_direction_be_held_for_the_first_tick() {
    let mut player = Player::with_rooms();
    player.list_run(GAME).choose("Any").wait(40).send([Down(control("Right")), Down(control("Space"))]);
    player.tap("Escape").wait(200).tap("Escape");
    assert_eq!((player.wait(30).state().tick, player.game.is_counting_in()), (0, true));
    assert_eq!(player.until_started().session().attempt.inputs(), [Input::RIGHT]);
    assert_eq!(player.run_rooms(3).run().take.origin.pauses, Some(0));
}

#[test]
fn a_held_key_or_button_resets_the_run_and_a_hold_that_is_let_go_does_nothing() {
    let mut player = Player::with_rooms();
    assert_eq!(player.start_run(GAME, "Any").run_rooms(1).hold("Delete", 30).state().tick, 31);
    for (key, attempts) in [("Delete", 2), ("PadSelect", 3)] {
        player.hold(key, 70).until_started();
        assert_eq!((player.run().watch.ticks, player.session().playing().title()), (1, "a"));
        assert_eq!(player.titled("Rooms: whole game").unwrap().1.attempts, attempts);
    }
    player.tap("Escape").choose("Reset the run").until_started();
    let history = player.titled("Rooms: whole game").unwrap().1.history;
    assert_eq!(Vec::from_iter(history.iter().map(|it| it.splits.len())), [1, 0, 0, 0]);
}

#[test]
fn a_tap_of_restart_during_her_bow_loses_nothing() {
    let mut player = Player::with_rooms();
    player.start_run(GAME, "Any");
    for _ in 0..3 {
        player.send([Down(control("Right"))]).wait_until(|player| player.state().is_finished());
        player.tap("Delete").run_rooms(1);
    }
    assert_eq!((player.run().watch.is_finished(), player.run().take.parts.len()), (true, 3));
}

#[test]
fn a_run_counts_for_each_category_that_it_keeps_to_and_each_shows_its_best() {
    let mut player = Player::with_rooms();
    assert!(player.list_run(GAME).cells_of("All notes").contains("no best yet"));
    let slow =
        player.choose("All notes").until_started().run_rooms(1).take_note().run_rooms(2).run().watch.ticks;
    let bests = |player: &Player| {
        ["", " (all notes)", " (deathless)"]
            .map(|more| player.best_of(&format!("Rooms: whole game{more}")).unwrap())
    };
    assert_eq!(bests(&player), [slow; 3]);
    let quick = player.open_rooms().start_run(GAME, "Any").run_rooms(3).run().watch.ticks;
    assert_eq!(bests(&player), [quick, slow, quick]);
    player.open_rooms().list_run(GAME);
    for (label, ticks) in [("Any", quick), ("All notes", slow), ("Deathless", quick)] {
        assert!(player.cells_of(label).contains(&clock_time(ticks)), "{label}");
    }
    let (key, _) = player.titled("Rooms: whole game (deathless)").unwrap();
    assert_eq!(best_run(&key, &player.game.store).unwrap().category.as_deref(), Some("deathless"));
}

#[test]
fn a_death_or_a_restart_turns_a_deathless_run_into_any() {
    for key in ["R", "Delete"] {
        let mut player = Player::with_rooms();
        player.start_run(GAME, "Deathless").run_rooms(1).tap(key).wait(2);
        assert!(player.game.feedback.message().unwrap().contains("no longer deathless"));
        let ticks = player.run_rooms(2).run().watch.ticks;
        let [any, deathless] =
            ["", " (deathless)"].map(|more| player.titled(&format!("Rooms: whole game{more}")).unwrap().1);
        assert_eq!((any.best_ticks(), any.sum_of_best(), any.attempts), (Some(ticks), Some(ticks), 1));
        assert_eq!((deathless.best_ticks(), deathless.golds.len(), deathless.attempts), (None, 1, 1));
        player.tap("Delete").until_started();
        assert_eq!(player.run().watch.rival.title, "Rooms: whole game (deathless)");
    }
}

#[test]
fn in_a_run_for_all_notes_an_exit_without_them_leads_to_the_same_level() {
    let mut player = Player::with_rooms();
    player.start_run(GAME, "All notes").run_rooms(1).take_note().tap("Delete");
    assert_eq!(player.session().notes(), [false], "the save's note is to be taken again");
    player.run_rooms(1);
    assert_eq!((player.session().playing().title(), player.run().watch.laps.len()), ("b", 1));
    let ticks = player.take_note().run_rooms(2).run().watch.ticks;
    let (key, record) = player.titled("Rooms: whole game (all notes)").unwrap();
    let parts = player.outline(&best_run(&key, &player.game.store).unwrap());
    assert_eq!((record.best_ticks(), parts.len()), (Some(ticks), 5));
    assert_eq!(player.best_of("Rooms: whole game (deathless)"), None);
}

#[test]
fn skates_are_earned_and_their_times_stay_apart() {
    let mut player = Player::with_rooms();
    let rows = player.list_run(GAME).page().rows;
    assert!(matches!(rows[3].choice, Choice::Nothing) && rows[3].label.ends_with("On skates"));
    player.game.store.slots[1].change(|save| save.level_mut("belfry-finale").finished = true);
    // A level that is on skates anyway has only its usual record.
    let own = r#"<properties><property name="tuning" value="skates=true"/></properties><objectgroup"#;
    player.save("a.tmx", &room_to(8, "").replace("<objectgroup", own)).open_rooms();
    assert!(
        player
            .start_run(GAME, "On skates")
            .run_rooms(1)
            .tap("Delete")
            .wait(1)
            .session()
            .attempt
            .tuning
            .skates
    );
    player.run_rooms(2);
    let mut titles = Vec::from_iter(player.game.store.records.values().map(|record| record.title.as_str()));
    titles.sort();
    let on_skates =
        ["Rooms: whole game", "Two: whole chapter", "b", "c"].map(|it| format!("{it} (on skates)"));
    assert_eq!(titles, [&on_skates[0], &on_skates[1], "a", &on_skates[2], &on_skates[3]]);
    let timed = player.game.store.custom.levels.values().map(|level| !level.times.is_empty());
    assert_eq!(Vec::from_iter(timed), [true, false, false]);
    let (key, _) = player.titled(&on_skates[0]).unwrap();
    assert_eq!(player.outline(&best_run(&key, &player.game.store).unwrap()).len(), 4);
}

#[test]
fn one_level_has_categories_too() {
    let mut player = Player::with_rooms();
    player
        .tap("Right")
        .choose("b")
        .until_playing()
        .tap("Escape")
        .choose("Category")
        .choose("All notes")
        .wait(30);
    assert_eq!(player.run_rooms(1).page().title, "b");
    assert_eq!((player.best_of("b").is_some(), player.best_of("b (all notes)")), (true, None));
    let ticks = player.choose("Play again").take_note().run_rooms(1).state().tick;
    assert_eq!(player.page().title, "b · All notes");
    assert_eq!(player.best_of("b (all notes)"), Some(ticks));
}

#[test]
fn a_best_is_carried_over_an_edit_that_leaves_its_run_alone() {
    let mut player = Player::with_rooms();
    player.start_run(GAME, "All notes").wait(9).tap("Delete").run_rooms(1).take_note().run_rooms(2);
    let shown = clock_time(player.run().watch.ticks);
    let far_note = r#"<object id="9" type="note" x="20" y="2" width="1" height="1"/>"#;
    // For any and for all notes, whether it is the best and whether it is an earlier one.
    for (map, expected) in [
        (room_to(10, &wall(20)), [[true, false], [true, false]]),
        (room_to(10, far_note), [[true, false], [false, true]]),
        (room_to(11, ""), [[false, true], [false, true]]),
    ] {
        player.open_rooms().save("c.tmx", &map).open_rooms().list_run(GAME);
        let standing = ["Any", "All notes"].map(|label| {
            let cells = player.cells_of(label);
            [format!("{} {shown}", Icon::Clock), format!("Earlier best {shown}")]
                .map(|it| cells.contains(&it))
        });
        assert_eq!(standing, expected, "{map}");
    }
    player.open_rooms().save("c.tmx", &room_to(10, far_note)).open_rooms().list_run(GAME);
    let (key, record) = player.titled("Rooms: whole game").unwrap();
    let run = best_run(&key, &player.game.store).unwrap();
    assert_eq!(
        (player.outline(&run).len(), run.origin.made_by, record.attempts),
        (4, Some(MadeBy::Player), 1)
    );
}

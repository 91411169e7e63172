use std::fs;

use super::*;
use crate::game::story::Occasion;
use crate::level::Card;
use crate::store::tests::Home;
use crate::store::{Edition, LevelProgress, Time};

fn first_level(player: &Player) -> &LevelProgress {
    player.game.store.slots[0].level("garden-1")
}

fn title(player: &Player) -> &str {
    player.session().playing().title()
}

#[test]
fn a_finished_level_is_found_again_with_its_notes_and_time() {
    let mut player = Player::in_new_game();
    let ticks = player.finish_level("notes.replay").state().tick;
    let card = Card::of(&player.session().attempt.course.level);
    let mut player = player.quit_and_return();
    let expected = LevelProgress {
        medal: card.info.medals.earned_by(ticks),
        finished: true,
        deathless: true,
        notes: card.notes.iter().copied().collect(),
        times: vec![Time { ticks, on: Some(Edition::today(card.hash)), ..Time::default() }],
        ..LevelProgress::default()
    };
    assert_eq!(first_level(&player), &expected);
    player.choose("Play").choose("Save 1").tap("Enter").until_playing();
    assert_eq!(player.session().playing().place.unwrap().level, 1);
}

#[test]
fn quitting_in_a_level_goes_on_from_its_last_checkpoint_untimed() {
    let mut player = Player::in_new_game();
    let checkpoint = player.reach_lantern().tap("R").wait(2).state().scene.checkpoint;
    let mut player = player.quit_and_return();
    player.choose("Play").choose("Save 1").tap("Enter").wait(30);
    let attempt = &player.session().attempt;
    assert!(checkpoint.is_some() && !attempt.is_timed);
    assert_eq!(
        (attempt.state.player.feet, first_level(&player).deaths),
        (attempt.course.stage.restart_point(checkpoint), 1)
    );
}

#[test]
fn each_level_keeps_its_own_checkpoint_and_shows_the_notes_that_the_save_has() {
    let mut player = Player::in_new_game();
    player.finish_level("notes.replay").choose("Go on").until_playing();
    let second = player.reach_lantern().state().scene.checkpoint;
    player.tap("Escape").choose("Leave").wait(30).choose("Out in the Snow").until_playing();
    assert_eq!(player.session().notes(), [true; 3]);
    player.reach_lantern().tap("Escape").choose("Leave").wait(30);
    assert!(second.is_some() && first_level(&player).checkpoint.is_some());
    assert_eq!(player.choose("The Hedge Stair").wait(30).state().scene.checkpoint, second);
}

#[test]
fn leaving_at_the_results_loses_no_scene() {
    let mut player = Player::at_title();
    player.game.store.slots[0].change(|save| {
        ["garden-finale", "palace-7"].into_iter().for_each(|key| save.level_mut(key).finished = true);
        save.current = Some("palace-finale".into());
    });
    player.choose("Play").choose("Save 1").tap("Enter").until_playing().finish_level("replay");
    player.tap("Escape").wait(30).choose("Leave").wait(30).tap("Right Right Enter").wait(30);
    assert!(matches!(&player.game.mode, Mode::Story(story) if story.occasion == Occasion::Ending));

    player.game.store.slots[0].change(|save| save.current = Some("cellar-1".into()));
    for is_told in [true, false] {
        player = player.quit_and_return();
        assert_eq!(player.choose("Play").choose("Save 1").tap("Enter").wait(30).is_in_story(), is_told);
        player.until_playing();
    }
}

#[test]
fn an_assisted_time_is_kept_apart_even_if_the_assist_was_turned_off_again() {
    let mut player = Player::in_new_game();
    player
        .tap("Escape")
        .choose("Assists")
        .choose("Invincible")
        .tap("Escape Escape")
        .follow_route("replay", |_| false);
    player.wait(60);
    assert!(matches!(first_level(&player).times[..], [Time { assisted: true, .. }]));

    player
        .choose("Play again")
        .wait(1)
        .tap("Escape")
        .choose("Assists")
        .choose("Invincible")
        .tap("Escape Escape")
        .wait(1);
    let attempt = &player.session().attempt;
    assert!(!attempt.tuning.invincible && attempt.assists.contains("invincible"));
}

#[test]
fn skipping_opens_the_next_level_without_finishing_this_one() {
    let mut player = Player::in_new_game();
    let first = title(&player).to_owned();
    player.tap("Escape").choose("Assists").choose("Skip this level").until_playing();
    assert!(title(&player) != first && first_level(&player).skipped && !first_level(&player).finished);
}

#[test]
fn the_guide_dances_while_her_own_run_waits() {
    let mut player = Player::in_new_game();
    player.wait(5).tap("Escape").choose("Assists").choose("Show me the way");
    player.until(|player| player.session().guide.view().is_some());
    let frames = player.wait_until(|player| player.state().tick != 5);
    assert!(frames > 120 && player.game.feedback.message().is_none());
    assert!(player.session().attempt.assists.contains("guide"));
}

#[test]
fn the_guide_builds_up_speed_where_a_level_on_skates_needs_it() {
    let spikes = r#"<object id="5" type="hazard" x="11" y="9" width="16" height="1"/>"#;
    let mut player = Player::in_room(spikes, |visit, _| visit.tuning.add_setting("skates=true").unwrap());
    player.wait(5).tap("Escape").choose("Assists").choose("Show me the way");
    player.until(|player| player.session().guide.view().is_some());
    assert!(player.wait_until(|player| player.state().tick != 5) > 120);
}

#[test]
fn custom_maps_are_listed_and_can_be_dropped_on_the_window() {
    let mut player = Player::at_title();
    let map = r#"<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"><objectgroup name="things">
        <object id="1" type="spawn" x="8" y="8"/><object id="2" type="exit" x="8" y="40"/></objectgroup></map>"#;
    let folder = player.home.path().join("levels");
    player.add_custom("", &[("drop.tmx", map), ("bad.tmx", "<map")]);
    player.add_custom("caves", &[("a.tmx", map), ("pack.toml", "levels = ['a.tmx', 'b.tmx']")]);
    assert_eq!(player.choose("Custom levels").labels(), ["bad.tmx", "caves", "drop", "Add more"]);

    player.send([DeviceEvent::Dropped(folder.join("bad.tmx"))]);
    assert!(player.notice().contains("bad.tmx"));
    player.send([DeviceEvent::Dropped(folder.join("drop.tmx"))]).until_playing().wait(90);
    assert!(player.game.store.custom.level("./drop.tmx").finished);
}

#[test]
fn a_time_on_an_edited_map_is_the_best_beside_a_quicker_earlier_one() {
    let mut player = Player::at_title();
    let file = player.home.path().join("levels/drop.tmx");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let [short, long] = [40, 64].map(|depth| {
        let map = format!(
            r#"<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"><objectgroup>
            <object id="1" type="spawn" x="8" y="8"/><object id="2" type="exit" x="8" y="{depth}"/></objectgroup></map>"#
        );
        fs::write(&file, map).unwrap();
        let ticks = player.send([DeviceEvent::Dropped(file.clone())]).until_playing().wait(90).state().tick;
        let today = Edition::today(player.session().attempt.course.stage.hash);
        assert_eq!(player.game.store.custom.level("./drop.tmx").best(today, false), Some(ticks));
        ticks
    });
    assert!(short < long);
    let earlier = crate::text::clock_time(short);
    assert!(player.page().text.contains(&format!("Earlier best\t{earlier}")));
    let rows = player.choose("Leave").wait(30).page().rows;
    assert!(rows[0].help.ends_with(&format!("Earlier best {earlier}")), "{rows:?}");
}

#[test]
fn a_released_player_finds_their_bests_ghost_notes_and_lantern() {
    let mut player = Player::launch(Home::released("v1").0, None);
    let rows = player.choose("Play").choose("Save 1").wait(1).page().rows;
    assert!(rows.iter().any(|row| row.label.ends_with("See the ending")), "{rows:?}");
    let any = player.list_run("Time this chapter").page().rows.remove(0);
    assert!(any.help.ends_with("Earlier best 3:37.750"), "{}", any.help);

    let map = player.home.path().join("levels/hall.tmx");
    let row = format!("{:?}", player.tap("Escape Escape Escape").choose("Custom levels").page().rows[0]);
    assert!(row.contains("0:02.883") && !row.contains("Earlier"), "{row}");
    // The note that she has goes to the far left, and her lantern past the next.
    let edited = fs::read_to_string(&map)
        .unwrap()
        .replace(r#"x="64""#, r#"x="32""#)
        .replace(r#"x="96""#, r#"x="200""#);
    fs::write(&map, edited).unwrap();
    player.turn_on(Knob::Ghost);
    assert_eq!(player.choose("hall").wait(30).state().player.feet.in_tiles(), [25.0, 10.0]);
    assert_eq!(player.session().notes(), [true, false, false]);
    assert_eq!(player.restart().wait(5).session().ghosts.states().len(), 1);
}

#[test]
fn the_player_is_told_of_a_damaged_save_at_the_title() {
    let player = Player::in_new_game().quit_and_return();
    fs::write(player.home.path().join("saves/slot-1.toml"), "rubbish").unwrap();
    let mut player = player.quit_and_return();
    assert!(player.wait(1).notice().contains("last good copy"));
}

#[test]
fn many_mistakes_in_the_settings_do_not_hide_a_damaged_save() {
    let home = tempfile::tempdir().unwrap();
    let mistakes: String = (0..9).map(|number| format!("unknown_{number} = 1\n")).collect();
    fs::create_dir(home.path().join("saves")).unwrap();
    fs::write(home.path().join("saves/slot-3.toml"), "garbage").unwrap();
    fs::write(home.path().join("settings.toml"), format!("version = 1\n{mistakes}")).unwrap();
    let mut player = Player::launch(home, None);
    assert!(player.wait(1).notice().contains("slot-3"));
}

#[test]
fn losing_focus_pauses_for_a_player_who_has_only_clicked() {
    let mut player = Player::in_new_game();
    player.game.focus = crate::game::Focus::Untouched;
    assert!(player.send([DeviceEvent::Click(Default::default()), DeviceEvent::FocusLost]).is_paused());
}

#[test]
fn a_crash_keeps_the_progress_and_the_inputs_and_says_where() {
    let mut player = Player::in_new_game();
    let state = player.follow_route("notes.replay", |state| !state.scene.banked.is_empty()).state().clone();
    let crash = crate::game::crash::guard(&mut player.game, |_| panic!("on purpose")).unwrap_err();
    player.game.recover_from(&crash);
    let file = player.home.path().join("crashes/crash-1.replay");
    assert!(player.notice().ends_with(file.to_str().unwrap()));
    let replay = Replay::load(&Location::Disk(file)).unwrap();
    assert_eq!(
        (replay.inputs.len(), replay.checksums.last()),
        (state.tick as usize, Some(&(state.checksum() as u8)))
    );
    assert_eq!(first_level(&player.quit_and_return()).notes.len(), 1);
}

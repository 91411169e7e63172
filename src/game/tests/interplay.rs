//! Where one feature meets another.

use super::*;
use crate::game::crash;

fn at_results() -> Player {
    let mut player = Player::in_room("", |_, _| {});
    player.wait(7).tap("F5").hold("Right", 300);
    assert!(player.is_at_results());
    player
}

#[test]
fn rewinding_from_the_results_works_at_a_high_frame_rate() {
    let mut player = at_results();
    let end = player.state().tick;
    player.send([Down(control("F8"))]);
    (0..41).for_each(|_| player.game.advance(TICK / 4));
    assert!(player.game.menu.screen().is_none());
    assert_eq!(player.state().tick, end - 10);
}

#[test]
fn a_state_can_be_loaded_from_the_results_and_a_direction_held_there_counts() {
    let mut player = at_results();
    let state = player.send([Down(control("Left"))]).tap("F9").wait(3).state();
    assert_eq!((state.tick, state.controls.held), (10, Input::LEFT));
    assert!(player.game.menu.screen().is_none());
}

#[test]
fn a_crash_in_the_input_windows_closes_them() {
    let mut player = at_results();
    assert!(player.tap("Tab").open_review().is_some());
    let crash = crash::guard(&mut player.game, |_| panic!("on purpose")).unwrap_err();
    player.game.recover_from(&crash);
    assert!(matches!(player.tap("Enter").game.menu.screen(), Some(Screen::Title)));
}

#[test]
fn a_pack_dropped_on_a_waiting_level_ends_the_wait() {
    let mut player = Player::in_room("", |_, _| {});
    let pack = player.save("pack.toml", "levels = ['room.tmx', 'room.tmx']").home.path().into();
    assert!(player.tap("Right").send([DeviceEvent::FocusLost]).is_waiting());
    assert!(!player.send([DeviceEvent::Dropped(pack)]).is_waiting());
    assert!(matches!(player.game.menu.screen(), Some(Screen::Chapter(..))));
}

#[test]
fn a_bad_file_dropped_on_a_scene_does_not_cover_it() {
    let mut player = Player::at_title();
    let file = player.save("bad.tmx", "<map").home.path().join("bad.tmx");
    player.choose("Play").choose("Save 1").wait(30).send([DeviceEvent::Dropped(file)]);
    assert!(player.is_in_story() && player.game.menu.screen().is_none());
    assert!(player.game.feedback.message().unwrap().contains("bad.tmx"));
}

#[test]
fn a_replay_dropped_on_the_title_is_not_read_as_a_map() {
    let mut player = Player::at_title();
    player.send([DeviceEvent::Dropped("run.replay".into())]);
    assert!(player.notice().contains("run.replay"));
}

#[test]
fn a_replay_that_is_paused_at_its_bow_stays_open() {
    let mut player = Player::in_room("", |visit, _| visit.show(vec![Input::RIGHT; 400].into()));
    player.wait_until(|player| player.state().is_finished());
    assert!(!player.tap("Escape").wait(100).game.is_over);
    assert!(player.tap("Escape").wait(1).game.is_over);
}

#[test]
fn retry_stops_the_guide_and_is_not_lost() {
    let mut player = Player::in_room("", |_, _| {});
    player.wait(5).tap("Escape").choose("Assists").choose("Show me the way");
    assert_eq!(player.tap("Escape").choose("Retry").wait(1).phase(), Phase::Dead);
}

#[test]
fn time_at_the_results_is_not_time_played() {
    let mut player = Player::at_title();
    let map = player.save("room.tmx", &room("")).home.path().join("room.tmx");
    player.send([DeviceEvent::Dropped(map)]);
    player.wait_until(|player| player.game.mode.session().is_some());
    let ticks = player.hold("Right", 900).state().tick;
    assert_eq!(player.quit_and_return().game.store.custom.played_ticks, u64::from(ticks));
}

#[test]
fn the_lab_has_options_and_offers_no_way_to_an_exit() {
    let mut player = Player::at_title();
    player.choose("The Lab").until_playing().tap("Escape").choose("Options").choose("Assists");
    assert!(player.row("Show me the way").is_none());
    assert!(player.tap("Escape Escape").row("Station").is_some());
}

#[test]
fn a_level_that_opens_while_the_focus_is_away_waits_for_a_key() {
    let mut player = Player::at_title();
    player.choose("Play").choose("Save 1").wait(30).send([DeviceEvent::FocusLost]);
    player.wait_until(|player| !player.is_in_story());
    assert_eq!(player.wait(60).state().tick, 0);
    assert_eq!(player.tap("Right").wait(5).state().tick, 5);
}

use std::fs;

use macroquad::math::vec2;

use super::*;
use crate::game::tools::route_finder::Finding;

#[test]
fn a_save_keeps_her_place_while_it_is_free() {
    let mut player = Player::in_room(&wall(10), |_, _| {});
    assert_eq!(player.hold("Right", 120).wait(10).tile(), [10.0, 10.0]);
    let feet = player.state().player.feet;
    assert_eq!(player.edit("room.tmx", &room(&wall(20))).state().player.feet, feet);
    assert_eq!(player.edit("room.tmx", &room(&wall(8))).tile(), [2.0, 10.0]);
}

#[test]
fn a_broken_save_shows_its_error_over_the_last_good_level_until_it_is_mended() {
    let mut player = Player::in_room("", |_, _| {});
    player.save("room.tmx", &room("")[..200]).until(|player| !player.session().reload.errors.is_empty());
    assert!(player.session().reload.errors[0].starts_with("room.tmx: line"));
    assert!(player.hold("Right", 30).tile()[0] > 4.0 && !player.game.is_over);

    player.edit("room.tmx", &room(&(wall(20) + r#"<object id="5" type="sprng" x="9" y="9"/>"#)));
    let reload = &player.session().reload;
    assert!(reload.errors.is_empty() && reload.warnings[0].contains("spring"), "{:?}", reload.warnings);
}

#[test]
fn the_hint_that_explains_an_error_is_shown_with_it_on_a_save_and_on_a_drop() {
    let (misspelt, hint) = (room("").replace("spawn", "spwan"), "did you mean \"spawn\"?");
    let mut player = Player::in_room("", |_, _| {});
    player.save("room.tmx", &misspelt).until(|player| !player.session().reload.errors.is_empty());
    let errors = &player.session().reload.errors;
    assert!(errors[0].contains("no spawn") && errors[1].ends_with(hint), "{errors:?}");

    let (errors, file) = (errors.join("\n"), player.home.path().join("room.tmx"));
    assert_eq!(player.send([DeviceEvent::Dropped(file.clone())]).game.feedback.message(), Some(&*errors));
    let mut at_title = Player::at_title();
    at_title.send([DeviceEvent::Dropped(file)]);
    assert_eq!(at_title.notice(), errors);
}

#[test]
fn a_save_is_advised_on_without_a_warning() {
    let mut player = Player::in_room("", |_, _| {});
    let idle = r#"<object id="5" x="9" y="5" width="2" height="1"/><object id="6" type="saw" x="-9" y="5"/>"#;
    let reload = &player.edit("room.tmx", &room(idle)).session().reload;
    assert_eq!((reload.advice, reload.warnings.len()), (2, 0));
    assert_eq!(player.edit("room.tmx", &room("")).session().reload.advice, 0);
}

#[test]
fn a_file_that_the_map_uses_is_followed_even_before_its_folder_exists() {
    let mut player = Player::in_room("", |_, _| {});
    let template =
        |width: u32| format!(r#"<template><object type="solid" width="{width}" height="1"/></template>"#);
    player.save("room.tmx", &room(r#"<object id="4" template="parts/ledge.tx" x="9" y="5"/>"#));
    player.until(|player| !player.session().reload.errors.is_empty());
    fs::create_dir(player.home.path().join("parts")).unwrap();
    player.edit("parts/ledge.tx", &template(2)).edit("parts/ledge.tx", &template(3));
    assert!(player.session().reload.errors.is_empty());
}

#[test]
fn losing_focus_holds_the_level_in_view_and_the_first_key_goes_on() {
    let mut player = Player::in_room("", |_, _| {});
    player.wait(5).tap("Escape").send([DeviceEvent::FocusLost]).wait(30);
    assert!(player.game.menu.screen().is_none() && player.state().tick == 5);
    assert_eq!(player.edit("room.tmx", &room(&wall(20))).wait(30).state().tick, 5);
    assert_eq!(player.tap("Space").wait(1).phase(), Phase::Rise);
    let tile = player.send([DeviceEvent::FocusLost]).tile();
    assert_eq!((player.click(9.0, 5.0).tile(), player.is_waiting()), (tile, false));
}

#[test]
fn a_custom_level_reloads_from_under_the_pause_menu() {
    let mut player = Player::at_title();
    let map = player.save("room.tmx", &room("")).home.path().join("room.tmx");
    player.send([DeviceEvent::Dropped(map)]).until_playing().wait(20).tap("Escape");
    assert!(!player.edit("room.tmx", &room(&wall(20))).is_paused() && player.is_waiting());
}

#[test]
fn a_recording_is_an_exact_replay_of_the_map_as_last_saved() {
    let mut player = Player::recording();
    assert_eq!(player.hold("Right", 60).edit("room.tmx", &room(&wall(20))).state().tick, 60);
    let phase = player.hold("Right", 9).click(15.0, 5.0).wait(1).phase();
    assert_eq!((phase, player.verdict().warning()), (Phase::Ground, None));

    let mut player = Player::recording();
    player.hold("Right", 90).edit("room.tmx", &room(&wall(4)));
    assert_eq!(player.state().tick, 0);
    player.edit("room.tmx", &room("")).hold("Right", 240);
    let verdict = player.verdict();
    assert_eq!((verdict.finished, verdict.warning()), (true, None));
}

#[test]
fn a_click_places_her_where_there_is_room_and_she_comes_back_there() {
    let mut player = Player::in_room(&wall(20), |_, _| {});
    assert_eq!(player.click(21.5, 5.0).tile(), [2.0, 10.0]);
    assert_eq!(player.send([DeviceEvent::Click(vec2(-500.0, 0.0))]).tile(), [2.0, 10.0]);
    assert_eq!(player.click(12.0, 5.0).tile(), [12.0, 5.0]);
    assert_eq!(player.tap("Backspace").wait(90).tile(), [12.0, 10.0]);
    assert_eq!(player.tap("Delete Backspace").wait(90).tile(), [2.0, 10.0]);
}

#[test]
fn solving_shows_the_area_reached_and_then_the_route_once_the_map_has_one() {
    let mut player = Player::in_room(&wall(6), |_, _| {});
    let is_solved =
        |player: &mut Player| !matches!(player.designer().route_finder.finding, Some(Finding::Pending(..)));
    let Some(Finding::Area(area)) = &player.tap("F4").until(is_solved).designer().route_finder.finding else {
        panic!()
    };
    assert!(area.reached.len() > 10 && area.reached.iter().all(|[x, _]| *x < 6));
    player.edit("room.tmx", &room("")).until(is_solved);
    let Some(Finding::Route(trail)) = &player.designer().route_finder.finding else { panic!() };
    assert!(trail.path.last().unwrap().x > 27.0 * 8.0);
    assert!(player.tap("F4").designer().route_finder.finding.is_none());
}

#[test]
fn retry_is_offered_only_while_she_is_wedged() {
    let funnel = r#"<object id="4" type="solid" x="5" y="9"><polygon points="0,0 0,-6 2,0"/></object>
        <object id="5" type="solid" x="7" y="9"><polygon points="0,0 2,-6 2,0"/></object>"#;
    let mut player = Player::in_room(funnel, |_, _| {});
    assert!(player.wait(120).session().stuck.remedy().is_none());
    assert!(player.click(7.0, 3.0).wait(120).session().stuck.remedy().is_some());
    assert!(player.tap("Backspace").wait(2).session().stuck.remedy().is_none());
}

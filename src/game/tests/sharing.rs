//! Links, and saves that move between machines.

use std::fs;

use super::*;
use crate::timing::best_replay;

pub fn link_to(level: &str) -> String {
    let mut run = stored_route(&format!("{level}.replay"));
    run.header.level = Some(level.into());
    format!("https://example.org/{}", run.to_fragment().unwrap())
}

impl Player {
    fn export(&mut self) -> String {
        self.game.go_to_title();
        self.choose("Options").choose("Move saves").choose("Export");
        fs::read_to_string(self.page_text().strip_prefix("Your saves are in ").unwrap()).unwrap()
    }
}

fn with_first_level_done() -> Player {
    let mut player = Player::in_new_game();
    player.finish_level("replay");
    player
}

#[test]
fn a_link_shows_its_run_and_offers_a_race_that_touches_no_save() {
    let mut player = Player::at_title();
    player.drop_file("link", &link_to("garden-1")).wait_until(|it| it.game.page().is_some());
    let time = crate::text::clock_time(stored_route("garden-1.replay").inputs.len() as u32);
    assert!(matches!(player.game.menu.screen(), Some(Screen::Watched(Some(_), None))));
    assert!(player.page_text().contains(&time));

    player.choose("Race it").wait(60);
    assert_eq!(player.state().tick, 0, "it waits for the player");
    player.restart().follow_route("replay", |state| state.tick == 100);
    assert_eq!(player.session().ghosts.states(), [player.state().clone()]);
    player.restart().finish_level("replay").choose("Leave").wait(60);
    assert!(matches!(player.game.menu.screen(), Some(Screen::Title)) && !player.game.is_over);
    assert!(player.game.store.slots.iter().all(|save| save.levels.is_empty()));
}

#[test]
fn a_link_with_other_tuning_says_so() {
    let run: Replay = "level: garden-1\ntuning: run_speed=20\n30,R".parse().unwrap();
    let mut player = Player::at_title();
    player.drop_file("link", &run.to_fragment().unwrap()).wait_until(|it| it.game.page().is_some());
    assert!(player.page_text().contains("stops short") && player.page_text().contains("run_speed"));
}

#[test]
fn a_faulty_link_is_told_at_the_title() {
    let elsewhere: Replay = "level: ../mine.tmx\n1,R".parse().unwrap();
    for (link, words) in [
        (link_to("garden-1")[..60].to_owned(), "cut short"),
        (format!("#run={}", "A".repeat(40_000)), "larger than"),
        ("#top".into(), "holds no run"),
        (elsewhere.to_fragment().unwrap(), "does not have"),
    ] {
        assert!(Player::at_title().drop_file("link", &link).page_text().contains(words), "{words}");
    }
}

#[test]
fn exported_saves_arrive_whole_and_a_second_import_adds_nothing() {
    let mut first = with_first_level_done();
    let saves = first.export();
    let mut second = Player::at_title();
    assert_eq!(
        second.drop_file("any", &saves).page_text(),
        "Save 1 was imported.\nOne best time was imported."
    );
    assert_eq!(second.drop_file("any", &saves).page_text(), "No best time was beaten.");

    let (sent, second) = (&first.game.store, second.quit_and_return());
    let arrived = &second.game.store;
    assert!(*arrived.slots[0] == *sent.slots[0] && *arrived.records == *sent.records);
    let key = sent.records.keys().next().unwrap();
    assert_eq!(best_replay(key, arrived).unwrap().inputs, stored_route("garden-1.replay").inputs);
}

#[test]
fn an_import_takes_a_free_slot_rather_than_replace_other_progress() {
    let saves = with_first_level_done().export();
    let mut player = Player::in_new_game();
    player.finish_level("notes.replay").game.go_to_title();
    let own = player.game.store.slots[0].clone();
    assert!(player.drop_file("any", &saves).page_text().starts_with("Save 2 was imported."));
    assert!(*player.game.store.slots[0] == own);
}

#[test]
fn damaged_or_newer_saves_change_nothing() {
    let saves = with_first_level_done().export();
    let newer = saves.replace("\"double_axel_saves\": 1", "\"double_axel_saves\": 99");
    for (text, words) in [(&saves[..saves.len() / 2], "damaged"), (&newer, "newer version")] {
        let mut player = Player::at_title();
        assert!(player.drop_file("any", text).page_text().contains(words));
        assert!(player.game.store.records.is_empty() && player.game.store.slots[0].levels.is_empty());
    }
}

#[test]
fn prompts_name_the_thumb_controls_while_they_are_shown() {
    let mut player = Player::at_title();
    for (are_shown, names) in [(true, ["Jump", "Pause"]), (false, ["Enter", "Esc"])] {
        let game = &player.send([DeviceEvent::Thumbs(are_shown)]).game;
        assert_eq!(game.controls.prompts(&game.store.settings).in_menus(), names.map(crate::text::key_icon));
    }
}

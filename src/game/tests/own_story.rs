//! A pack's order, scenes and credits.

use super::*;
use crate::menu::Choice;

pub const WHOLE_GAME: &str = r#"
title = "Moon"
in_order = true
levels = ["first.tmx", "second.tmx"]
opening = ["The lid was open, and the moon was very near, so that she could hardly help going."]
ending = ["She was home by morning."]
credits = ["Levels: Ann", "Music: Bo", "3", "4", "5", "6", "7", "8", "Thank you for playing."]
"#;

impl Player {
    /// At the list of a pack that has the rooms `first.tmx` and `second.tmx`.
    pub fn with_pack(list: &str) -> Self {
        let mut player = Self::at_title();
        let room = &room("");
        player.add_custom(
            "moon",
            &[("pack.toml", list), ("first.tmx", room), ("second.tmx", room), ("walk.replay", "60,R")],
        );
        player.choose("Custom levels").tap("Enter");
        player
    }

    pub fn finish_room(&mut self) -> &mut Self {
        self.hold("Right", 260).choose("Go on").wait(13)
    }

    fn open_rows(&self) -> usize {
        let rows = self.page().rows.into_iter();
        rows.filter(|row| matches!(row.choice, Choice::Do(crate::menu::Command::Start(_)))).count()
    }
}

#[test]
fn a_pack_is_played_in_order_from_its_opening_to_its_credits() {
    let mut player = Player::with_pack(WHOLE_GAME);
    assert_eq!(player.open_rows(), 1);
    assert!(player.choose("first").wait(13).is_in_story());
    assert!(player.wait_until(|player| !player.is_in_story()) > 300);
    assert!(!player.finish_room().is_in_story());
    assert!(player.until_playing().finish_room().is_in_story());
    player.wait_until(|player| !player.is_in_story());
    let text = |player: &mut Player| player.page().text;
    assert!(text(&mut player)[0].ends_with("2/2"));
    assert_eq!(text(player.tap("Enter"))[..2], ["Levels\tAnn", "Music\tBo"]);
    assert_eq!(text(player.tap("Enter")), ["Thank you for playing."]);
    assert_eq!(player.tap("Enter").open_rows(), 2);
    assert!(player.game.store.slots[0].current.is_none() && player.game.store.last_played().is_none());

    let mut player = player.quit_and_return();
    assert!(player.choose("Custom levels").tap("Enter").page().rows[2].label.ends_with("See the ending"));
    assert!(!player.choose("first").wait(13).is_in_story());
}

#[test]
fn a_scene_that_is_played_waits_for_her_to_reach_its_exit_and_outlasts_a_skip_before_it() {
    let list = "levels = ['first.tmx', 'second.tmx']\nending = [{ lines = ['Home'] }, { map = 'first.tmx', played = true }]";
    let mut player = Player::with_pack(list);
    player.choose("second").until_playing().finish_room();
    assert!(player.tap("Escape").wait(900).is_in_story());
    assert!(!player.hold("Right", 320).is_in_story());
    assert!(matches!(player.game.menu.screen(), Some(Screen::Totals(_))));
}

#[test]
fn a_plain_list_is_all_open_and_has_no_ending() {
    let mut player = Player::with_pack("levels = ['first.tmx', 'second.tmx']");
    assert_eq!(player.open_rows(), 2);
    assert!(!player.choose("second").until_playing().finish_room().is_in_story());
    assert!(matches!(player.game.menu.screen(), Some(Screen::Chapter(..))));
}

#[test]
fn a_scene_lasts_as_its_replay_does_and_one_that_cannot_be_read_is_told_of_and_left_out() {
    let scenes = "opening = [{ map = 'absent.tmx' }, { replay = 'walk.replay' }]";
    let mut player = Player::with_pack(&format!("levels = ['first.tmx', 'second.tmx']\n{scenes}"));
    player.choose("first").wait_until(Player::is_in_story);
    assert!(player.game.feedback.message().unwrap().contains("absent.tmx"));
    assert_eq!(player.wait_until(|player| !player.is_in_story()), 105);
}

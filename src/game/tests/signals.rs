//! Signals through saves, edits, recordings and the guide.

use super::*;

/// A switch at `x` that opens a gate at x = 20, a lantern at x = 10, and a second switch at x = 14.
fn machinery(x: u32) -> String {
    let wired = |class: &str, [x, y, height]: [i32; 3], signal: &str| {
        format!(
            "<object type='{class}' x='{x}' y='{y}' width='1' height='{height}'>\
             <properties><property name='signal' value='{signal}'/></properties></object>"
        )
    };
    let switches = wired("switch", [x as i32, 8, 2], "door") + &wired("switch", [14, 8, 2], "other");
    switches + &wired("gate", [20, -20, 30], "door") + "<object id='9' type='checkpoint' x='10' y='10'/>"
}

impl Player {
    fn senders_on(&self) -> String {
        self.state().scene.signals.sent.to_string()
    }

    fn open_custom(&mut self, map: &str) -> &mut Self {
        self.add_custom("", &[("hall.tmx", &room(map))]).choose("Custom levels").choose("hall").wait(30)
    }
}

#[test]
fn what_was_on_at_her_lantern_is_on_when_she_comes_back_even_if_the_switch_has_moved() {
    let mut player = Player::at_title();
    assert_eq!(player.open_custom(&machinery(5)).hold("Right", 100).senders_on(), "1 2");
    let mut player = player.quit_and_return();
    assert_eq!(player.open_custom(&machinery(5)).senders_on(), "1");
    let mut player = player.quit_and_return();
    assert_eq!(player.open_custom(&machinery(25)).senders_on(), "2");
    assert_eq!(player.restart().wait(30).senders_on(), "");
}

#[test]
fn an_edit_keeps_what_is_on() {
    let mut player = Player::in_room(&machinery(5), |_, _| {});
    player.hold("Right", 100).edit("room.tmx", &room(&machinery(6)));
    assert_eq!(player.senders_on(), "1 2");
    assert_eq!(player.tap("R").wait(40).senders_on(), "1");
}

#[test]
fn a_recording_with_a_death_after_a_switch_verifies() {
    let mut player =
        Player::in_room(&machinery(5), |visit, home| visit.record = Some(home.path().join("run.replay")));
    assert!(player.hold("Right", 100).tap("R").hold("Right", 200).state().is_finished());
    assert_eq!(player.verdict().warning(), None);
}

#[test]
fn the_guide_goes_back_for_a_switch() {
    let mut player = Player::at_title();
    player.open_custom(&machinery(0)).tap("Escape").choose("Assists").choose("Show me the way");
    player.until(|player| player.session().guide.view().is_some());
    assert!(player.game.feedback.message().is_none());
}

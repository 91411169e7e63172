use super::*;

impl Player {
    /// In the level and in the save.
    fn has_lantern(&self) -> [bool; 2] {
        let saved = self.game.store.slots[0].level("garden-1").checkpoint;
        [self.state().scene.checkpoint.is_some(), saved.is_some()]
    }
}

#[test]
fn at_a_lantern_restart_must_be_held_and_shows_how_far_it_is() {
    let mut player = Player::in_new_game();
    player.reach_lantern().hold("Delete", 30).hold("PadSelect", 30).wait(1);
    assert_eq!((player.has_lantern(), player.game.restart_hold.fill()), ([true; 2], Some(0.0)));
    assert_eq!(player.wait(100).game.restart_hold.fill(), None);
    assert_eq!(player.send([Down(control("Delete"))]).wait(9).game.restart_hold.fill(), Some(0.2));
    assert_eq!(player.wait(40).has_lantern(), [false; 2]);
    assert!(player.wait(100).state().tick > 100, "one hold restarts once");
}

#[test]
fn a_pause_ends_the_hold_and_its_own_restart_asks_first() {
    let mut player = Player::in_new_game();
    player.reach_lantern().send([Down(control("Delete"))]).wait(30).tap("Escape").wait(60).tap("Escape");
    assert_eq!(player.wait(60).has_lantern(), [true; 2]);
    assert_eq!(player.tap("Escape").choose("Restart").tap("Enter").has_lantern(), [true; 2]);
    assert_eq!(player.choose("Restart").choose("Restart").has_lantern(), [false; 2]);
    assert!(player.game.menu.screen().is_none());
}

#[test]
fn it_is_at_once_with_nothing_to_lose_or_against_a_timer() {
    let mut player = Player::in_new_game();
    assert_eq!(player.wait(20).tap("Delete").state().tick, 0);
    assert_eq!(player.start_chapter_run().reach_lantern().tap("Delete").state().tick, 0);

    let mut player = Player::in_new_game();
    player.turn_on(Knob::Timer);
    assert_eq!(player.reach_lantern().tap("Delete").state().tick, 0);
    // A level that is taken up at its lantern has no timer.
    player.reach_lantern().tap("Escape").choose("Leave").wait(30).tap("Enter").wait(30);
    assert_eq!(player.tap("Delete").has_lantern(), [true; 2]);
}

#[test]
fn escape_at_the_results_keeps_the_savestates() {
    let mut player = Player::in_new_game();
    player.tap("Escape").choose("Practise").wait(3).tap("F5 Delete").finish_level("replay");
    assert_eq!(player.tap("Escape").wait(30).tap("F9").state().tick, 3);
}

//! What a row's help says holds in the mode that it is read in.

use super::*;

fn help(player: &Player, label: &str) -> String {
    player.row(label).unwrap().help
}

#[test]
fn in_a_run_restart_leaves_the_clock_going_and_what_ends_the_run_says_so() {
    let mut player = Player::in_new_game();
    assert!(help(player.tap("Escape"), "Restart").contains("time at zero"));
    assert_eq!(help(&player, "Leave"), "");
    player.tap("Escape").start_chapter_run().wait(20).tap("Escape");
    assert!(help(&player, "Restart").contains("clock goes on"));
    assert!(player.choose("Restart").game.timing.outermost().unwrap().ticks >= 20);
    player.tap("Escape");
    assert!(["Practise", "Leave"].iter().all(|row| help(&player, row).contains("Ends the timed run")));
    assert!(help(player.choose("Assists"), "Skip this level").contains("Ends the timed run"));
}

#[test]
fn the_last_lantern_is_named_only_when_there_is_one() {
    let mut player = Player::in_new_game();
    for place in ["the beginning", "the last lantern"] {
        assert!(help(player.tap("Escape"), "Retry").contains(place));
        assert!(help(player.choose("Assists"), "Show me the way").contains(place));
        player.tap("Escape Escape").reach_lantern();
    }
}

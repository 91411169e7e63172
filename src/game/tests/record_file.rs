//! `play --record`, over what the file holds already.

use std::fs;

use super::*;

/// Quits after a few steps with `run.replay` holding `before`. Gives that file, and whether the steps are beside it.
fn after_quitting(before: &str) -> (String, bool) {
    let mut player = Player::recording();
    player.save("run.replay", before).save("near.tmx", &room("").replace("\"28\"", "\"4\""));
    player.hold("Left", 10).game.leave_mode().unwrap();
    let file = |name: &str| player.home.path().join(name);
    (fs::read_to_string(file("run.replay")).unwrap(), file("run.unfinished-1.replay").exists())
}

#[test]
fn an_unfinished_run_goes_beside_a_recording_that_may_be_finished() {
    for before in [
        "400,R",
        "level: near.tmx\n60,R",
        "level: gone.tmx\n60,R",
        "level: room.tmx\nhash: 0123\n60,R",
        "format: 99\n60,R",
    ] {
        assert_eq!(after_quitting(before), (before.into(), true));
    }
}

#[test]
fn an_unfinished_run_replaces_another() {
    for before in ["", "60,R", "level: room.tmx\n60,R"] {
        let (after, is_beside) = after_quitting(before);
        assert!(after.contains(",L\n") && !is_beside, "{before}");
    }
}

#[test]
fn a_finished_run_that_could_not_be_written_is_written_on_quitting() {
    let mut player = Player::recording();
    let file = player.home.path().join("run.replay");
    fs::create_dir(&file).unwrap();
    player.hold("Right", 400).choose("Play again").wait(10);
    fs::remove_dir(&file).unwrap();
    assert!(player.verdict().finished);
}

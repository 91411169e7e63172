//! Runs of several levels, in the viewer and as ghosts.

use std::fs;

use super::*;
use crate::replay::Position;

/// A restart, a finish with input to spare, and a level that is not finished.
pub const RUN: &str =
    "format: 2\nlevel: room.tmx\n30,L\nlevel: room.tmx\n999,R\nlevel: hall.tmx\n50,R # to the wall\n40,R,J";

impl Player {
    fn position(&self) -> Position {
        self.viewer().position(&self.session().attempt)
    }

    fn time(&self) -> u32 {
        self.viewer().reel.time_at(self.position())
    }

    fn moment(&self) -> (std::ffi::OsString, State) {
        (self.session().attempt.course.file.path().file_name().unwrap().into(), self.state().clone())
    }
}

#[test]
fn it_goes_from_level_to_level_on_one_clock_and_seeks_across_them() {
    let (mut alone, mut player) = (Player::viewing(RUN), Player::viewing(RUN));
    let (length, finish) = (alone.viewer().reel.ticks(), alone.viewer().reel.parts[1].ticks());
    assert_eq!(length, 30 + finish + 90);
    let moments = Vec::from_iter((1..=length).map(|time| {
        assert!(!alone.game.is_over && alone.wait(1).time() == time);
        alone.moment()
    }));
    assert!(alone.game.is_over && alone.moment().0 == "hall.tmx");

    let hall = 30 + finish;
    for (keys, time) in [
        ("Space Right", 60),
        ("Up", length),
        ("Left Left", length - 120),
        ("F10 Period", hall + 1),
        ("Comma Comma", hall - 1),
        ("Period", hall),
        ("Period", hall + 1),
    ] {
        assert_eq!(player.tap(keys).wait(2).moment(), moments[time as usize - 1], "{keys}");
    }
    assert_eq!(player.hold("Q", finish + 11).moment(), moments[19]);
    assert_eq!(player.tap("Up").restart().position(), Position::default());
}

#[test]
fn a_marked_line_may_begin_a_level_and_edits_of_a_later_map_are_followed() {
    let mut player = Player::viewing(&RUN.replace("hall.tmx\n", "hall.tmx\n***\n"));
    assert_eq!(player.wait(400).position(), Position { part: 2, tick: 0 });
    let before = player.tap("Up").wait(1).state().player.feet.x;
    assert!(player.edit("hall.tmx", &room(&wall(5))).state().player.feet.x < before);
    let text = "format: 2\nlevel: room.tmx\n30,L\nlevel: absent.tmx\n5";
    player.save("run.replay", text).until(|player| !player.viewer().errors.is_empty());
    assert!(player.viewer().errors[0].contains("absent.tmx") && player.position().part == 2);
    player.save("run.replay", "level: room.tmx\n30,L").until(|player| player.viewer().errors.is_empty());
    assert_eq!(player.position(), Position { part: 0, tick: 30 });
}

#[test]
fn its_ghost_is_the_attempt_that_finished_that_level_and_ghosts_are_told_apart_by_name() {
    let mut player =
        Player::in_room("", |_, home| fs::write(home.path().join("hall.tmx"), room(&wall(20))).unwrap());
    player.drop_file("run.replay", RUN).hold("Right", 20);
    assert_eq!(player.session().ghosts.states(), [player.state().clone()]);
    player.drop_file("a.replay", "author: Ann\n9,R").drop_file("b.replay", "author: Ann\n9,L");
    player.drop_file("Ann.replay", "9").drop_file("run.replay", RUN);
    player.drop_file("other.replay", &RUN.replace("room.tmx", "hall.tmx"));
    assert!(player.game.feedback.message().unwrap().contains("did not run this level"));
    assert_eq!(player.session().ghosts.names(), ["run", "Ann", "b", "Ann 2"]);
}

#[test]
fn one_that_is_dropped_at_the_title_is_shown_and_then_races_in_each_level_that_it_ran() {
    let mut player = Player::in_new_game();
    player.game.go_to_title();
    let run = "format: 2\nauthor: Ann\nlevel: garden-2\n5,L\nlevel: garden-1\n25,R";
    assert_eq!(player.drop_file("run.replay", run).wait_until(|it| it.game.page().is_some()), 30);
    player
        .choose("Race it")
        .wait(40)
        .tap("Escape")
        .choose("Play")
        .choose("Save 1")
        .tap("Enter")
        .until_playing();
    player.hold("Right", 20);
    assert_eq!(player.session().ghosts.states(), [player.state().clone()]);
    assert_eq!(player.session().ghosts.names(), ["Ann"]);
}

//! What a recording says of how it was made.

use super::*;
use crate::replay::{MadeBy, Origin};

impl Player {
    fn recorded_origin(mut self) -> Origin {
        self.game.leave_mode().unwrap();
        Replay::load_any(&Location::Disk(self.home.path().join("run.replay"))).unwrap().header.origin
    }
}

#[test]
fn a_run_played_straight_through_takes_its_own_time() {
    let mut player = Player::recording();
    let ticks = player.hold("Right", 400).state().tick;
    let Origin { made_by, author, real_seconds, pauses } = player.recorded_origin();
    assert_eq!((made_by, author, pauses), (Some(MadeBy::Player), None, Some(0)));
    assert!((real_seconds.unwrap() - f64::from(ticks) / 60.0).abs() < 0.001);
}

#[test]
fn a_run_played_by_pausing_every_few_frames_shows_it() {
    let mut player = Player::recording();
    (0..30).for_each(|_| _ = player.hold("Right", 3).tap("Escape").wait(30).tap("Escape"));
    let ticks = player.hold("Right", 400).state().tick;
    let text = player.page().text;
    let real = crate::text::clock_time(ticks + 30 * 30 - 1);
    assert!(text.contains(&"Pauses\t30".into()) && text.contains(&format!("Real time\t{real}")), "{text:?}");
    assert_eq!(player.recorded_origin().pauses, Some(30));
}

#[test]
fn whatever_holds_her_still_is_a_pause_and_a_restart_forgets_it() {
    let ways: [fn(&mut Player); 4] = [
        |player| _ = player.tap("F1").wait(120).tap("F1"),
        |player| _ = player.tap("F7").wait(120).tap("F7"),
        |player| _ = player.send([DeviceEvent::FocusLost]).wait(120).tap("Up"),
        |player| player.game.advance(Duration::from_secs(2)),
    ];
    for way in ways {
        let mut player = Player::recording();
        way(player.tap("Up").wait(5));
        way(player.wait(5).tap("Delete").wait(5));
        let Origin { real_seconds, pauses, .. } = player.wait(5).session().attempt.origin;
        assert!(
            pauses == Some(1) && (2.1..2.2).contains(&real_seconds.unwrap()),
            "{real_seconds:?} {pauses:?}"
        );
    }
}

#[test]
fn recording_a_replay_again_keeps_its_story_and_does_not_hide_an_edit() {
    for (more, made_by) in [("", MadeBy::Solver), ("inputs: 1\n", MadeBy::Edited)] {
        let mut player = Player::in_room("", |visit, home| {
            visit.show(format!("made_by: solver\nauthor: Ann\n{more}20,R").parse().unwrap());
            visit.record = Some(home.path().join("run.replay"));
        });
        player.wait(30);
        assert_eq!(player.recorded_origin(), Origin { author: Some("Ann".into()), ..Origin::by(made_by) });
    }
}

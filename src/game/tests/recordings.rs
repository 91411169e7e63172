//! What the game writes of a run is that run.

use super::*;
use crate::game::crash;
use crate::replay::{Playback, find_level};
use crate::sim::Rules;

impl Player {
    /// Crashes, and checks that the file that is left leads to where she was.
    #[track_caller]
    fn crash_replay(&mut self) -> Replay {
        let state = self.state().clone();
        crash::guard(&mut self.game, |_| panic!("on purpose")).unwrap_err();
        let file = Location::Disk(self.home.path().join("crashes/crash-1.replay"));
        let replay = Replay::load_any(&file).unwrap();
        let course =
            Course::load(&find_level(replay.header.level.as_ref().unwrap(), &file).unwrap()).unwrap();
        let mut playback = Playback::as_recorded(&replay, &course.stage);
        while playback.advance().is_some() {}
        assert_eq!(playback.state, state);
        assert_eq!(playback.verdict().warning(), None);
        replay
    }
}

#[test]
fn a_crash_after_resuming_at_a_lantern_and_changing_an_assist_is_reproduced() {
    let mut player = Player::in_new_game();
    player.reach_lantern();
    let mut player = player.quit_and_return();
    player.choose("Play").choose("Save 1").tap("Enter").wait(30).hold("Right", 20);
    for is_on in [1, 0] {
        player.game.store.settings.change(move |settings| settings.set(Knob::Invincible, is_on));
        player.hold("Left", 5);
    }
    let replay = player.crash_replay();
    assert!(replay.why_no_run().unwrap().starts_with("it starts at"));
    assert_eq!((replay.interventions.len(), replay.header.assists), (3, vec!["invincible".into()]));
}

#[test]
fn a_crash_after_placing_her_and_loading_a_state_is_reproduced() {
    let mut player = Player::in_room("", |_, _| {});
    player.hold("Right", 9).click(12.0, 5.0).wait(5).tap("F5").hold("Left", 9).click(6.0, 5.0).wait(3);
    let replay = player.tap("F9 Backspace").wait(40).hold("Right", 5).crash_replay();
    assert_eq!(replay.why_no_run().unwrap(), "she is put at (12.0, 5.0) after tick 9");
    assert_eq!(replay.header.assists, ["practice"]);
}

#[test]
fn a_crash_in_the_lab_is_reproduced() {
    let mut player = Player::at_title();
    let replay = player.choose("The Lab").until_playing().hold("Right", 130).crash_replay();
    assert_eq!(replay.header.level.unwrap(), "lab/coyote");
}

#[test]
fn a_replay_that_is_recorded_again_keeps_its_assists_physics_and_tuning() {
    let shown: Replay = "physics: 1\ntuning: run_speed=12\nassists: practice, speed\n400,R".parse().unwrap();
    let mut player = Player::in_room("", |visit, home| {
        visit.course = shown.course(&visit.course);
        visit.show(shown.clone());
        visit.record = Some(home.path().join("out.replay"));
    });
    assert!(player.wait(9).tap("Delete").wait(400).state().is_finished());
    let header = Replay::load(&Location::Disk(player.home.path().join("out.replay"))).unwrap().header;
    assert_eq!(header.rules(), Rules::V1);
    assert_eq!((header.assists, header.tuning), (shown.header.assists, shown.header.tuning));
}

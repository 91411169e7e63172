use macroquad::math::vec2;

use super::designing::{room, wall};
use super::*;
use crate::game::ReplayFile;
use crate::game::tools::Viewer;
use crate::level::{self, released};
use crate::sim::Rules;
use crate::sim::sketch::sketch;
use crate::view::aids::panels::TIMELINE;

const LINES: &str = "100,R\n30,L,J\n1,B\n800\n69,R\n";

impl Player {
    fn viewer(&self) -> &Viewer {
        let Purpose::Replay(viewer) = &self.session().purpose else { panic!("no replay is shown") };
        viewer
    }
}

fn viewing() -> Player {
    Player::in_room("", |visit, home| {
        let path = home.path().join("run.replay");
        std::fs::write(&path, LINES).unwrap();
        visit.replay = Some(LINES.parse().unwrap());
        visit.replay_file = Some(ReplayFile { path, tuning: Changes::default() });
    })
}

#[test]
fn every_way_of_seeking_gives_the_state_that_playing_does() {
    let (mut alone, mut player) = (viewing(), viewing());
    let states: Vec<State> = (0..1000).map(|_| alone.wait(1).state().clone()).collect();
    assert!(alone.game.is_over);
    for (keys, tick) in
        [("Space Up", 600), ("Left", 540), ("Comma", 539), ("Down Right Right", 120), ("Up Up", 1000)]
    {
        assert_eq!(*player.tap(keys).wait(3).state(), states[tick - 1], "{keys}");
    }
    let bar = |share: f32| vec2(TIMELINE.x + share * TIMELINE.w, TIMELINE.y);
    assert_eq!(*player.send([DeviceEvent::Click(bar(0.5))]).state(), states[499]);
    player.send([DeviceEvent::Pointer(bar(0.11)), DeviceEvent::Unclick, DeviceEvent::Pointer(bar(0.9))]);
    assert_eq!(*player.state(), states[109]);
    assert_eq!(*player.tap("PageUp PageUp Space").wait(10).state(), states[149]);
    assert!(!player.wait(300).game.is_over);
}

#[test]
fn an_edit_returns_to_the_same_tick_and_a_broken_one_names_its_line() {
    let mut player = viewing();
    let before = player.wait(90).tap("Space").state().clone();
    player.save("run.replay", "100,R\n30,X?\n").until(|player| !player.viewer().errors.is_empty());
    assert!(player.viewer().errors[0].contains("line 2") && *player.state() == before);

    player.save("run.replay", "80\n500,R\n").until(|player| player.viewer().errors.is_empty());
    assert!(player.state().tick == 90 && player.state().player.feet.x < before.player.feet.x);
    assert_eq!(player.edit("room.tmx", &room(&wall(9))).state().tick, 90);
    assert_eq!(player.tap("Up").state().tick, 580);
}

#[test]
fn a_replay_keeps_its_rules_through_edits_of_itself_and_of_its_map() {
    let mut player = viewing();
    let rules = |player: &Player| player.session().attempt.course.stage.rules;
    player.wait(90).tap("Space");
    player.save("run.replay", &format!("physics: 1\n{LINES}")).until(|player| rules(player) == Rules::V1);
    assert_eq!(rules(player.edit("room.tmx", &room(&wall(9)))), Rules::V1);
    player.save("run.replay", LINES).until(|player| rules(player) == Rules::TODAY);
}

#[test]
fn a_ghost_runs_its_own_version_of_a_built_in_level_that_has_changed() {
    let (file, first) = (builtin_level("garden-1").unwrap(), released::versions("garden-1").remove(0));
    let ghost: Replay =
        format!("physics: 1\nhash: {:x}\n{LINES}", first.blueprint.gameplay_hash()).parse().unwrap();
    let stage = crate::sim::Stage::under(&first.blueprint, Rules::V1);
    let mut alone = crate::replay::Playback::as_recorded(&ghost, &stage);
    (0..120).for_each(|_| _ = alone.advance());

    let mut edited = level::load_without_scenery(&file).unwrap();
    edited.blueprint = sketch("P.E ###");
    let mut player = Player::in_room("", |visit, _| {
        (visit.course, visit.replay) =
            (Arc::new(Course::new(&file, edited)), Some(vec![Input::NONE; 200].into()));
        visit.ghosts.push(ghost.clone());
    });
    assert_eq!(player.wait(120).session().ghosts.states(), [alone.state]);
}

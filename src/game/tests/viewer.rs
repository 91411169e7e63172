use macroquad::math::vec2;

use super::*;
use crate::game::tools::Viewer;
use crate::level::{self, released};
use crate::replay::{Reel, ReplayText};
use crate::sim::Rules;
use crate::sim::sketch::sketch;
use crate::view::aids::panels::TIMELINE;

const LINES: &str = "100,R\n30,L,J\n1,B\n800\n69,R\n";

impl Player {
    pub(super) fn viewer(&self) -> &Viewer {
        self.session().viewer().expect("a replay is shown")
    }

    /// `play --replay run.replay`, in a folder with `room.tmx` and the walled `hall.tmx`.
    pub(super) fn viewing(text: &str) -> Self {
        Self::in_room("", |visit, home| {
            let path = home.path().join("run.replay");
            std::fs::write(&path, text).unwrap();
            std::fs::write(home.path().join("hall.tmx"), room(&wall(20))).unwrap();
            let (source, room) =
                (ReplayText::load(&Location::Disk(path)).unwrap(), vec![visit.course.clone()]);
            let courses =
                if text.contains("level:") { source.courses(&room, level::load).unwrap() } else { room };
            visit.replay = Some(Reel::new(source, courses, Changes::default()));
        })
    }
}

fn viewing() -> Player {
    Player::viewing(LINES)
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
    let (file, first) = (builtin_level("garden-1").unwrap(), released::oldest("garden-1").unwrap());
    let ghost: Replay =
        format!("physics: 1\nhash: {:x}\n{LINES}", first.blueprint.gameplay_hash()).parse().unwrap();
    let stage = crate::sim::Stage::under(&first.blueprint, Rules::V1);
    let mut alone = crate::replay::Playback::as_recorded(&ghost, &stage);
    (0..120).for_each(|_| _ = alone.advance());

    let mut edited = level::load_without_scenery(&file).unwrap();
    edited.blueprint = sketch("P.E ###");
    let mut player = Player::in_room("", |visit, _| {
        visit.course = Arc::new(Course::new(&file, edited));
        visit.show(vec![Input::NONE; 200].into());
        visit.ghosts.push(crate::replay::NamedRun::new("old".into(), ghost.clone()));
    });
    assert_eq!(player.wait(120).session().ghosts.states(), [alone.state]);
}

impl Player {
    /// Its number.
    fn line(&self) -> usize {
        let (viewer, attempt) = (self.viewer(), &self.session().attempt);
        let listing = &viewer.reel.source.listing;
        listing.0[listing.line_at(viewer.position(attempt)).unwrap()].number
    }
}

#[test]
fn it_stops_at_each_marked_line_at_any_speed_and_knows_its_line() {
    let mut player = Player::viewing("# walk\n13,R\n***\n\n20,L # back\n*** again\n9\n***");
    assert_eq!([player.line(), player.wait(5).line()], [2, 2]);
    assert_eq!((player.wait(60).state().tick, player.line()), (13, 3));
    assert_eq!((player.tap("Period").wait(3).state().tick, player.line()), (14, 5));
    assert_eq!((player.tap("PageUp PageUp PageUp Space").wait(9).state().tick, player.line()), (33, 6));
    assert_eq!(player.tap("Space").wait(90).state().tick, 42);
    assert!(!player.tap("Space").wait(90).game.is_over);
    assert_eq!(["F10", "F10", "F10"].map(|key| player.tap(key).state().tick), [0, 13, 33]);
    assert_eq!(Player::viewing("***\n50,R").wait(9).state().tick, 0);
}

#[test]
fn an_edit_goes_straight_to_the_marked_line_that_it_bears_on() {
    let mut player = Player::viewing("10,R\n20,L\n30");
    for (text, tick) in [
        ("10,R\n20,L\n30\n***", 60),
        ("10,R\n***\n20,L\n30\n***", 10),
        ("10,R\n***\n25,L\n30\n***", 65),
        ("11,R\n***\n25,L\n30\n***\n5", 11),
        ("11,R\n***\n25,L\n30\n***\n5,J", 66),
    ] {
        player.save("run.replay", text).until(|player| player.viewer().reel.source.text == text);
        assert_eq!(player.wait(3).state().tick, tick, "{text}");
    }
}

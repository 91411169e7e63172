//! Starting her anywhere, and finding the place from afar.

use macroquad::math::{Rect, vec2};

use super::*;
use crate::game::tools::playtester::Standing;
use crate::platform::DeviceEvent::{Click, Pointer, Unclick, Wheel};
use crate::sim::Point;
use crate::view::{PICTURE, pixel_rect, pixels};

impl Player {
    fn seen(&self) -> Rect {
        self.session().overview().expect("the overview is open").picture
    }

    /// A wall shuts her off from the exit.
    pub fn with_trap() -> Self {
        Self::in_room(&wall(4), |_, _| {})
    }

    fn playtest(&self) -> &Standing {
        &self.designer().playtester.as_ref().expect("a playtest is shown").standing
    }

    pub fn until_playtested(&mut self) -> &mut Self {
        self.until(|player| matches!(player.playtest(), Standing::Done(_)))
    }

    fn click_from_afar(&mut self, x: f32, y: f32) -> &mut Self {
        let at = (pixels(Point::from_tiles(x, y)) - self.seen().point()) / self.seen().size() * PICTURE;
        self.send([Pointer(at), Click(at), Unclick])
    }
}

fn started_at(x: f32, y: f32) -> Player {
    Player::in_room("", |visit, home| {
        (visit.start, visit.record) = (Some(Point::from_tiles(x, y)), Some(home.path().join("run.replay")))
    })
}

#[test]
fn a_start_holds_through_deaths_and_restarts_and_is_recorded() {
    let mut player = started_at(15.0, 10.0);
    assert_eq!((player.tile(), player.session().attempt.is_timed), ([15.0, 10.0], false));
    assert_eq!(player.hold("Left", 30).tap("Delete").wait(5).tile(), [15.0, 10.0]);
    assert_eq!(player.hold("Left", 30).tap("Backspace").wait(90).tile(), [15.0, 10.0]);
    player.hold("Right", 150);
    let verdict = player.verdict();
    assert_eq!((verdict.reached_exit, verdict.finished, verdict.deaths), (true, false, 1));
}

#[test]
fn a_start_that_an_edit_buries_gives_way_to_the_spawn() {
    let mut player = started_at(15.0, 10.0);
    assert_eq!(player.wait(5).edit("room.tmx", &room(&wall(14))).tile(), [2.0, 10.0]);
    assert!(player.game.feedback.message().unwrap().contains("at the spawn"));
}

#[test]
fn the_overview_shows_all_of_the_level_and_holds_play_until_it_is_closed() {
    let mut player = Player::visiting(None);
    let level = pixel_rect(player.session().attempt.course.stage.bounds);
    let seen = player.wait(5).tap("M").wait(60).seen();
    assert!(seen.contains(level.point()) && seen.contains(level.point() + level.size()), "{seen:?}");
    assert_eq!(player.hold("Right", 10).tap("Backspace").wait(5).state().tick, 5);
    assert!(player.seen().x > seen.x + 100.0);
    let feet = player.state().player.feet;
    assert!(!player.tap("Escape").wait(5).is_paused());
    assert_eq!((player.state().tick, player.state().player.feet), (10, feet));
}

#[test]
fn the_wheel_zooms_about_the_mouse_and_a_drag_pans_without_placing_her() {
    let (mut player, mouse) = (Player::visiting(None), vec2(200.0, 100.0));
    let under = |player: &Player| player.seen().point() + mouse / PICTURE * player.seen().size();
    let before = under(player.send([Pointer(mouse), Wheel(-1.0), Wheel(-1.0)]));
    assert!(under(player.wait(60)).distance(before) < 0.1 && (player.seen().w - 640.0).abs() < 0.1);
    let feet = player.state().player.feet;
    player.send([Click(mouse), Pointer(mouse - vec2(2.0, 0.0)), Pointer(mouse - vec2(50.0, 0.0)), Unclick]);
    assert!(under(player.wait(60)).distance(before + vec2(100.0, 0.0)) < 0.1);
    assert_eq!(player.state().player.feet, feet);
}

#[test]
fn a_click_or_a_jump_places_her_in_the_nearest_room() {
    let mut player = Player::in_room(&wall(20), |_, _| {});
    assert_eq!(player.tap("M").wait(60).click_from_afar(22.5, 5.0).tile(), [24.0, 5.0]);
    assert!(player.session().overview().is_none());
    assert_eq!(player.tap("M").wait(60).click_from_afar(-9.0, 5.0).tile(), [24.0, 5.0]);
    assert_eq!(player.tap("Up Space").wait(90).tile(), [15.0, 10.0]);
}

#[test]
fn the_playtest_opens_over_the_whole_level_follows_each_save_and_stays_while_she_plays() {
    let found = |player: &mut Player| match player.until_playtested().playtest() {
        Standing::Done(findings) => findings.names().join(", "),
        _ => unreachable!(),
    };
    let mut player = Player::with_trap();
    assert_eq!(found(player.tap("F12")), "Trap 1");
    assert!(player.session().overview().is_some());
    assert_eq!(found(player.edit("room.tmx", &room("")).tap("M").wait(5)), "");
    assert!(player.state().tick == 5 && player.tap("F12").designer().playtester.is_none());
}

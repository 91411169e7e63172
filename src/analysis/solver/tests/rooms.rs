//! A room for each object. An aid's room has no route without it.

use super::*;
use crate::sim::Value;
use crate::sim::objects::checkpoint::ORDER;

#[track_caller]
fn assert_finishes(room: &Blueprint) -> Vec<Event> {
    let events = Room::new(room).events();
    assert_eq!(count(&events, "finish"), 1);
    events
}

#[track_caller]
fn assert_needs(class: Class, mut room: Blueprint) -> Vec<Event> {
    let events = assert_finishes(&room);
    room.items.retain(|item| item.class != class);
    let failure = Room::new(&room).solve().expect_err("there is a route without the aid");
    assert!(failure.exhausted.is_some());
    events
}

/// Holding Right is not enough, yet there is a route.
#[track_caller]
fn assert_gets_past(room: Blueprint) {
    assert!(!Room::new(&room).puzzle().is_solved_by(&[Input::RIGHT; 1000]));
    assert_finishes(&room);
}

/// A pit of this width from x = 3, with its rim at y = 4.
fn pit(width: usize) -> Blueprint {
    let gap = ".".repeat(width);
    sketch(&format!(". . . P..{gap}..E ###{gap}### ."))
}

/// A flat corridor three tiles high and 24 long, with its floor at y = 4.
fn corridor() -> Blueprint {
    sketch(&format!("{0} . . P{1}E {0}", "#".repeat(24), ".".repeat(22)))
}

#[test]
fn a_six_tile_wall_takes_both_jumps_and_the_nudge() {
    let events = assert_finishes(&wall(6));
    assert_eq!(["jump", "air_jump", "ledge_nudge"].map(|name| count(&events, name)), [1, 1, 1]);
    for setting in ["air_jumps=0", "ledge_nudge=0"] {
        let mut room = Room::new(&wall(6));
        room.tuning.assign(setting).unwrap();
        room.start = State::new(&room.stage, &room.tuning);
        assert!(room.solve().is_err(), "{setting}");
    }
}

#[test]
fn a_seven_tile_wall_has_no_route_and_the_nearest_point_is_at_it() {
    let failure = Room::new(&wall(7)).solve().unwrap_err();
    let [x, y] = failure.nearest.in_tiles();
    assert!((4.0..6.0).contains(&x) && y < 6.0, "{x}, {y}");
    assert!(failure.reached.contains(&[5, 4]) && failure.reached.iter().all(|[x, y]| *x < 6 && *y > 3));
}

#[test]
fn the_nearest_point_is_at_the_obstacle_however_long_the_run_up() {
    let open = ".".repeat(25);
    let rows = |row: &str, count: usize| format!("{open}{row} ").repeat(count);
    let ends = format!("..P{}##....E {}", &open[3..], "#".repeat(32));
    let wall = sketch(&(rows(".......", 6) + &rows("##.....", 9) + &ends));
    let gap = ".".repeat(18);
    let pit = sketch(&format!(". . . . . . P...........{gap}..E ############{gap}### ."));
    for (room, at) in [(wall, 24.0..25.0), (pit, 23.0..30.0)] {
        let [x, y] = Room::new(&room).solve().unwrap_err().nearest.in_tiles();
        assert!(at.contains(&x), "{x}, {y}");
    }
}

#[test]
fn a_checkpoint_can_be_the_goal() {
    let mut room = Room::new(&sketch(". . C......P..E ###########"));
    let id = room.stage.objects_of(Class::Checkpoint).next().unwrap().0;
    room.goal = Goal::Checkpoint(id);
    assert!(room.events().contains(&Event::Checkpoint(id)));
}

#[test]
fn a_checkpoint_is_reached_even_by_way_of_a_later_one() {
    let mut blueprint = sketch(". . C...C..P..E ###########");
    let later = blueprint
        .items
        .iter_mut()
        .filter(|item| item.class == Class::Checkpoint)
        .max_by_key(|item| item.bounds());
    later.unwrap().settings.set(&ORDER, Value::Number(2.0));
    let mut room = Room::new(&blueprint);
    room.goal = Goal::Checkpoint(room.stage.objects_of(Class::Checkpoint).next().unwrap().0);
    assert_eq!(count(&room.events(), "checkpoint"), 1);
}

#[test]
fn solid() {
    assert_needs(Class::Solid, sketch(". . . P..........................E ~~~..........##..........~~~ ."));
}

#[test]
fn slopes() {
    let events =
        assert_finishes(&sketch(". . ...........E ......../### .....ab##### P.ab######## ############"));
    assert_eq!(count(&events, "jump"), 0);
}

#[test]
fn oneway() {
    assert_needs(Class::Oneway, wall(8).and(block(Class::Oneway, [1.0, 7.0, 2.0, 1.0])));
    assert_finishes(&sketch("..... P.... ###== ..... E.... #####"));
}

#[test]
fn hazard() {
    assert_gets_past(sketch("vvvvvvvvvvvvvvvv . . . . P..^^^^..^^^^..E ################"));
}

#[test]
fn ice() {
    assert_needs(Class::Ice, pit(22).and(block(Class::Ice, [13.0, 4.0, 2.0, 1.0])));
}

#[test]
fn conveyor() {
    let belt = |class| block(class, [3.0, 4.0, 3.0, 1.0]);
    assert_finishes(&pit(22).and(belt(Class::Conveyor).with("speed", 8)));
    assert!(Room::new(&pit(22).and(belt(Class::Solid))).solve().is_err());
}

#[test]
fn checkpoints_and_signs_are_passed() {
    let room = sketch(". . . . . . P...C....E ##########").and(block(Class::Sign, [2.0, 6.0, 1.0, 1.0]));
    assert_eq!(count(&assert_finishes(&room), "checkpoint"), 1);
}

#[test]
fn spring() {
    assert_needs(Class::Spring, wall(8).and(block(Class::Spring, [3.0, 10.0, 1.0, 1.0])));
    let sideways = block(Class::Spring, [2.0, 1.0, 1.0, 1.0]).with("direction", "right").with("height", 12);
    assert_needs(Class::Spring, pit(20).and(sideways));
}

#[test]
fn crumble() {
    assert_needs(Class::Crumble, pit(22).and(block(Class::Crumble, [13.0, 4.0, 1.0, 1.0])));
    let events = assert_finishes(&sketch("..... P.... ###%# ..... E.... #####"));
    assert_eq!(count(&events, "collapse"), 1);
}

#[test]
fn key() {
    let key = |x| block(Class::Key, [x, 2.0, 1.5, 1.5]);
    let events = assert_needs(Class::Key, pit(21).and(key(12.0)).and(key(18.0)));
    assert_eq!(count(&events, "key"), 2);
}

#[test]
fn brittle() {
    let floor = "...... ...... ...... P..... ###BB# ###BB# ...... E..... ######";
    assert!(count(&assert_finishes(&sketch(floor)), "break") >= 2);
    assert_needs(Class::Brittle, pit(22).and(block(Class::Brittle, [8.0, 4.0, 4.0, 1.0])));
}

#[test]
fn platform() {
    let ferry = block(Class::Platform, [12.0, 4.0, 3.0, 1.0]).moving(8.0, 0.0).with("phase", 0.3);
    assert_needs(Class::Platform, pit(28).and(ferry));
    assert_needs(
        Class::Platform,
        wall(12).and(block(Class::Platform, [3.0, 5.0, 2.0, 1.0]).moving(0.0, 8.0)),
    );
}

#[test]
fn saw() {
    let saw = |x: f32| block(Class::Saw, [x, -3.0, 4.0, 4.0]).moving(0.0, 3.5).with("wait", 1);
    assert_gets_past(corridor().and(saw(6.0)).and(saw(14.0).with("phase", 0.4)));
}

#[test]
fn toy() {
    let perched = block(Class::Toy, [13.0, 4.0, 1.0, 1.5]).moving(1.0, 0.0);
    assert_eq!(count(&assert_needs(Class::Toy, pit(20).and(perched)), "bounce"), 1);
    assert_gets_past(sketch(". . . P.......T......E ################"));
}

#[test]
fn flip() {
    let step = block(Class::Flip, [13.0, 4.0, 2.0, 1.0]).with("colour", "blue");
    assert_needs(Class::Flip, pit(22).and(step));
    let doors = "################ ....G....U....G. ....G....U....G. ....G....U....G. P...G....U....G..E ##################";
    assert!(count(&assert_finishes(&sketch(&format!("{} {doors}", "....# ".repeat(6)))), "flip") >= 3);
}

#[test]
fn fan() {
    let events = assert_needs(Class::Fan, wall(12).and(block(Class::Fan, [3.0, 3.0, 3.0, 12.0])));
    assert!(count(&events, "updraft") > 0);
}

#[test]
fn wind() {
    let gusts =
        block(Class::Wind, [3.0, -4.0, 20.0, 10.0]).with("speed", 8).with("gust", 1.5).with("calm", 3);
    assert_needs(Class::Wind, pit(20).and(gusts));
}

#[test]
fn chaser() {
    let frost =
        |speed: f32| block(Class::Chaser, [-3.0, 0.0, 1.0, 5.0]).with("speed", speed).with("delay", 0);
    assert_gets_past(pit(12).and(frost(9.0)));
    assert!(Room::new(&pit(12).and(frost(14.0))).solve().is_err());
}

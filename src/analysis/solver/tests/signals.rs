//! Routes that need switches in order, timed gates and rivals.

use super::*;
use crate::sim::Item;

/// 60 tiles long and 12 high, with its floor at y = 12, the spawn at x = 20 and the exit at the right end.
fn hall(items: impl IntoIterator<Item = Item>) -> Blueprint {
    let rows = format!("{}{}P{}E.", ". ".repeat(11), ".".repeat(20), ".".repeat(37));
    let shell = [[0.0, -1.0, 60.0, 1.0], [0.0, 12.0, 60.0, 1.0]].map(|rect| block(Class::Solid, rect));
    shell.into_iter().chain(items).fold(sketch(&format!("{rows} .")), Blueprint::and)
}

fn switch([x, y]: [f32; 2], signal: &str) -> Item {
    block(Class::Switch, [x, y, 1.5, 1.5]).with("signal", signal)
}

fn gate(x: f32, signal: &str) -> Item {
    block(Class::Gate, [x, 0.0, 1.0, 12.0]).with("signal", signal)
}

/// The guide leads straight there, the forgiving route is generous, and `event` comes at least so often.
#[track_caller]
fn assert_solves(room: &Blueprint, (event, times): (&str, usize)) {
    let room = Room::new(room);
    assert!(count(&room.events(), event) >= times);
    let states = room.assert_forgives(10).states;
    assert!(states < 6000, "{states} states");
}

#[test]
fn she_goes_to_and_fro_for_switches_that_open_the_way_to_each_other() {
    let switches = [
        switch([30.0, 7.0], "a"),
        switch([2.0, 6.0], "b").with("needs_spin", true),
        switch([44.0, 10.0], "c"),
    ];
    let gates = [gate(10.0, "a"), gate(38.0, "b"), gate(52.0, "c")];
    assert_solves(&hall(switches.into_iter().chain(gates)), ("open", 3));
}

#[test]
fn she_leaves_for_last_the_switch_that_shuts_off_the_other() {
    let gates = [gate(8.0, "near").with("inverted", true), gate(40.0, "near"), gate(45.0, "far")];
    let switches = [switch([16.0, 10.5], "near"), switch([2.0, 10.5], "far")];
    assert_solves(&hall(switches.into_iter().chain(gates)), ("switch", 2));
}

#[test]
fn she_jumps_a_switch_that_would_shut_the_way_and_ignores_one_that_she_does_not_need() {
    let items = [
        switch([30.0, 10.5], "a"),
        gate(40.0, "a").with("inverted", true),
        switch([14.0, 10.5], "b"),
        gate(5.0, "b"),
    ];
    assert_eq!(count(&Room::new(&hall(items)).events(), "switch"), 0);
}

#[test]
fn she_makes_a_timed_gate_unless_it_is_too_quick() {
    let room = |seconds| {
        hall([
            switch([5.0, 8.0], "a").with("time", seconds),
            block(Class::Solid, [30.0, 9.0, 2.0, 3.0]),
            gate(45.0, "a"),
        ])
    };
    assert_solves(&room(4.8), ("switch", 1));
    let mut hopeless = Room::new(&room(1.0));
    hopeless.limits.patience = Some(100);
    assert!(hopeless.solve().is_err());
}

#[test]
fn of_two_timed_switches_she_rings_the_one_that_lasts_first() {
    let switches = [switch([2.0, 8.0], "a").with("time", 6), switch([26.0, 8.0], "a").with("time", 2)];
    assert_solves(&hall(switches.into_iter().chain([gate(38.0, "a")])), ("switch", 2));
}

#[test]
fn she_starts_the_lift_before_she_rides_it() {
    let lift = block(Class::Platform, [47.0, 11.0, 3.0, 1.0]).moving(0.0, -7.0).with("signal", "a");
    assert_solves(
        &hall([lift, block(Class::Solid, [50.0, 3.0, 2.0, 9.0]), switch([5.0, 10.5], "a")]),
        ("switch", 1),
    );
}

#[test]
fn she_strikes_a_rival_three_times_in_an_arena_that_shuts_behind_her() {
    let rival = |x, y| block(Class::Rival, [x, y, 3.0, 3.0]);
    let last = rival(44.0, 4.0).moving(-10.0, 0.0).with("signal", "won");
    let second = rival(27.0, 9.0).moving(8.0, 0.0).before(&last);
    let doors = [24.0, 52.0].map(|x| gate(x, "in").with("inverted", true).with("until", "won"));
    let tripwire = block(Class::Switch, [25.5, 0.0, 1.0, 12.0]).with("signal", "in");
    let perches = [rival(46.0, 9.0).before(&second), second, last];
    assert_solves(&hall(perches.into_iter().chain(doors).chain([tripwire])), ("strike", 3));
}

#[test]
fn a_note_behind_a_gate_is_fetched_by_way_of_its_switch() {
    let notes = [2.0, 48.0].map(|x| block(Class::Note, [x, 10.0, 1.0, 1.0]));
    let mut room = Room::new(&hall(notes.into_iter().chain([gate(8.0, "a"), switch([40.0, 7.0], "a")])));
    room.goal = Goal::AllNotes;
    assert!(room.solve().unwrap().states < 3000);
}

#[test]
fn a_gate_that_nothing_opens_is_where_she_comes_nearest() {
    let failure =
        Room::new(&hall([switch([10.0, 10.5], "a"), gate(30.0, "a"), gate(40.0, "b")])).solve().unwrap_err();
    assert!((39.0..40.0).contains(&failure.nearest.in_tiles()[0]), "{failure}");
}

#[test]
fn with_too_little_memory_for_the_full_model_the_rough_one_leads_her_to_and_fro() {
    let switches =
        [switch([48.0, 7.0], "a"), switch([2.0, 6.0], "b").with("needs_spin", true).with("needs", "a")];
    // A spring that she never meets makes each flight of the full model a long one.
    let spring = block(Class::Spring, [0.0, -2.0, 1.0, 1.0]).with("height", 30);
    let mut room = Room::new(&hall(switches.into_iter().chain([gate(54.0, "b"), spring])));
    room.limits.memory = 16 << 20;
    for skates in [false, true] {
        room.tuning.skates = skates;
        let guide = block_on(guide::Guide::new(room.puzzle(), &Budget::new(room.limits)));
        assert!((1..200_000).contains(&guide.bytes()), "{} bytes", guide.bytes());
        let states = room.solve().unwrap().states;
        assert!(states < 6000, "{states}");
    }
}

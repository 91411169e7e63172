//! Rooms that have no route on foot.

use super::*;
use crate::sim::sketch::polygon;
use crate::sim::{Item, Rect};

/// 20 tiles high. Each floor is its left end, its top and its width, and the exit is at the end of the last.
fn rink(spawn: [f32; 2], floors: &[[f32; 3]]) -> Blueprint {
    let [x, y, width] = floors[floors.len() - 1];
    let items = floors.iter().map(|&[x, y, width]| block(Class::Solid, [x, y, width, 20.0 - y])).collect();
    Blueprint::new(Rect::from_tiles(0.0, 0.0, x + width, 20.0), items)
        .and(block(Class::Spawn, [spawn[0], spawn[1] - 1.0, 1.0, 1.0]))
        .and(block(Class::Exit, [x + width - 1.0, y - 2.0, 1.0, 2.0]))
}

fn ice(corners: &[[f32; 2]]) -> Item {
    Item { class: Class::Ice, ..polygon(corners) }
}

/// The guide must see the way, or a whole level would take too long: hence the few states.
#[track_caller]
fn assert_needs_skates(level: &Blueprint, event: &str, least: usize) {
    let mut room = Room::new(level);
    assert!(room.solve().is_err(), "there is a route on foot");
    room.tuning.skates = true;
    assert!(count(&room.events(), event) >= least);
    let states = room.assert_forgives(10).states;
    assert!(states < 3000, "{states}");
}

#[test]
fn from_the_brink_of_a_wide_gap_she_goes_back_for_combinations() {
    assert_needs_skates(&rink([28.0, 18.0], &[[0.0, 18.0, 30.0], [48.0, 18.0, 8.0]]), "combination", 2);
}

#[test]
fn short_islands_are_left_by_combinations() {
    let floors =
        [[0.0, 18.0, 3.0], [11.0, 18.0, 3.0], [25.0, 18.0, 3.0], [42.0, 18.0, 3.0], [63.0, 18.0, 8.0]];
    assert_needs_skates(&rink([0.0, 18.0], &floors), "combination", 2);
}

#[test]
fn a_hill_gives_the_speed_for_a_gap() {
    let level = rink([0.0, 12.0], &[[0.0, 12.0, 2.0], [12.0, 17.0, 5.0], [33.0, 17.0, 8.0]]).and(ice(&[
        [2.0, 12.0],
        [12.0, 17.0],
        [12.0, 20.0],
        [2.0, 20.0],
    ]));
    assert_needs_skates(&level, "air_jump", 1);
}

#[test]
fn a_ramp_reaches_a_ledge_that_no_jump_does() {
    let level = rink([0.0, 18.0], &[[0.0, 18.0, 36.0], [43.0, 9.0, 8.0]]).and(ice(&[
        [34.0, 18.0],
        [36.0, 16.0],
        [36.0, 18.0],
    ]));
    assert_needs_skates(&level, "ramp_jump", 1);
}

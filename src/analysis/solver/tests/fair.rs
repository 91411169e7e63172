//! Routes that need a drum, a rail or a cork, on foot and on skates, plain and forgiving.

use super::*;
use crate::sim::Item;
use crate::sim::sketch::rails;

/// A pit of this width from x = 3, with its rim at y = 9 and the exit `rise` tiles higher.
fn pit(width: usize, rise: usize) -> Blueprint {
    let (gap, sky) = (".".repeat(width), ". ".repeat(8 - rise));
    let far_side = |row: usize| {
        format!("{}..{gap}{} ", if row == rise { 'P' } else { '.' }, if row == 0 { "..E" } else { "###" })
    };
    sketch(&format!("{sky}{}###{gap}### . . .", String::from_iter((0..=rise).map(far_side))))
}

/// On foot and on skates, the route has `event` at least `times`.
#[track_caller]
fn assert_crosses(
    bare: Blueprint,
    aids: impl IntoIterator<Item = Item>,
    event: &str,
    times: usize,
) -> [Room; 2] {
    let blueprint = aids.into_iter().fold(bare, Blueprint::and);
    [false, true].map(|skates| {
        let mut room = Room::new(&blueprint);
        (room.tuning.skates, room.limits.patience) = (skates, Some(20_000));
        assert!(count(&room.events(), event) >= times, "skates: {skates}");
        room
    })
}

#[test]
fn a_rail_gives_her_the_speed_for_a_gap() {
    let rail = rails(&[[5.0, 9.0], [15.0, 9.0]]).map(|it| it.with("speed", 20));
    let [on_foot, _] = assert_crosses(pit(33, 0), rail, "rail", 1);
    on_foot.assert_forgives(10);
}

#[test]
fn a_rail_that_ends_uphill_throws_her_up_a_cliff() {
    let rail = rails(&[[4.0, 9.0], [7.0, 11.0], [14.0, 11.0], [16.0, 9.0]]).map(|it| it.with("speed", 18));
    assert_crosses(pit(22, 7), rail, "ramp_jump", 1);
}

#[test]
fn corks_are_stepping_stones() {
    let gun = block(Class::Cannon, [33.0, 10.0, 2.0, 2.0])
        .with("direction", "left")
        .with("every", 1)
        .with("speed", 5);
    let [_, on_skates] = assert_crosses(pit(30, 0), [gun], "bounce", 2);
    on_skates.assert_forgives(8);
}

#[test]
fn she_runs_a_corridor_between_the_shots_of_its_guns() {
    let corridor = sketch(&format!("{0} {0} {0} . . P{1}E {0}", "#".repeat(24), ".".repeat(22)));
    let guns = [6.0, 12.0, 18.0].map(|x| {
        let gun = block(Class::Cannon, [x, 1.0, 2.0, 2.0]).with("direction", "down");
        gun.with("every", 1).with("speed", 4)
    });
    let room = guns.iter().cloned().fold(corridor.clone(), Blueprint::and);
    assert!(!Room::new(&room).puzzle().is_solved_by(&[Input::RIGHT; 400]));
    assert_crosses(corridor, guns, "finish", 1);
}

#[test]
fn the_guide_counts_on_a_drum_that_still_waits_for_its_signal() {
    let drum = block(Class::Bumper, [3.0, 8.0, 2.0, 2.0]).with("height", 10);
    let [plain, waiting] = [drum.clone(), drum.with("signal", "later")].map(|drum| {
        let room = Room::new(&wall(9).and(drum));
        block_on(guide::Guide::new(room.puzzle(), &Budget::new(room.limits))).estimate(&room.start)
    });
    assert!(plain < guide::OUT_OF_REACH && waiting == plain, "{plain} and {waiting}");
}

#[test]
fn a_long_chain_of_drums_is_judged_a_drum_at_a_time() {
    let shaft = sketch(&format!(
        ". . . .............E ..........#### {} P............. ##############",
        ". ".repeat(27)
    ));
    let drums = (0..4_u8)
        .map(|at| block(Class::Bumper, [f32::from(3 + 5 * (at % 2)), f32::from(29 - 6 * at), 2.0, 2.0]));
    let [on_foot, _] = assert_crosses(shaft, drums, "bump", 3);
    on_foot.assert_forgives(9);
}

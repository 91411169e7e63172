//! Routes that need a drum, a rail or a cork, on foot and on skates, plain and forgiving.

use super::*;
use crate::analysis::tolerance::narrowest;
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

/// Each route has `event` at least `times`, and the forgiving one has windows of `ticks` or more.
#[track_caller]
fn assert_crosses(
    bare: Blueprint,
    aids: impl IntoIterator<Item = Item>,
    (event, times): (&str, usize),
    ticks: u32,
) {
    let blueprint = aids.into_iter().fold(bare, Blueprint::and);
    for footwear in ["skates=false", "skates=true"] {
        let mut room = Room::new(&blueprint);
        room.tuning.assign(footwear).unwrap();
        room.limits.patience = Some(20_000);
        assert!(count(&room.events(), event) >= times, "{footwear}");
        let route = solve_forgiving(room.puzzle(), room.limits, &|_| {}).unwrap();
        let width = narrowest(&route.inputs, &room.stage, &room.tuning).map(|it| it.window.ticks());
        assert!(route.is_forgiving && width.is_none_or(|it| it >= ticks), "{footwear}: {width:?}");
    }
}

#[test]
fn drums_carry_her_over_a_pit_and_up_a_cliff() {
    let drums = [[10.0, 9.0], [21.0, 8.0], [31.0, 6.0]].map(|[x, y]| block(Class::Bumper, [x, y, 3.0, 3.0]));
    assert_crosses(pit(36, 6), drums, ("bump", 2), 10);
}

#[test]
fn a_rail_gives_her_the_speed_for_a_gap() {
    let rail = rails(&[[5.0, 9.0], [15.0, 9.0]]).map(|it| it.with("speed", 20));
    assert_crosses(pit(33, 0), rail, ("rail", 1), 10);
}

#[test]
fn a_rail_that_ends_uphill_throws_her_up_a_cliff() {
    let rail = rails(&[[4.0, 9.0], [7.0, 11.0], [14.0, 11.0], [16.0, 9.0]]).map(|it| it.with("speed", 18));
    assert_crosses(pit(22, 7), rail, ("ramp_jump", 1), 8);
}

#[test]
fn corks_are_stepping_stones() {
    let gun = block(Class::Cannon, [33.0, 10.0, 2.0, 2.0])
        .with("direction", "left")
        .with("every", 1)
        .with("speed", 5);
    assert_crosses(pit(30, 0), [gun], ("bounce", 2), 8);
}

#[test]
fn she_runs_a_corridor_between_the_shots_of_its_guns() {
    let corridor = sketch(&format!("{0} {0} {0} . . P{1}E {0}", "#".repeat(24), ".".repeat(22)));
    let guns = [6.0, 12.0, 18.0].map(|x| {
        let gun = block(Class::Cannon, [x, 1.0, 2.0, 2.0]).with("direction", "down");
        gun.with("every", 1).with("speed", 4)
    });
    let room = guns.iter().cloned().fold(corridor.clone(), Blueprint::and);
    assert!(block_on(Room::new(&room).puzzle().replay(&[Input::RIGHT; 400])).is_none());
    assert_crosses(corridor, guns, ("finish", 1), 10);
}

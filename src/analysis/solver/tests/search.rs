//! Goals, start states, limits, and the look of a route.

use std::sync::Mutex;

use super::*;
use crate::analysis::replaying::typed;
use crate::analysis::slices::{TICKS_A_SLICE, on_one_thread};
use crate::sim::Point;

/// Saws, a pit and a wall, with a note behind her and one overhead.
fn course() -> Blueprint {
    let rows = ". . . ..........n ..........................E \
        ......................##### ......................##### ......................##### \
        n..P..C...............##### ############........####### .";
    sketch(rows).and(block(Class::Saw, [15.0, 7.0, 2.0, 2.0]).moving(0.0, -6.0))
}

fn presses(inputs: &[Input], buttons: Input) -> usize {
    inputs.chunk_by(|a, b| *a & buttons == *b & buttons).filter(|stretch| stretch[0].holds(buttons)).count()
}

#[test]
fn the_route_is_the_same_on_any_number_of_threads() {
    // The shortcut looks open to the guide, so the batches grow large enough to be shared.
    let room = Room::new(&decoy());
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| room.solve().unwrap())
    });
    assert!(one.states > 2000, "{}", one.states);
    assert_eq!((one.inputs, one.states), (three.inputs, three.states));
}

/// The exit is overhead, through a gap that a saw fills. The way round is at the far end.
fn decoy() -> Blueprint {
    let (air, floor) = (".".repeat(24), "#".repeat(19));
    let rows = format!(". . E ##...{floor}... . . . P{air}.. ########{floor}");
    sketch(&rows).and(block(Class::Saw, [1.5, 1.5, 4.0, 4.0]).moving(0.0, 0.1))
}

#[test]
fn all_notes_are_fetched_and_one_can_be_asked_for() {
    let mut room = Room::new(&course());
    assert!(room.solve().unwrap().end.scene.banked.len() < 2);
    room.goal = Goal::AllNotes;
    assert_eq!(count(&room.events(), "note_banked"), 2);
    let behind = room.stage.objects_of(Class::Note).next().unwrap().0;
    room.goal = Goal::Note(behind);
    let end = room.solve().unwrap().end;
    assert!(end.scene.banked[..] == [behind] && !end.is_finished());
}

#[test]
fn a_note_below_a_drop_is_left_for_last() {
    let shaft = "##.############ ".repeat(8);
    let mut room =
        Room::new(&sketch(&format!(". . ...P..........n {shaft} . ..n...........E ###############")));
    room.goal = Goal::AllNotes;
    let route = room.solve().unwrap();
    assert!(route.states < 3000, "{}", route.states);
}

#[test]
fn notes_are_found_out_of_the_guides_order_too() {
    // The guide would take the lower note first and climb back, but the one-way platform is too high.
    let shaft = "......... ".repeat(5);
    let rows = format!(
        ". . .P.......................n ===####################==# {shaft} n........................E ##########################"
    );
    let mut room = Room::new(&sketch(&rows));
    room.goal = Goal::AllNotes;
    assert_eq!(count(&room.events(), "note_banked"), 2);
}

#[test]
fn a_walled_in_note_gives_no_route_though_the_exit_has_one() {
    let mut room = Room::new(&sketch("### #n# ###..n.. ...P...E ########"));
    assert!(room.solve().is_ok());
    room.goal = Goal::AllNotes;
    assert!(room.solve().is_err());
}

#[test]
fn it_starts_from_any_state_and_waits_out_a_death() {
    let mut room = Room::new(&course());
    let play = |room: &mut Room, input: Input, ticks: usize| {
        (0..ticks).for_each(|_| drop(step(&mut room.start, &room.stage, &room.tuning, input)));
    };
    play(&mut room, Input::RIGHT, 30);
    play(&mut room, Input::RIGHT | Input::JUMP, 5);
    assert_eq!(count(&room.events(), "finish"), 1);
    play(&mut room, Input::RETRY, 1);
    let events = room.events();
    assert_eq!([count(&events, "respawn"), count(&events, "finish")], [1, 1]);
}

#[test]
fn it_follows_the_tuning() {
    for setting in ["jump_height=5", "air_jumps=2"] {
        let mut room = Room::new(&wall(7));
        room.tuning.assign(setting).unwrap();
        room.start = State::new(&room.stage, &room.tuning);
        assert!(room.solve().is_ok(), "{setting}");
    }
}

#[test]
fn extreme_tunings_end_without_a_panic() {
    let extremes = [
        "run_speed=0.5 gravity=2000 max_fall_speed=240 jump_height=0.1 air_jumps=0",
        "run_speed=60 gravity=10 max_fall_speed=1 jump_height=32 air_jumps=99 air_jump_ratio=2",
        "skates=true skate_speed=60 run_speed=0.5 glide_drag=0 slope_gain=600 ramp_lift=2 combination_gain=30",
        "skates=true skate_speed=0.5 glide_drag=120 brake_ticks=120 slope_gain=0 combination_gain=0",
        "curve=ballistic ballistic_gravity=2 coyote_ticks=60 buffer_ticks=60 invincible=true",
    ];
    for settings in extremes {
        let mut room = Room::new(&sketch(". . P...E #####"));
        settings.split(' ').for_each(|setting| room.tuning.assign(setting).unwrap());
        assert_eq!(count(&room.events(), "finish"), 1, "{settings}");
    }
}

#[test]
fn each_limit_is_named_when_it_ends_the_search() {
    let stop = |limits: Limits| Room { limits, ..Room::new(&wall(7)) }.solve().unwrap_err();
    let usual = Room::new(&wall(7)).limits;
    let late = stop(Limits { time: Duration::ZERO, ..usual });
    assert_eq!((late.stop, late.exhausted), (Stop::TimeLimit, None));
    assert!(late.to_string().starts_with("no route found: time ran out"));
    assert_eq!(stop(Limits { memory: 100_000, ..usual }).stop, Stop::MemoryLimit);
    assert_eq!(stop(usual).stop, Stop::Stalled);

    let sealed = Room::new(&sketch("###.. #.#.. #P#.E #####"));
    let failure = Room { limits: Limits { patience: None, ..usual }, ..sealed }.solve().unwrap_err();
    assert_eq!((failure.stop, failure.exhausted), (Stop::Exhausted, Some(failure.finest)));
    assert!(failure.to_string().contains("searched in full at 1/8 tile and 1 tick"));
    assert_eq!(Vec::from_iter(failure.reached), [[1, 2]]);
}

#[test]
fn progress_is_reported() {
    let (room, shares) = (Room::new(&course()), Mutex::new(Vec::new()));
    solve(room.puzzle(), room.limits, &|progress| shares.lock().unwrap().push(progress.share)).unwrap();
    let shares = shares.into_inner().unwrap();
    assert!(shares.is_sorted() && shares[0] < 0.5 && shares[shares.len() - 1] > 0.5);
}

#[test]
fn short_slices_on_one_thread_give_the_same_route() {
    // The route is longer than any slice may be.
    let floor = "#".repeat(250);
    let rows = format!(". . . n..P{}n....E ########....{floor}", ".".repeat(250));
    let room = Room { goal: Goal::AllNotes, ..Room::new(&sketch(&rows)) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let whole = pool.install(|| room.solve().unwrap());
    let (sliced, slices) =
        on_one_thread(async || solve_in_slices(room.puzzle(), room.limits, &|_| {}).await.unwrap());
    assert_eq!((&sliced.inputs, sliced.states), (&whole.inputs, whole.states));
    let (most, longest) = (2 * TICKS_A_SLICE, slices.iter().max().unwrap());
    assert!(*longest <= most && whole.inputs.len() > most, "{longest} of {}", whole.inputs.len());
}

#[test]
fn the_guide_takes_more_slices_for_a_larger_map() {
    let [narrow, wide] = [20, 200].map(|width| {
        let room = Room::new(&sketch(&format!(". . P{}E {}", ".".repeat(width - 2), "#".repeat(width))));
        let budget = Budget::new(room.limits);
        on_one_thread(async || guide::Guide::new(room.puzzle(), &budget).await.bytes()).1.len()
    });
    assert!(wide > 6 * narrow, "{narrow} and {wide}");
}

#[test]
fn a_map_too_large_for_the_guide_is_still_solved() {
    let mut blueprint = wall(4);
    blueprint.bounds.max = Point::from_tiles(4096.0, 4096.0);
    assert_eq!(count(&Room::new(&blueprint).events(), "finish"), 1);
}

#[test]
fn level_ground_is_one_long_hold() {
    let route = Room::new(&sketch(". . . . P....................E ######################")).solve().unwrap();
    assert!(route.inputs.iter().all(|input| *input == Input::RIGHT));
}

#[test]
fn small_pits_take_one_jump_each_and_no_steering() {
    let room = sketch(". . . . P............................E ######....######....########## .");
    let inputs = Room::new(&room).solve().unwrap().inputs;
    assert!(inputs.iter().all(|input| *input & !Input::JUMP == Input::RIGHT));
    assert_eq!(presses(&inputs, Input::JUMP), 2);
}

#[test]
fn tidying_takes_out_twitches_and_needless_jumps() {
    let room = Room::new(&sketch(". . . . . P..............E ################"));
    let inputs = typed("20,R 3,L 10,R,J 2 30,R,U 4,R,J 3 9,R,D 99,R");
    let tidied = block_on(tidy::tidy(inputs, room.puzzle(), &Budget::new(room.limits)));
    assert!(tidied.iter().all(|input| *input == Input::RIGHT), "{tidied:?}");
    assert!(room.puzzle().is_solved_by(&tidied));
}

#[test]
fn she_waits_for_a_crumbled_block_to_return() {
    // The note is behind her, over a pit whose only stepping stone she needs both ways.
    let mut room = Room::new(&sketch(". . . n........................P..E ###..........%...........#### ."));
    room.goal = Goal::AllNotes;
    let events = room.events();
    assert!(count(&events, "crumble") == 2 && count(&events, "return") >= 1);
}

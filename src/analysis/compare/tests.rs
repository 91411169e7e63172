use super::*;
use crate::analysis::replaying::typed;
use crate::analysis::slices::block_on;
use crate::analysis::tolerance::analyse;
use crate::sim::sketch::sketch;
use crate::sim::{RESPAWN_TICKS, Stage, Tuning};

const LANE: &str = "
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    .P.........C..................C.............E.
    ##############################################";
const PIT: &str = "
    ..............................................
    ..............................................
    ..............................................
    ..............................................
    .P.........C................................E.
    ######################....####################";
/// Over the pit.
const LEAP: &str = "130,R 30,RJ 400,R";

/// Attempts are parted by bars. It holds every comparison to what must always be true.
fn compare_under(room: &str, runs: [&str; 2], tunings: [&Tuning; 2]) -> Comparison {
    let stage = &Stage::new(&sketch(room));
    let inputs = runs.map(|run| Vec::from_iter(run.split(" | ").map(typed)));
    let parts = |side: usize| {
        inputs[side].iter().map(|inputs| Part { stage, tuning: tunings[side], inputs }).collect()
    };
    let [found, swapped] =
        [[0, 1], [1, 0]].map(|order| block_on(Comparison::new(&[order.map(parts)], None, &|_| {})));

    let Leg { meetings, stretches, .. } = &found.legs[0];
    assert!(meetings.is_sorted_by(|one, next| one[0] <= next[0] && one[1] <= next[1]));
    assert_eq!(*meetings, Vec::from_iter(swapped.legs[0].meetings.iter().map(|it| [it[1], it[0]])));
    let end = stretches.iter().try_fold([0; 2], |reached, it| (it.from == reached).then_some(it.to));
    assert_eq!(end, Some(found.ticks()));
    let (listed, elsewhere) = found.greatest(2);
    assert_eq!(listed.iter().map(|it| it.1.gap()).sum::<i64>() + elsewhere, gap(found.ticks()));
    if found.is_finished(0) && found.is_finished(1) {
        assert_eq!(
            found.splits().iter().filter_map(|it| it.segment.map(gap)).sum::<i64>(),
            gap(found.ticks())
        );
    }
    found
}

fn compare(room: &str, runs: [&str; 2]) -> Comparison {
    compare_under(room, runs, [&Tuning::default(); 2])
}

/// For each place, its column and its first cause.
fn places(comparison: &Comparison) -> Vec<(i32, &'static str)> {
    comparison
        .places
        .iter()
        .map(|it| (it.stretch.at.in_tiles()[0] as i32, it.stretch.causes[0].name()))
        .collect()
}

#[test]
fn a_run_loses_nothing_to_itself_nor_to_one_that_only_jumps_more() {
    for other in ["400,R", "50,R 20,RJ 60,R 9,RJ 400,R"] {
        let found = compare(LANE, ["400,R", other]);
        assert_eq!((gap(found.ticks()), places(&found)), (0, vec![]));
    }
    let dying = format!("220,R 30 {LEAP}");
    assert!(compare(PIT, [&dying, &dying]).legs[0].meetings.iter().all(|it| gap(*it) == 0));
}

#[test]
fn each_wait_is_found_where_it_was_and_the_three_longest_are_the_places() {
    let found = compare(LANE, ["9 60,R 40 70,R 90 70,R 20 400,R", "400,R"]);
    assert_eq!((found.student, places(&found)), (0, vec![(20, "stood"), (10, "stood"), (31, "stood")]));
    for (place, wait) in found.places.iter().zip([90, 40, 20]) {
        assert!(place.lost().abs_diff(wait) <= 3, "{}", place.lost());
        assert!(place.jump.is_none() && place.need().contains("keep going right"));
    }
    assert_eq!(found.legs[0].stretches[0].causes, [Cause::LateStart(9)]);
}

#[test]
fn both_runs_may_gain_though_they_finish_level() {
    let found = compare(LANE, ["40,R 30 400,R", "220,R 30 400,R"]);
    let losses = Vec::from_iter(found.greatest(9).0.iter().map(|(_, it)| it.verdict));
    assert_eq!((gap(found.ticks()), losses), (0, vec![Verdict::LostBy(0), Verdict::LostBy(1)]));
}

#[test]
fn going_back_and_forth_over_the_same_floor_is_one_loss() {
    let found = compare(LANE, ["400,R", "160,R 40,L 40,R 40,L 400,R"]);
    assert_eq!((found.student, found.places.len(), places(&found)[0].1), (1, 1, "turned_back"));
    assert_eq!(i64::from(found.places[0].lost()), gap(found.ticks()));
}

#[test]
fn a_death_is_charged_to_its_lantern_and_shown_where_it_was_with_the_jump_that_saves_her() {
    let (stage, tuning) = (Stage::new(&sketch(PIT)), Tuning::default());
    let died = block_on(Trace::play(&[Part { stage: &stage, tuning: &tuning, inputs: &typed("300,R") }]));
    let died = died.frames.iter().position(|it| it.phase == crate::sim::Phase::Dead).unwrap();
    let found = compare(PIT, [&format!("{died},R {RESPAWN_TICKS} 65,R 30,RJ 400,R"), LEAP]);
    assert_eq!((found.deaths(0), places(&found)), (1, vec![(25, "death")]));

    let place = &found.places[0];
    assert!((i64::from(place.lost()) + gap(found.ticks())).abs() <= 1 && place.scene[0].end == died);
    let jump = place.jump.as_ref().unwrap();
    let measured =
        analyse(&typed(LEAP), &stage, &tuning).edges.into_iter().find(|it| it.edge.tick == 131).unwrap();
    assert_eq!((jump.tick, jump.held, jump.report.section), (131, 30, measured.section));
    assert!(place.scene[1].contains(&jump.tick));
}

#[test]
fn a_jump_that_does_nothing_is_not_the_one_that_is_told() {
    let found = compare(PIT, ["100,R 50 32,R 30,RJ 400,R", "95,R 1,RJ 34,R 30,RJ 400,R"]);
    assert_ne!(found.places[0].jump.as_ref().map(|it| it.tick), Some(96));
}

#[test]
fn a_restart_costs_the_whole_attempt_and_its_lanterns_are_no_splits() {
    let found = compare(LANE, ["400,R", "100,R | 0 | 50,R | 400,R"]);
    assert_eq!((found.restarts(1), found.places[0].lost(), places(&found)[0].1), (3, 150, "restart"));
    assert!(found.splits().iter().all(|it| it.both().map(gap) == Some(150)));
}

#[test]
fn another_way_is_one_loss_from_the_fork_to_the_join() {
    let room = "
        .P..........................E.
        ########.#################=###
        ..............................
        .........................===..
        ..............................
        ..............................
        ........................===...
        ..............................
        ..............................
        ##############################";
    let below = "48,R 60 118,R 10 25,J 15 25,J 15 25,J 15 25,J 15 60,R";
    let found = compare(room, [below, "35,R 20,RJ 200,R"]);
    assert!(found.is_finished(0) && found.is_finished(1));
    assert_eq!(places(&found)[0].1, "fell");
    assert!(i64::from(found.places[0].lost()) > -gap(found.ticks()) * 9 / 10);
}

#[test]
fn a_run_that_stops_short_is_compared_as_far_as_it_ever_got() {
    for short in ["10 150,R", "10 260,R"] {
        let found = compare(PIT, [short, LEAP]);
        let last = found.legs[0].stretches.last().unwrap();
        assert_eq!((last.verdict, found.student), (Verdict::Unmatched, 0));
        assert!(last.from[1] > 120 && (found.last_gap() + 10).abs() <= 2, "{last:?}");
        assert_eq!(found.splits().last().unwrap().ticks[0], None);
    }
    assert_eq!(compare(PIT, ["0", "0"]).ticks(), [0, 0]);
}

#[test]
fn on_skates_a_missed_combination_is_named_with_its_own_window() {
    let skates = &Tuning { skates: true, ..Tuning::default() };
    let found = compare_under(LANE, ["400,R", "20,R 2,RJ 4,R 2,RJ 28,R 20,RJ 400,R"], [skates; 2]);
    let jump = found.places[0].jump.as_ref().unwrap();
    assert_eq!((places(&found)[0].1, jump.kind.name()), ("missed_combination", "combination"));
    assert!(jump.report.section.unwrap().ticks() <= 13);
}

#[test]
fn any_two_runs_add_up() {
    let mut random = fastrand::Rng::with_seed(7);
    let slow = Tuning { run_speed: 7.0, ..Tuning::default() };
    for _ in 0..12 {
        let mut line = |_| {
            let buttons =
                [",R", ",R", ",R", ",RJ", ",RJ", ",L", ",LJ", "", ",B", ",R | 1"][random.usize(..10)];
            format!("{}{buttons}", random.u8(1..50))
        };
        let runs = [0, 1].map(|_| Vec::from_iter((0..14).map(&mut line)).join(" ") + " 130,R 30,RJ 200,R");
        compare_under(PIT, [&runs[0], &runs[1]], [&slow, &Tuning::default()]);
    }
}

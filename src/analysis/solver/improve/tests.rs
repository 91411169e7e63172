use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::analysis::replaying::typed;
use crate::analysis::slices::{TICKS_A_SLICE, on_one_thread};
use crate::analysis::solver::solve;
use crate::sim::sketch::{block, sketch};
use crate::sim::{Blueprint, RESPAWN_TICKS};

const NOTE_BEHIND: &str = ". . . n..P..E #######";

struct Run {
    stage: Stage,
    tuning: Tuning,
    inputs: Vec<Input>,
}

impl Run {
    fn typed(level: &Blueprint, text: &str) -> Self {
        Self { stage: Stage::new(level), tuning: Tuning::default(), inputs: typed(text) }
    }

    fn solved(level: &Blueprint, tuning: Tuning, goal: Goal) -> Self {
        let stage = Stage::new(level);
        let puzzle = Puzzle { stage: &stage, tuning: &tuning, start: &State::new(&stage, &tuning), goal };
        let inputs =
            solve(puzzle, Limits { time: Duration::MAX, ..Limits::default() }, &|_| {}).unwrap().inputs;
        Self { stage, tuning, inputs }
    }

    fn request(&self) -> Request<'_> {
        let Self { stage, tuning, inputs } = self;
        Request {
            stage,
            tuning,
            inputs,
            from_tick: 0,
            keep_notes: false,
            may_die: true,
            time_limit: Duration::MAX,
        }
    }
}

/// Interrupts it after so many steps of the beam, which keeps a test quick on any machine.
fn briefly(request: Request, steps: usize) -> Improved {
    let taken = AtomicUsize::new(0);
    improve(request, &|_| taken.fetch_add(1, Ordering::Relaxed) < steps).unwrap()
}

#[test]
fn a_dawdling_run_becomes_a_straight_one_and_the_search_ends_by_itself() {
    let level = sketch("P..E ####");
    let straight = improve(Run::typed(&level, "99,R").request(), &|_| true).unwrap();
    let improved = improve(Run::typed(&level, "30 4,R 20 2,L 99,R").request(), &|_| true).unwrap();
    assert_eq!((improved.ending, improved.end.tick), (Ending::Converged, straight.end.tick));
    assert!(
        straight.inputs.iter().all(|input| *input == Input::RIGHT),
        "a run that is no faster is left as it was"
    );
}

#[test]
fn a_run_that_does_not_finish_is_refused() {
    assert!(improve(Run::typed(&sketch("P..E ####"), "5,R").request(), &|_| true).is_none());
}

#[test]
fn notes_are_kept_only_when_asked_for_and_only_those_that_it_had() {
    let run = Run::solved(&sketch(NOTE_BEHIND), Tuning::default(), Goal::AllNotes);
    let [kept, dropped] =
        [true, false].map(|keep_notes| briefly(Request { keep_notes, ..run.request() }, 150).end);
    assert_eq!([&kept, &dropped].map(|end| end.scene.notes_banked(&run.stage)), [1, 0]);
    assert!(dropped.tick < kept.tick && kept.tick as usize <= run.inputs.len());
    let without = Run::typed(&sketch(NOTE_BEHIND), "40 99,R");
    assert_eq!(briefly(Request { keep_notes: true, ..without.request() }, 150).end.tick, dropped.tick);
}

#[test]
fn the_start_is_kept_even_up_to_the_middle_of_a_death() {
    let run = Run::typed(&sketch("P......E ########"), "9,R 1,B 80 99,R");
    let straight = briefly(run.request(), 150).end;
    let kept = briefly(Request { from_tick: 15, ..run.request() }, 150);
    assert_eq!(kept.inputs[..15], run.inputs[..15]);
    assert_eq!((straight.deaths, kept.end.deaths), (0, 1));
    assert!(kept.end.tick <= 10 + u32::from(RESPAWN_TICKS) + straight.tick);
}

#[test]
fn she_retries_where_that_saves_time_unless_she_may_not() {
    // The checkpoint reaches back to her, and puts her down far ahead.
    let level = sketch(&format!(". P{}E {}", ".".repeat(30), "#".repeat(32)));
    let run = Run::typed(&level.and(block(Class::Checkpoint, [2.0, 0.0, 30.0, 2.0])), "300,R");
    let [dying, living] = [true, false].map(|may_die| briefly(Request { may_die, ..run.request() }, 120).end);
    assert_eq!([dying.deaths, living.deaths], [1, 0]);
    assert!(dying.tick + 50 < living.tick);
}

#[test]
fn on_skates_it_finds_combinations() {
    let level = sketch(&format!(". . . . . . . P{}E {}", ".".repeat(50), "#".repeat(52)));
    let run = Run { tuning: Tuning { skates: true, ..Tuning::default() }, ..Run::typed(&level, "400,R") };
    let on_foot = briefly(Run::typed(&level, "400,R").request(), 0).end.tick;
    assert!(briefly(run.request(), 300).end.tick < on_foot * 85 / 100);
}

#[test]
fn wherever_it_is_interrupted_it_gives_its_best_so_far() {
    let run = Run::typed(&sketch("P......E ########"), "50 99,R");
    let ticks = [0, 5, 100].map(|steps| briefly(run.request(), steps)).map(|it| (it.ending, it.end.tick));
    assert!(ticks.iter().all(|(ending, _)| *ending == Ending::Interrupted));
    assert!(ticks[0].1 == ticks[1].1 && ticks[2].1 + 50 <= ticks[0].1, "{ticks:?}");
    let at_once = improve(Request { time_limit: Duration::ZERO, ..run.request() }, &|_| true).unwrap();
    assert_eq!((at_once.ending, at_once.end.tick), (Ending::TimeLimit, ticks[0].1));
}

#[test]
fn it_pauses_often_and_finds_the_same_on_one_thread() {
    let run = Run::solved(&sketch(NOTE_BEHIND), Tuning::default(), Goal::AllNotes);
    let (request, taken) = (Request { keep_notes: true, ..run.request() }, AtomicUsize::new(0));
    let goes_on = |_| taken.fetch_add(1, Ordering::Relaxed) < 150;
    let (sliced, slices) = on_one_thread(async || improve_in_slices(request, &goes_on).await.unwrap());
    assert_eq!(sliced.inputs, briefly(request, 150).inputs);
    assert!(slices.iter().all(|ticks| *ticks <= 4 * TICKS_A_SLICE), "{:?}", slices.iter().max());
}

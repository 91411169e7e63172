use std::time::Duration;

use super::hands::{Hands, Intent, Made};
use super::*;
use crate::analysis::slices::{block_on, on_one_thread};
use crate::analysis::solver::{Limits, solve_forgiving};
use crate::sim::sketch::{block, sketch};
use crate::sim::{Blueprint, Class};

struct Room {
    stage: Stage,
    start: State,
    route: Vec<Input>,
}

impl Room {
    fn new(blueprint: &Blueprint) -> Self {
        let stage = Stage::new(blueprint);
        let mut room = Self { start: State::new(&stage, &stage.standard), stage, route: Vec::new() };
        let limits = Limits { time: Duration::MAX, ..Limits::default() };
        room.route = solve_forgiving(room.puzzle(), limits, &|_| {}).unwrap().inputs;
        room
    }

    fn puzzle(&self) -> Puzzle<'_> {
        Puzzle { stage: &self.stage, tuning: &self.stage.standard, start: &self.start, goal: Goal::Exit }
    }

    fn tally(&self, skill: Skill, runs: u32) -> Tally {
        block_on(tally(skill, runs, &self.route, self.puzzle(), &|| {}))
    }
}

/// A pit from x = 6, with its rim at y = 8.
fn gap(width: usize) -> Blueprint {
    let gap = ".".repeat(width);
    sketch(&format!(". . . . . . . P.....{gap}.....E ######{gap}###### ."))
}

/// A corridor, into which a saw drops after waiting this many seconds.
fn saw(wait: f32) -> Blueprint {
    let saw = block(Class::Saw, [6.0, -3.0, 4.0, 4.0]).moving(0.0, 3.5).with("speed", 12).with("wait", wait);
    sketch("################ . . ....P..........E ################").and(saw)
}

#[track_caller]
fn assert_rising(figures: &[f64]) {
    assert!(figures.is_sorted_by(|less, more| less < more), "{figures:?}");
}

#[test]
fn deaths_rise_as_a_gap_widens() {
    assert_rising(&[5, 12, 13].map(|width| Room::new(&gap(width)).tally(Skill::NOVICE, 24).deaths()));
}

#[test]
fn deaths_rise_as_the_time_between_two_blows_of_a_saw_narrows() {
    assert_rising(&[2.0, 0.1, 0.0].map(|wait| Room::new(&saw(wait)).tally(Skill::NOVICE, 24).deaths()));
}

#[test]
fn deaths_and_time_fall_with_skill() {
    let room = Room::new(&gap(13));
    let tallies = [Skill::EXPERT, Skill::AVERAGE, Skill::NOVICE].map(|skill| room.tally(skill, 24));
    assert_rising(&tallies.each_ref().map(Tally::deaths));
    assert_rising(&tallies.each_ref().map(Tally::seconds));
}

#[test]
fn she_saves_bad_jumps_if_she_reacts_in_time() {
    let room = Room::new(&gap(7));
    let deaths = |reaction| room.tally(Skill { noise: 7.0, reaction, ..Skill::EXPERT }, 24).deaths();
    assert_rising(&[4, 23].map(deaths));
}

#[test]
fn steady_hands_take_the_routes_time_and_never_die() {
    let ferry = block(Class::Platform, [15.0, 8.0, 3.0, 1.0]).moving(8.0, 0.0);
    let room = Room::new(&gap(28).and(ferry));
    let tally = room.tally(Skill { noise: 0.0, ..Skill::EXPERT }, 3);
    assert_eq!(tally.deaths(), 0.0);
    assert!(tally.seconds() * 60.0 < room.route.len() as f64 + 10.0, "{tally:?}");
}

#[test]
fn she_finds_her_way_out_of_a_pit_that_the_route_jumps_over() {
    let (gap, floor) = (".".repeat(13), "#".repeat(25));
    let walls = format!("######{gap}###### ").repeat(3);
    let room = Room::new(&sketch(&format!(". . . . . . . P.....{gap}.....E {walls} {floor}")));
    let mut planner = block_on(Planner::new(room.puzzle(), &room.route, Skill::NOVICE));
    let fallen =
        State::starting_at(crate::sim::Point::from_tiles(9.0, 11.0), &room.stage, &room.stage.standard);
    let mut tally = Tally { skill: Skill::NOVICE, runs: 1, sections: Vec::new(), places: Vec::new() };
    block_on(Run { planner: &mut planner, tally: &mut tally, random: Rng::with_seed(1) }.play(&[fallen]));
    assert!(tally.deaths() == 0.0 && !tally.gave_up() && tally.seconds() < 10.0, "{tally:?}");
}

#[test]
fn deaths_are_put_down_to_their_section_and_their_place() {
    let room = Room::new(&gap(13).and(block(Class::Checkpoint, [2.0, 0.0, 1.0, 8.0])));
    let tally = room.tally(Skill::NOVICE, 12);
    let [first, second] = tally.sections[..] else { panic!("{tally:?}") };
    assert_eq!((first.checkpoint, first.deaths), (None, 0.0));
    assert!(second.checkpoint.is_some() && second.deaths > 0.0 && second.seconds > first.seconds);
    assert_eq!(tally.places.len() as f64, (second.deaths * 12.0).round());
    assert!(tally.places.iter().all(|feet| feet.y == room.stage.bounds.max.y));
}

#[test]
fn a_section_that_is_beyond_her_is_given_up_and_the_next_is_still_played() {
    let room = Room::new(&gap(13).and(block(Class::Checkpoint, [20.0, 0.0, 1.0, 8.0])));
    let tally = room.tally(Skill { noise: 60.0, saves: 0, ..Skill::NOVICE }, 3);
    assert!(tally.sections[0].given_up > 0.0 && tally.sections[1].seconds > 0.0, "{tally:?}");
}

#[test]
fn the_result_is_the_same_in_slices_on_one_thread() {
    let Room { stage, route, .. } = Room::new(&gap(9));
    let work = async || play(&route, &stage, &stage.standard, &|_| {}).await;
    let (sliced, slices) = on_one_thread(work);
    assert_eq!(sliced, block_on(work()));
    assert!(slices.iter().all(|ticks| *ticks < 4000), "{:?}", slices.iter().max());
}

#[test]
fn a_press_that_came_early_is_let_go_when_the_plan_changes() {
    let (mut intent, mut made) = (Intent::default(), Made::default());
    intent.replace(1, &[Input::NONE, Input::NONE, Input::JUMP], made, made);
    assert_eq!(made.as_meant(&intent, 3), Input::JUMP);
    intent.replace(2, &[Input::NONE; 9], Made::default(), made);
    assert_eq!(made.as_meant(&intent, 4), Input::NONE);
}

#[test]
fn no_tap_is_lost_however_unsteady_the_hands() {
    let (mut random, mut intent) = (Rng::with_seed(3), Intent::default());
    intent.replace(1, &[Input::JUMP, Input::NONE].repeat(20), Made::default(), Made::default());
    let mut hands = Hands::new(9.0, &mut random);
    let inputs: Vec<Input> = (1..200).map(|tick| hands.input(&intent, tick, &mut random)).collect();
    assert_eq!(inputs.chunk_by(|a, b| a == b).filter(|run| run[0] == Input::JUMP).count(), 20);
}

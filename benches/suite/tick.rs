//! The cost of one `step`.

use std::hint::black_box;

use double_axel::internals::sim::{Blueprint, Stage, State, Tuning, step};

use crate::course::{Course, Episode};
use crate::measure::{allocations, figure, median_time};

const RUNS: usize = 31;

pub fn on_terrain() {
    let course = Course::new();
    report(&course.terrain(), &course.episodes(), &Tuning::default(), 400);
}

pub fn among_objects() {
    let course = Course::new();
    // Ticks spent dead cost almost nothing, and would flatter the figure.
    let tuning = Tuning { invincible: true, ..Tuning::default() };
    report(&course.with_objects(200), &course.episodes(), &tuning, 600);
}

fn report(level: &Blueprint, episodes: &[Episode], tuning: &Tuning, target: u32) {
    let stage = Stage::new(level);
    let play = |episode: &Episode| play(episode, &stage, tuning, |_| {});
    let begin = |episode: &Episode| drop(black_box(State::starting_at(episode.feet, &stage, tuning)));
    let allocated =
        allocations(|| episodes.iter().for_each(play)) - allocations(|| episodes.iter().for_each(begin));
    figure("colliders", stage.geometry.rapier_parts().0.len());
    figure(&format!("ns a tick (target: at most {target})"), nanoseconds_a_tick(episodes, play).round());
    figure(&format!("allocations in {} ticks (target: 0)", total_ticks(episodes)), allocated);
}

pub fn play(episode: &Episode, stage: &Stage, tuning: &Tuning, mut watch: impl FnMut(&State)) {
    let mut state = State::starting_at(episode.feet, stage, tuning);
    for input in &episode.inputs {
        black_box(step(&mut state, stage, tuning, *input));
        watch(&state);
    }
    assert!(state.deaths == 0 && !state.is_finished(), "only ticks of live play are to be timed");
}

pub fn nanoseconds_a_tick(episodes: &[Episode], play: impl Fn(&Episode)) -> f64 {
    median_time(RUNS, episodes, play).as_nanos() as f64 / total_ticks(episodes) as f64
}

fn total_ticks(episodes: &[Episode]) -> usize {
    episodes.iter().map(|episode| episode.inputs.len()).sum()
}

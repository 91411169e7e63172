//! Both windows of every edge of a long run, against playing each trial from the start.

use std::time::Instant;

use double_axel::internals::analysis::solver::{Goal, Limits, Puzzle, solve_forgiving};
use double_axel::internals::analysis::tolerance::{Edge, OVERTIME, Window, analyse, compare_presets};
use double_axel::internals::sim::sketch::block;
use double_axel::internals::sim::{Blueprint, Class, Rect, Stage, State, Tuning, step};
use rayon::prelude::*;

use crate::measure::{figure, median_time};

const ISLANDS: u16 = 62;

/// Islands at three heights, with a pit after each.
fn level() -> Blueprint {
    let (mut random, mut items, mut x) = (fastrand::Rng::with_seed(1), Vec::new(), 0.0);
    for _ in 0..ISLANDS {
        let (width, y) = (f32::from(random.u8(5..8)), f32::from(random.u8(17..20)));
        items.push(block(Class::Solid, [x, y, width, 23.0 - y]));
        x += width + f32::from(random.u8(3..5));
    }
    items
        .extend([block(Class::Spawn, [1.0, 15.0, 1.0, 2.0]), block(Class::Exit, [x - 6.0, 10.0, 1.0, 10.0])]);
    Blueprint { bounds: Rect::from_tiles(0.0, 0.0, x, 23.0), items }
}

pub fn against_brute_force() {
    let (stage, tuning) = (Stage::new(&level()), Tuning::default());
    let start = State::new(&stage, &tuning);
    let puzzle = Puzzle { stage: &stage, tuning: &tuning, start: &start, goal: Goal::Exit };
    let inputs = solve_forgiving(puzzle, Limits::default(), &|_| {}).expect("the level has a route").inputs;
    let report = analyse(&inputs, &stage, &tuning);
    figure("the run", format_args!("{} ticks, {} edges", inputs.len(), report.edges.len()));

    let analysis = median_time(7, &[()], |()| analyse(&inputs, &stage, &tuning)).as_secs_f64();
    figure("windows and clear rates (target: under 1 s)", format_args!("{analysis:.2} s"));
    let presets = median_time(7, &[()], |()| compare_presets(&inputs, &stage, &tuning, &report.difficulty));
    figure("the other two presets", format_args!("{:.2} s", presets.as_secs_f64()));

    let began = Instant::now();
    let padded = [&inputs[..], &[inputs[inputs.len() - 1]; OVERTIME]].concat();
    let finishes = |edge: &Edge, shift: i32| {
        let (change, mut state) = (edge.moved(shift), start.clone());
        for (tick, input) in (1..).zip(&padded) {
            step(&mut state, &stage, &tuning, change.apply(*input, tick));
        }
        state.is_finished() && state.deaths == 0
    };
    report.edges.par_iter().for_each(|it| {
        let [early, late] = it.edge.room.map(|room| {
            let results: Vec<bool> =
                (1..=room.abs()).map(|d| finishes(&it.edge, d * room.signum())).collect();
            room.signum() * results.iter().take_while(|finished| **finished).count() as i32
        });
        assert_eq!(it.finish, Some(Window(early, late)));
    });
    let brute = began.elapsed().as_secs_f64();
    figure(
        "finish windows by brute force",
        format_args!("{brute:.2} s, {:.0} times as long", brute / analysis),
    );
}

//! Both windows of every edge of a long run, against playing each trial from the start.

use std::time::Instant;

use double_axel::internals::analysis::solver::{Goal, Limits, Puzzle, solve_forgiving};
use double_axel::internals::analysis::tolerance::{Edge, OVERTIME, Window, analyse, compare_presets};
use double_axel::internals::sim::sketch::{block, pacing, polygon};
use double_axel::internals::sim::{Blueprint, Class, Input, Rect, Stage, State, Tuning, step};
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
    Blueprint::new(Rect::from_tiles(0.0, 0.0, x, 23.0), items)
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
    let presets =
        median_time(7, &[()], |()| compare_presets(&inputs, &stage, &tuning, &report.difficulty, &|_| {}));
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

/// A run of about so many ticks, with its level.
type Run = fn(usize) -> (Blueprint, Vec<Input>);

const RUNS: [(&str, Run); 5] = [
    ("pacing to a beat", |ticks| pacing(ticks, || 20)),
    ("pacing at random", pacing_at_random),
    ("pits, saws and checkpoints", |ticks| obstacles(ticks, false)),
    ("the same with deaths", |ticks| obstacles(ticks, true)),
    // The worst case, with no target: runs that are out of place cannot be played as one.
    ("pacing at random on a slope", |ticks| {
        let (level, inputs) = pacing_at_random(ticks);
        (level.and(polygon(&[[0.0, 8.0], [100.0, 7.0], [100.0, 8.0]])), inputs)
    }),
];

fn pacing_at_random(ticks: usize) -> (Blueprint, Vec<Input>) {
    let mut random = fastrand::Rng::with_seed(1);
    pacing(ticks, || random.usize(12..30))
}

/// She stops and starts at random, and the level is built round her: a pit under each jump, a saw that comes
/// down towards it, and a checkpoint on every fifth island. With `retries` she goes back to each.
fn obstacles(ticks: usize, retries: bool) -> (Blueprint, Vec<Input>) {
    let (mut random, tuning) = (fastrand::Rng::with_seed(1), Tuning::default());
    let (bounds, spawn) =
        (Rect::from_tiles(0.0, 0.0, 4096.0, 23.0), block(Class::Spawn, [2.0, 18.0, 1.0, 2.0]));
    let flat = Stage::new(&Blueprint::new(
        bounds,
        vec![spawn.clone(), block(Class::Solid, [0.0, 20.0, 4096.0, 3.0])],
    ));
    let (mut state, mut inputs, mut items, mut shore) =
        (State::new(&flat, &tuning), Vec::new(), vec![spawn], 0.0);
    let mut hold = |inputs: &mut Vec<Input>, input: Input, ticks: usize| {
        inputs.extend(vec![input; ticks]);
        (0..ticks).for_each(|_| _ = step(&mut state, &flat, &tuning, input));
        state.player.feet.in_tiles()[0]
    };
    for island in 1.. {
        let rests_at = hold(&mut inputs, Input::NONE, random.usize(30..60));
        if island % 5 == 0 {
            items.push(block(Class::Checkpoint, [rests_at - 0.5, 14.0, 1.0, 6.0]));
            if retries {
                inputs.extend([Input::RETRY].into_iter().chain([Input::NONE; 30]));
            }
        }
        let leaves = hold(&mut inputs, Input::RIGHT, random.usize(15..40));
        items.push(block(Class::Solid, [shore, 20.0, leaves + 1.0 - shore, 3.0]));
        if inputs.len() >= ticks {
            items.push(block(Class::Exit, [leaves - 0.5, 0.0, 1.0, 20.0]));
            break;
        }
        hold(&mut inputs, Input::RIGHT | Input::JUMP, 25);
        shore = hold(&mut inputs, Input::RIGHT, 30) - 3.0;
        items.push(block(Class::Saw, [leaves + 3.0, 8.0, 1.0, 1.0]).moving(0.0, 5.0));
    }
    (Blueprint::new(bounds, items), inputs)
}

pub fn by_length() {
    let tuning = Tuning::default();
    for (name, run) in RUNS {
        let [one, ten] = [3600, 36_000].map(|ticks| {
            let (level, inputs) = run(ticks);
            let stage = Stage::new(&level);
            let whole = |(): &()| {
                let report = analyse(&inputs, &stage, &tuning);
                assert!(report.difficulty.finished && report.path.len() >= ticks - 30, "{name}");
            };
            median_time(3, &[()], whole).as_secs_f64()
        });
        figure(name, format_args!("{one:.2} s for one minute, {ten:.2} s for ten: {:.1} x", ten / one));
    }
}

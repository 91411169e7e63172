//! All that `solve` does once the map is read: the guide, the search, tidying and the last replay.

mod fairs;
mod levels;
mod puzzles;
mod rinks;

use std::time::Instant;

use double_axel::internals::analysis::solver::{Goal, Limits, Puzzle, solve, solve_forgiving};
use double_axel::internals::analysis::tolerance::difficulty;
use double_axel::internals::sim::{Blueprint, Class, Stage, State, Tuning};

use crate::measure::figure;

pub fn targets() {
    measure("pits and pillars (target: under 1 s)", &levels::pillars(), Goal::Exit, true);
    measure("machines (target: under 20 s and 1 GB)", &levels::machines(), Goal::Exit, true);
    print_peak_memory();
}

pub fn whole_levels() {
    for (name, level) in
        [("switchback", levels::switchback()), ("belfry", levels::belfry()), ("cellar", levels::cellar())]
    {
        measure(name, &level, Goal::Exit, true);
        measure(&format!("{name}, all notes"), &level, Goal::AllNotes, true);
    }
    measure("decoy", &levels::decoy(), Goal::Exit, true);
    let mut springless = levels::switchback();
    springless.items.retain(|item| item.class != Class::Spring);
    measure("switchback without springs", &springless, Goal::Exit, false);
    print_peak_memory();
}

pub fn forgiving() {
    for (name, level, goal) in [
        ("pits and pillars", levels::pillars(), Goal::Exit),
        ("machines", levels::machines(), Goal::Exit),
        ("switchback", levels::switchback(), Goal::Exit),
        ("belfry", levels::belfry(), Goal::Exit),
        ("cellar", levels::cellar(), Goal::Exit),
        ("cellar, all notes", levels::cellar(), Goal::AllNotes),
    ] {
        compare(name, &level, &Tuning::default(), goal);
    }
}

pub fn on_skates() {
    let tuning = Tuning { skates: true, ..Tuning::default() };
    for (name, level) in [("floes", rinks::floes()), ("hills", rinks::hills()), ("race", rinks::race())] {
        compare(&format!("{name} (target: under 5 s)"), &level, &tuning, Goal::Exit);
    }
    print_peak_memory();
}

pub fn with_signals() {
    for (name, level, seconds) in
        [("locks", puzzles::locks(), 5), ("dashes", puzzles::dashes(), 5), ("duel", puzzles::duel(), 30)]
    {
        compare(&format!("{name} (target: under {seconds} s)"), &level, &Tuning::default(), Goal::Exit);
    }
    print_peak_memory();
}

pub fn at_the_fair() {
    for (name, level) in [("slides", fairs::slides()), ("drums", fairs::drums()), ("corks", fairs::corks())] {
        for (footwear, skates) in [("on foot", false), ("on skates", true)] {
            let tuning = Tuning { skates, ..Tuning::default() };
            compare(&format!("{name} {footwear} (target: under 5 s)"), &level, &tuning, Goal::Exit);
        }
    }
}

/// The plain route and the forgiving one.
fn compare(name: &str, level: &Blueprint, tuning: &Tuning, goal: Goal) {
    let stage = Stage::new(level);
    let puzzle = Puzzle { stage: &stage, tuning, start: &State::new(&stage, tuning), goal };
    for find in [solve, solve_forgiving] {
        let began = Instant::now();
        let route = find(puzzle, Limits::default(), &|_| {}).expect("the level has a route");
        let (seconds, ticks, states) = (began.elapsed().as_secs_f64(), route.inputs.len(), route.states);
        let rated = difficulty(&route.inputs, &stage, tuning);
        let narrowest = rated.narrowest.expect("the level needs a jump");
        let (window, tile, rate) = (narrowest.window.ticks(), narrowest.tile, rated.clear_rates[1] * 100.0);
        figure(
            &format!("{name}, {}", if route.is_forgiving { "forgiving" } else { "plain" }),
            format_args!(
                "{seconds:.2} s, {states} states, {ticks} ticks, window {window} at {tile:?}, clears {rate:.1}%"
            ),
        );
    }
}

fn measure(label: &str, level: &Blueprint, goal: Goal, has_route: bool) {
    let (stage, tuning) = (Stage::new(level), Tuning::default());
    let start = State::new(&stage, &tuning);
    let began = Instant::now();
    let result =
        solve(Puzzle { stage: &stage, tuning: &tuning, start: &start, goal }, Limits::default(), &|_| {});
    let seconds = began.elapsed().as_secs_f64();
    assert_eq!(result.is_ok(), has_route, "{label}");
    let (states, outcome) = match result {
        Ok(route) => (route.states, format!("a route of {} ticks", route.inputs.len())),
        Err(failure) => (failure.states, "no route found".into()),
    };
    figure(label, format_args!("{seconds:.2} s, {states} states, {outcome}"));
}

/// Only Linux tells it this way.
fn print_peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        figure("peak memory of the process so far", peak.trim());
    }
}

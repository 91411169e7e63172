//! `solve`: finds a route through a map.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::difficulty::{describe, narrowest_json, rates_json, warn_if_plain};
use super::failure::say;
use super::inputs::{load_to_simulate, map_location, parse_seconds, parse_tile, start_at};
use super::output::{Kind, check_output, is_standard_output, lines_beside, write_output};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::analysis::solver::{self, Goal, Limits, NoRoute, Puzzle, Route, SearchProgress, Stop};
use crate::analysis::study::percent;
use crate::analysis::tolerance::{Difficulty, difficulty};
use crate::assets::Location;
use crate::replay::{Recorder, name_level};
use crate::sim::geometry::seconds;
use crate::sim::{Class, Point, Stage, State};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map or a built-in level
    map: PathBuf,
    /// Write the route to this file; - is standard output
    #[arg(short, long, value_name = "REPLAY")]
    output: Option<PathBuf>,
    /// Start with her feet at this tile rather than at the spawn
    #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true, conflicts_with = "forgiving")]
    at: Option<Point>,
    /// Take every note
    #[arg(long)]
    all: bool,
    /// Find the generous way, and tell its narrowest jump window and its clear rate
    #[arg(long, conflicts_with = "note")]
    forgiving: bool,
    /// Go only as far as banking the Nth note from the left
    #[arg(long, value_name = "N", conflicts_with = "all")]
    note: Option<NonZeroUsize>,
    /// Remove the objects of a class, such as spring; may be repeated
    #[arg(long, value_name = "CLASS", value_parser = removable_class)]
    without: Vec<Class>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "60", allow_negative_numbers = true)]
    time_limit: Duration,
    /// Stop when the search holds this much
    #[arg(long, value_name = "MB", default_value_t = (Limits::default().memory >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Go on when no new place is being reached, until the finest resolution is exhausted
    #[arg(long)]
    thorough: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let changes = arguments.tuning.read()?;
    let map = map_location(&arguments.map);
    let stage = load(&map, &arguments.without)?;
    let tuning = changes.on(&stage.standard);
    if let Some(output) = &arguments.output {
        check_output(output, Kind::Replay)?;
    }
    let out = &mut lines_beside(arguments.output.as_deref(), out);

    let goal = goal(&arguments, &stage, &map)?;
    let start = match arguments.at {
        Some(feet) => start_at(feet, &stage, &tuning, &map)?,
        None => State::new(&stage, &tuning),
    };
    let result = search(Puzzle { stage: &stage, tuning: &tuning, start: &start, goal }, &arguments);
    if let (Ok(route), Some(output)) = (&result, &arguments.output) {
        let replay =
            Recorder::playing_from(start, &route.inputs, &stage, &tuning).replay(name_level(&map, output));
        write_output(output, Kind::Replay, replay.to_string().as_bytes())?;
        if !arguments.without.is_empty() {
            say(
                "warning: the route is for the level without those objects, and may not finish the map as it is",
            );
        }
    }

    let measured = result.as_ref().ok().filter(|_| arguments.forgiving);
    measured.inspect(|route| warn_if_plain(route, &map));
    let difficulty = measured.map(|route| difficulty(&route.inputs, &stage, &tuning));
    let printed = match &result {
        Ok(route) if arguments.json => {
            writeln!(out, "{}", route_json(route, &stage, difficulty.as_ref(), &map, &arguments))
        }
        Err(failure) if arguments.json => writeln!(out, "{}", failure_json(failure, &map)),
        Ok(route) => write_route(route, &stage, &map, &arguments, out),
        Err(failure) if arguments.all => {
            write_failure(failure, &map, out)?;
            let notes = stage.objects_of(Class::Note).count();
            writeln!(out, "notes at that point: {} of {notes}", failure.notes)
        }
        Err(failure) => write_failure(failure, &map, out),
    };
    printed?;
    if let Some(Difficulty { narrowest, clear_rates, .. }) = difficulty.filter(|_| !arguments.json) {
        let [one, two, three] = clear_rates.map(percent);
        writeln!(out, "narrowest jump window: {}", describe(narrowest))?;
        writeln!(out, "clear rate, by a model of timing noise: {one} at 1 tick, {two} at 2, {three} at 3")?;
    }
    Ok(result.is_ok())
}

fn removable_class(name: &str) -> Result<Class, String> {
    let is_removable = |class: &Class| !matches!(class, Class::Spawn | Class::Exit);
    Class::named(name).filter(is_removable).ok_or_else(|| {
        let names: Vec<&str> = Class::ALL.iter().copied().filter(is_removable).map(Class::name).collect();
        format!("the classes that can be removed are {}", names.join(", "))
    })
}

fn load(map: &Location, without: &[Class]) -> Result<Stage, Failure> {
    let mut blueprint = load_to_simulate(map)?.blueprint;
    let has = |class: Class| blueprint.items.iter().any(|item| item.class == class);
    if !has(Class::Exit) {
        say(format_args!("warning: {map}: there is no exit to reach; add an object of class `exit`"));
    }
    for class in without.iter().filter(|class| !has(**class)) {
        say(format_args!("warning: {map}: there is no {} to remove", class.name()));
    }
    blueprint.items.retain(|item| !without.contains(&item.class));
    Ok(Stage::new(&blueprint))
}

fn goal(arguments: &Arguments, stage: &Stage, map: &Location) -> Result<Goal, Failure> {
    let Some(number) = arguments.note else {
        return Ok(if arguments.all { Goal::AllNotes } else { Goal::Exit });
    };
    // A stage lists each class from left to right.
    let notes: Vec<_> = stage.objects_of(Class::Note).map(|(id, _)| Goal::Note(id)).collect();
    let count = notes.len();
    let missing =
        || Failure::new(format_args!("{map}: --note {number} is more than the number of notes, {count}"));
    notes.get(number.get() - 1).copied().ok_or_else(missing)
}

fn search(puzzle: Puzzle, arguments: &Arguments) -> Result<Route, NoRoute> {
    let limits = Limits {
        time: arguments.time_limit,
        memory: (arguments.memory_limit as usize).saturating_mul(1 << 20),
        patience: Limits::default().patience.filter(|_| !arguments.thorough),
    };
    // It draws nothing unless standard error is a terminal.
    let bar = ProgressBar::new(100);
    if let Ok(style) = ProgressStyle::with_template("solving {bar:30} {pos:>3}% of the way, {msg}, {elapsed}")
    {
        bar.set_style(style);
    }
    let progress = |SearchProgress { share, states }| {
        if !bar.is_hidden() {
            bar.set_position((share * 100.0) as u64);
            bar.set_message(format!("{states} states"));
        }
    };
    let solve = if arguments.forgiving { solver::solve_forgiving } else { solver::solve };
    let result = solve(puzzle, limits, &progress);
    bar.finish_and_clear();
    result
}

fn write_route(
    route: &Route,
    stage: &Stage,
    map: &Location,
    arguments: &Arguments,
    out: &mut impl Write,
) -> io::Result<()> {
    let (ticks, banked) = (route.inputs.len(), route.end.scene.notes_banked(stage));
    let (seconds, notes) = (seconds(ticks as u32), stage.objects_of(Class::Note).count());
    let kept = match &arguments.output {
        Some(output) if is_standard_output(output) => "written to standard output".into(),
        Some(output) => format!("written to {}", output.display()),
        None => "add -o FILE to keep it".into(),
    };
    writeln!(out, "{map}: route found: {seconds:.2} s ({ticks} ticks), {banked} of {notes} notes; {kept}")
}

fn route_json(
    route: &Route,
    stage: &Stage,
    difficulty: Option<&Difficulty>,
    map: &Location,
    arguments: &Arguments,
) -> Value {
    let mut line = json!({
        "map": map.to_string(),
        "found": true,
        "ticks": route.inputs.len(),
        "notes": route.end.scene.notes_banked(stage),
        "replay": arguments.output.as_ref().map(|output| output.to_string_lossy()),
        "states": route.states,
    });
    if let Some(difficulty) = difficulty {
        line["narrowest"] = narrowest_json(difficulty.narrowest);
        line["clear_rate"] = rates_json(difficulty.clear_rates);
    }
    line
}

fn write_failure(failure: &NoRoute, map: &Location, out: &mut impl Write) -> io::Result<()> {
    let report = failure.to_string();
    let mut lines = report.lines();
    writeln!(out, "{map}: {}", lines.next().unwrap_or_default())?;
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

fn failure_json(failure: &NoRoute, map: &Location) -> Value {
    let [x, y] = failure.nearest.in_tiles().map(|tiles| (f64::from(tiles) * 1000.0).round() / 1000.0);
    json!({
        "map": map.to_string(),
        "found": false,
        "stop": failure.stop,
        "timed_out": failure.stop == Stop::TimeLimit,
        "exhausted": failure.exhausted,
        "finest": failure.finest,
        "nearest": { "x": x, "y": y, "notes": failure.notes },
        "tiles_reached": failure.reached.len(),
        "states": failure.states,
    })
}

//! `solve`: finds a route through a map.

mod after;
mod report;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use self::after::{load_start, no_more_to_find};
use self::report::{failure_json, route_json, write_failure, write_route};
use super::failure::{warn, warn_at};
use super::figures::{narrowest_words, warn_if_plain};
use super::inputs::{load_to_simulate, map_location, parse_seconds, parse_tile, start_at};
use super::output::{Kind, check_output, write_output};
use super::reels::map_and_replay;
use super::tuning::TuningFlags;
use super::{Failure, Outcome, Printer};
use crate::analysis::solver::{self, Goal, Limits, NoRoute, Puzzle, Route, SearchProgress};
use crate::analysis::study::percent;
use crate::analysis::tolerance::{Difficulty, difficulty};
use crate::assets::Location;
use crate::replay::{MadeBy, Origin, Recorder, Seeker, name_level};
use crate::sim::{Class, Point, Stage, State};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map or a built-in level such as garden-1 [default: the level of the --after replay]
    #[arg(required_unless_present = "after")]
    map: Option<PathBuf>,
    /// Go on from the end of this replay, which the route then begins with
    #[arg(long, value_name = "REPLAY")]
    after: Option<PathBuf>,
    /// Write the route to this file; - is standard output
    #[arg(short, long, value_name = "REPLAY")]
    output: Option<PathBuf>,
    /// Start with the dancer's feet at this tile rather than at the spawn
    #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true, conflicts_with = "forgiving")]
    at: Option<Point>,
    /// Take every note
    #[arg(long)]
    all: bool,
    /// With --all, take every keepsake too
    #[arg(long, requires = "all")]
    keepsakes: bool,
    /// Find the route whose timing is easiest, and tell its narrowest jump window and its clear rate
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
    /// Stop when the search holds this much memory
    #[arg(long, value_name = "MB", default_value_t = (Limits::default().memory >> 20) as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Keep searching even when no new place is being reached, until the finest search is exhausted
    #[arg(long)]
    thorough: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(mut arguments: Arguments, out: &mut Printer) -> Outcome {
    (arguments.map, arguments.after) = map_and_replay(arguments.map, arguments.after);
    let changes = arguments.tuning.read()?;
    let kept = arguments
        .after
        .as_deref()
        .map(|replay| load_start(replay, changes.clone(), &arguments))
        .transpose()?;
    let end = kept.as_ref().and_then(|reel| reel.parts.last()).map(Seeker::end);
    let alone;
    let (map, stage, tuning) = match end {
        Some(end) => (end.course.file.clone(), &end.course.stage, end.tuning.clone()),
        None => {
            let map = map_location(arguments.map.as_deref().unwrap_or(Path::new("")));
            alone = load(&map, &arguments.without)?;
            (map, &alone, changes.on(&alone.standard))
        }
    };
    if let Some(output) = &arguments.output {
        check_output(output, Kind::Replay)?;
    }
    out.make_way_for(arguments.output.as_deref());

    let goal = goal(&arguments, stage, &map)?;
    let start = match (end, arguments.at) {
        (Some(end), _) => end.state.clone(),
        (None, Some(feet)) => start_at(feet, stage, &tuning, &map)?,
        (None, None) => State::new(stage, &tuning),
    };
    let result = match start.is_finished() {
        true => Ok(no_more_to_find(&start, stage, goal, &arguments)?),
        false => search(Puzzle { stage, tuning: &tuning, start: &start, goal }, &arguments),
    };
    if let (Ok(route), Some(output)) = (&result, &arguments.output) {
        let text = match kept.as_ref().zip(end) {
            Some((reel, end)) => {
                reel.spliced(reel.parts.len() - 1, &end.clone().after(&route.inputs), MadeBy::Solver, output)
            }
            None => {
                let recorder = Recorder::playing_from(start, &route.inputs, stage, &tuning);
                let mut replay = recorder.replay(name_level(&map, output));
                replay.header.origin = Origin::by(MadeBy::Solver);
                replay.to_string()
            }
        };
        write_output(output, Kind::Replay, text.as_bytes())?;
        if !arguments.without.is_empty() {
            warn("the route is for the level without those objects, and may not finish the map as it is");
        }
    }

    let measured = result.as_ref().ok().filter(|_| arguments.forgiving);
    measured.inspect(|route| warn_if_plain(route, &map));
    let difficulty = measured.map(|route| difficulty(&route.inputs, stage, &tuning));
    match &result {
        Ok(route) if arguments.json => {
            writeln!(out, "{}", route_json(route, stage, difficulty.as_ref(), &map, &arguments))
        }
        Err(failure) if arguments.json => writeln!(out, "{}", failure_json(failure, &map)),
        Ok(route) => write_route(route, stage, &map, &arguments, out),
        Err(failure) if arguments.all => {
            write_failure(failure, &map, out)?;
            let notes = stage.objects_of(Class::Note).count();
            writeln!(out, "notes at that point: {} of {notes}", failure.notes)
        }
        Err(failure) => write_failure(failure, &map, out),
    }?;
    if let Some(end) = end.filter(|_| result.is_err() && !arguments.json) {
        let ([x, y], tick) = (end.state.player.feet.in_tiles(), end.state.tick);
        writeln!(
            out,
            "the replay leaves her at ({x:.1}, {y:.1}) after tick {tick}; if she is lost by then, end it sooner"
        )?;
    }
    if let Some(Difficulty { narrowest, clear_rates, .. }) = difficulty.filter(|_| !arguments.json) {
        let [one, two, three] = clear_rates.map(percent);
        writeln!(out, "narrowest jump window: {}", narrowest_words(narrowest))?;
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
        warn_at(map, "there is no exit to reach; add an object of class `exit`");
    }
    for class in without.iter().filter(|class| !has(**class)) {
        warn_at(map, format_args!("there is no {} to remove", class.name()));
    }
    blueprint.items.retain(|item| !without.contains(&item.class));
    Ok(Stage::new(&blueprint))
}

fn goal(arguments: &Arguments, stage: &Stage, map: &Location) -> Result<Goal, Failure> {
    let Some(number) = arguments.note else {
        return Ok(match (arguments.all, arguments.keepsakes) {
            (true, true) => Goal::Everything,
            (true, false) => Goal::AllNotes,
            (false, _) => Goal::Exit,
        });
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

//! `check`: reports the mistakes in maps and packs, and gives advice.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::inputs::{map_location, parse_seconds};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::analysis::check::{self, CheckReport, Options, files};
use crate::analysis::solver::Limits;
use crate::assets::{Archive, Location, ReadError, is_zip};
use crate::level::{PACK_FILE, Place, Problem, pack_file};
use crate::platform::terminal::printable;
use crate::sim::geometry::seconds;
use crate::store::Action;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tiled maps, built-in levels, a pack.toml, a pack's zip, or folders of maps
    #[arg(required = true, value_name = "MAP_OR_FOLDER")]
    paths: Vec<PathBuf>,
    /// Also look for a route to the exit and to each note
    #[arg(long)]
    solve: bool,
    /// Stop each search after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, default_value = "60")]
    #[arg(requires = "solve", allow_negative_numbers = true)]
    time_limit: Duration,
    /// Let advice fail the check, as a mistake does
    #[arg(long)]
    strict: bool,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let actions: Vec<&str> = Action::ALL.iter().map(|action| action.key()).collect();
    let options = Options {
        changes: &arguments.tuning.read()?,
        actions: &actions,
        solve: arguments.solve.then(|| Limits { time: arguments.time_limit, ..Limits::default() }),
    };
    let mut refusals = Vec::new();
    let mut waiting: Vec<Location> =
        arguments.paths.iter().flat_map(|path| files_at(path, &mut refusals)).collect();
    waiting.reverse();
    let (mut seen, mut mistakes, mut faulty, mut advice) = (BTreeSet::new(), 0, 0, 0);
    let mut printed = Ok(());
    while let Some(file) = waiting.pop() {
        if !seen.insert(identity(&file)) {
            continue;
        }
        let report = if file.path().ends_with(PACK_FILE) || is_pack_file(&file) {
            let (report, maps) =
                if is_pack_file(&file) { check_zip(&file) } else { check::check_pack(&file) };
            waiting.splice(..0, maps.into_iter().rev());
            report
        } else {
            check_with_spinner(&file, options)
        };
        mistakes += report.mistakes.len();
        advice += report.advice.len();
        faulty += usize::from(!report.mistakes.is_empty());
        printed = printed.and_then(|()| print(&file, &report, arguments.json, out));
    }
    if !arguments.json && (seen.len() > 1 || mistakes + advice > 0) {
        let summary = summary(mistakes, faulty, seen.len());
        printed = printed.and_then(|()| match advice {
            0 => writeln!(out, "{summary}"),
            1 => writeln!(out, "{summary}; 1 piece of advice"),
            _ => writeln!(out, "{summary}; {advice} pieces of advice"),
        });
    }
    let has_passed = mistakes == 0 && !(arguments.strict && advice > 0);
    match printed.map_err(Failure::from) {
        // The status tells of every file, even if not all was read.
        Ok(()) | Err(Failure::ClosedPipe) if refusals.is_empty() => Ok(has_passed),
        Ok(()) | Err(Failure::ClosedPipe) => Err(Failure::Mistakes(refusals)),
        Err(failure) => Err(failure),
    }
}

fn is_pack_file(file: &Location) -> bool {
    matches!(file, Location::Disk(path) if is_zip(path))
}

/// The damage to the zip, or else its list to be checked.
fn check_zip(zip: &Location) -> (CheckReport, Vec<Location>) {
    match pack_file::list_in_whole(&Archive::open(&zip.path())) {
        Ok(list) => (CheckReport::default(), vec![list]),
        Err(damage) => (CheckReport { mistakes: vec![damage], ..CheckReport::default() }, Vec::new()),
    }
}

/// What there is to check at `path`. Why any of it cannot be checked goes in `refusals`.
pub fn files_at(path: &Path, refusals: &mut Vec<String>) -> Vec<Location> {
    let mut refuse = |path: &Path, error: ReadError| {
        refusals.push(format!("{}: {error}; {}", path.display(), error.fix()));
    };
    if !path.is_dir() {
        let file = map_location(path);
        return match file.read() {
            Ok(_) | Err(ReadError::TooLarge) => vec![file],
            Err(error) => {
                refuse(path, error);
                Vec::new()
            }
        };
    }
    let (found, unread) = files::in_folder(path);
    if found.is_empty() && unread.is_empty() {
        refusals.push(format!("{}: it holds no Tiled maps; name a map, or a folder of them", path.display()));
        return Vec::new();
    }
    unread.into_iter().for_each(|(folder, error)| refuse(&folder, error.into()));
    found.into_iter().map(Location::Disk).collect()
}

/// The same for every way of naming a file.
pub fn identity(file: &Location) -> Location {
    match file {
        Location::Disk(path) => Location::Disk(path.canonicalize().unwrap_or_else(|_| path.clone())),
        Location::Embedded(_) | Location::Packed(..) => file.clone(),
    }
}

fn check_with_spinner(file: &Location, options: Options) -> CheckReport {
    // It draws nothing unless standard error is a terminal.
    let spinner = options
        .solve
        .map(|_| ProgressBar::new_spinner().with_message(format!("solving {}", printable(file))));
    if let Some(spinner) = &spinner {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    let report = check::check_map(file, options);
    if let Some(spinner) = spinner {
        spinner.finish_and_clear();
    }
    report
}

pub fn print(file: &Location, report: &CheckReport, as_json: bool, out: &mut impl Write) -> io::Result<()> {
    let CheckReport { mistakes, advice, route } = report;
    if as_json {
        let listed = |problems: &[Problem]| problems.iter().map(problem_json).collect::<Value>();
        let line = json!({
            "file": file.to_string(),
            "ok": mistakes.is_empty(),
            "mistakes": listed(mistakes),
            "advice": listed(advice),
            "route_ticks": route,
        });
        writeln!(out, "{line}")?;
        return out.flush();
    }
    for (mark, problems) in [("", mistakes), ("advice: ", advice)] {
        for problem in problems {
            // A tileset or template may be shared by many maps.
            let user = if problem.file == *file { String::new() } else { format!(" (used by {file})") };
            writeln!(out, "{mark}{problem}{user}")?;
        }
    }
    match route {
        _ if !mistakes.is_empty() => {}
        Some(ticks) => {
            let seconds = seconds(*ticks as u32);
            writeln!(out, "{file}: ok; routes found to the exit ({seconds:.2} s) and to every note")?;
        }
        None => writeln!(out, "{file}: ok")?,
    }
    out.flush()
}

fn problem_json(Problem { file, place, cause, fix }: &Problem) -> Value {
    let place = match place {
        Place::File => json!({}),
        Place::Line(line) => json!({ "line": line }),
        Place::Layer(layer) => json!({ "layer": **layer }),
        Place::Cell { layer, tile } => json!({ "layer": **layer, "tile": tile }),
        Place::Object { layer, id, tile } => json!({ "layer": **layer, "object": id, "tile": tile }),
    };
    json!({ "file": file.to_string(), "place": place, "cause": cause, "fix": fix })
}

fn summary(mistakes: usize, faulty: usize, files: usize) -> String {
    let found = if mistakes == 1 { "1 mistake".into() } else { format!("{mistakes} mistakes") };
    match (mistakes, files) {
        (0, 1) => "no mistakes".into(),
        (0, _) => format!("no mistakes in {files} files"),
        (_, 1) => found,
        _ => format!("{found} in {faulty} of {files} files"),
    }
}

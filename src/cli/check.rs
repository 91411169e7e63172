//! `check`: reports the mistakes in maps and packs, and gives advice.

use std::collections::{BTreeSet, VecDeque};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::figures::counted;
use super::inputs::{files_at, identity, parse_seconds};
use super::tuning::TuningFlags;
use super::{Failure, Outcome, Printer};
use crate::analysis::check::{self, CheckReport, Options};
use crate::analysis::solver::Limits;
use crate::assets::{Archive, Location, is_zip};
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
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut Printer) -> Outcome {
    let actions: Vec<&str> = Action::ALL.iter().map(|action| action.key()).collect();
    let options = Options {
        changes: &arguments.tuning.read()?,
        actions: &actions,
        solve: arguments.solve.then(|| Limits { time: arguments.time_limit, ..Limits::default() }),
    };
    let mut refusals = Vec::new();
    let mut waiting: VecDeque<Location> =
        arguments.paths.iter().flat_map(|path| files_at(path, &mut refusals)).collect();
    let (mut seen, mut mistakes, mut faulty, mut advice) = (BTreeSet::new(), 0, 0, 0);
    while let Some(file) = waiting.pop_front() {
        if !seen.insert(identity(&file)) {
            continue;
        }
        let (report, maps) = match &file {
            Location::Disk(path) if is_zip(path) => check_zip(path),
            _ if file.path().ends_with(PACK_FILE) => check::check_pack(&file),
            _ => (check_with_spinner(&file, options), Vec::new()),
        };
        waiting.extend(maps);
        mistakes += report.mistakes.len();
        advice += report.advice.len();
        faulty += usize::from(!report.mistakes.is_empty());
        out.print(if arguments.json {
            vec![report_json(&file, &report).to_string()]
        } else {
            lines(&file, &report)
        })?;
    }
    if !arguments.json && (seen.len() > 1 || mistakes + advice > 0) {
        let summary = summary(mistakes, faulty, seen.len());
        match advice {
            0 => writeln!(out, "{summary}"),
            1 => writeln!(out, "{summary}; 1 piece of advice"),
            _ => writeln!(out, "{summary}; {advice} pieces of advice"),
        }?;
    }
    let has_passed = mistakes == 0 && !(arguments.strict && advice > 0);
    if refusals.is_empty() { Ok(has_passed) } else { Err(Failure::Mistakes(refusals)) }
}

/// The damage to the zip, or else its list to be checked.
fn check_zip(zip: &Path) -> (CheckReport, Vec<Location>) {
    match pack_file::list_in_whole(&Archive::open(zip)) {
        Ok(list) => (CheckReport::default(), vec![list]),
        Err(damage) => (CheckReport { mistakes: vec![damage], ..CheckReport::default() }, Vec::new()),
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

pub fn lines(file: &Location, CheckReport { mistakes, advice, route }: &CheckReport) -> Vec<String> {
    let mut lines = Vec::new();
    for (mark, problems) in [("", mistakes), ("advice: ", advice)] {
        for problem in problems {
            // A tileset or template may be shared by many maps.
            let user = if problem.file == *file { String::new() } else { format!(" (used by {file})") };
            lines.push(format!("{mark}{problem}{user}"));
        }
    }
    match route {
        _ if !mistakes.is_empty() => {}
        Some(ticks) => {
            let seconds = seconds(*ticks as u32);
            lines.push(format!("{file}: ok; routes found to the exit ({seconds:.2} s) and to every note"));
        }
        None => lines.push(format!("{file}: ok")),
    }
    lines
}

fn report_json(file: &Location, CheckReport { mistakes, advice, route }: &CheckReport) -> Value {
    let listed = |problems: &[Problem]| problems.iter().map(problem_json).collect::<Value>();
    json!({
        "file": file.to_string(),
        "ok": mistakes.is_empty(),
        "mistakes": listed(mistakes),
        "advice": listed(advice),
        "route_ticks": route,
    })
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
    let found = counted(mistakes, "mistake");
    match (mistakes, files) {
        (0, 1) => "no mistakes".into(),
        (0, _) => format!("no mistakes in {files} files"),
        (_, 1) => found,
        _ => format!("{found} in {faulty} of {files} files"),
    }
}

//! `verify`: whether replays reach the exit.

mod level;
mod whole;

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::level::LevelReport;
use self::whole::RunReport;
use super::failure::warn_at;
use super::figures::counted;
use super::progress::{self, TimeLimit};
use super::replay_flags::ReplayFlags;
use super::{Failure, Outcome, Printer};
use crate::assets::Location;
use crate::level::quoted;
use crate::replay::{MadeBy, Origin};

#[derive(clap::Args)]
pub struct Arguments {
    /// Recorded or typed replays
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// Print one line of JSON for each
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    flags: ReplayFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    replay: Cow<'a, str>,
    #[serde(flatten)]
    findings: Findings,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Findings {
    Level(LevelReport),
    Run(RunReport),
}

pub fn run(arguments: Arguments, out: &mut Printer) -> Outcome {
    // A wrong flag is told once, not once for each replay.
    arguments.flags.tuning.read()?;
    let mut all_finished = true;
    let mut unplayed = Vec::new();
    let _progress = arguments.limit.start();
    for (done, path) in arguments.replays.iter().enumerate() {
        progress::reached(done as f32 / arguments.replays.len() as f32);
        progress::doing(format_args!("playing {}", path.display()));
        match Report::of(path, &arguments.flags) {
            Ok(report) => {
                all_finished &= report.is_finished();
                report.print(arguments.json, out)?;
            }
            Err(failure) if arguments.replays.len() == 1 => return Err(failure),
            Err(failure) => {
                failure.report();
                unplayed.push(path.to_string_lossy());
            }
        }
    }
    if unplayed.is_empty() {
        return Ok(all_finished);
    }
    let (count, total, names) = (unplayed.len(), arguments.replays.len(), unplayed.join(", "));
    Err(Failure::new(format_args!("{count} of {total} replays could not be played: {names}")))
}

impl<'a> Report<'a> {
    fn of(path: &'a Path, flags: &ReplayFlags) -> Result<Self, Failure> {
        let file = Location::at(path);
        let run = flags.read(&file)?;
        let origin = run.origin();
        let mut levels = Vec::from_iter(flags.load_parts(run.parts, &file)?.into_iter().map(LevelReport::of));
        let findings = match levels.len() {
            1 if run.category.is_none() => Findings::Level(levels.remove(0).0),
            _ => Findings::Run(RunReport::of(levels, origin, run.category)),
        };
        Ok(Self { replay: path.to_string_lossy(), findings })
    }

    fn is_finished(&self) -> bool {
        match &self.findings {
            Findings::Level(level) => level.verdict.finished,
            Findings::Run(run) => run.verdict.finished,
        }
    }

    fn print(&self, as_json: bool, out: &mut Printer) -> io::Result<()> {
        let (mut lines, verdict) = match &self.findings {
            Findings::Level(level) => (vec![level.sentence()], &level.verdict),
            Findings::Run(run) => (run.sentences(), &run.verdict),
        };
        lines[0] = format!("{}: {}", self.replay, lines[0]);
        if as_json {
            lines = vec![serde_json::to_string(self)?];
        }
        out.print(lines)?;
        verdict.warnings.iter().for_each(|warning| warn_at(&self.replay, warning));
        Ok(())
    }
}

/// As a clause that follows others, if it says anything.
fn origin_clause(Origin { made_by, author, real_seconds, pauses }: &Origin) -> String {
    let maker = made_by.map(|made_by| match made_by {
        MadeBy::Player => "made by a player",
        MadeBy::Solver => "made by the solver",
        MadeBy::Improve => "made by `improve`",
        MadeBy::Edited => "its input was edited",
    });
    let facts = [
        maker.map(String::from),
        author.as_ref().map(|name| format!("author {}", quoted(name))),
        real_seconds.map(|seconds| format!("real time {seconds:.2} s")),
        pauses.map(|count| counted(count as usize, "pause")),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten());
    if facts.is_empty() { String::new() } else { format!("; {}", facts.join(", ")) }
}

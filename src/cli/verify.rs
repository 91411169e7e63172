//! `verify`: whether replays reach the exit.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::failure::say;
use super::inputs::ReplayFlags;
use super::{Failure, Outcome};
use crate::level::Course;
use crate::level::released::built_in_name;
use crate::replay::Verdict;
use crate::sim::geometry::seconds;
use crate::sim::{Phase, Player, Tuning};

#[derive(clap::Args)]
pub struct Arguments {
    /// Recorded or typed replays
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// Print one line of JSON for each
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: ReplayFlags,
}

#[derive(Serialize)]
struct Report<'a> {
    replay: Cow<'a, str>,
    #[serde(flatten)]
    verdict: Verdict,
    /// Each `KEY=VALUE` that differs from the default, since a record means little without them.
    tuning: Vec<String>,
    assists: Vec<String>,
    /// What was played: a built-in level's name, or the map's path.
    level: String,
    hash: String,
    physics: u32,
    built_in: bool,
    #[serde(skip)]
    player: Player,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    // A wrong flag is told once, not once for each replay.
    arguments.flags.tuning.apply(Tuning::default())?;
    let mut all_finished = true;
    let mut unplayed = Vec::new();
    for path in &arguments.replays {
        match Report::of(path, &arguments.flags) {
            Ok(report) => {
                all_finished &= report.verdict.finished;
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
        let loaded = flags.load(path)?;
        let Course { file, stage, .. } = &loaded.course;
        let built_in = built_in_name(file);
        let mut playback = loaded.playback();
        while playback.advance().is_some() {}
        Ok(Self {
            replay: path.to_string_lossy(),
            player: playback.state.player,
            verdict: playback.verdict(),
            tuning: loaded.tuning.changes_from(&Tuning::under(stage.rules)),
            level: built_in.map_or_else(|| file.to_string(), String::from),
            hash: format!("{:016x}", stage.hash),
            physics: stage.rules.number(),
            built_in: built_in.is_some(),
            assists: loaded.replay.header.assists,
        })
    }

    fn print(&self, as_json: bool, out: &mut impl Write) -> io::Result<()> {
        let line = if as_json { serde_json::to_string(self)? } else { self.sentence() };
        // The exit status is the answer, so it must cover every replay even once nobody is reading.
        match writeln!(out, "{line}").and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error),
            _ => {}
        }
        if let Some(warning) = self.verdict.warning() {
            say(format_args!("warning: {}: {warning}", self.replay));
        }
        Ok(())
    }

    fn sentence(&self) -> String {
        let Verdict { finished, ticks, deaths, notes, .. } = self.verdict;
        let time = format!("{:.2} s ({})", seconds(ticks), counted(ticks as usize, "tick"));
        let [x, y] = self.player.feet.in_tiles();
        let dead = if self.player.phase == Phase::Dead { "dead " } else { "" };
        let result = if finished {
            format!("finished in {time}")
        } else {
            format!("did not finish: the input ends after {time} with her {dead}at ({x:.1}, {y:.1})")
        };
        let (deaths, notes) = (counted(deaths as usize, "death"), counted(notes, "note"));
        let mut sentence = format!("{}: {result}, {deaths}, {notes}", self.replay);
        for (label, list) in [("tuning", &self.tuning), ("assists", &self.assists)] {
            if !list.is_empty() {
                sentence += &format!("; {label}: {}", list.join(", "));
            }
        }
        let Self { level, hash, physics, .. } = self;
        let kind = if self.built_in { "built in" } else { "a file" };
        format!("{sentence}; level: {level} ({kind}, hash {hash}, physics {physics})")
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

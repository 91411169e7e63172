//! `verify`: whether replays reach the exit.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::inputs::{LoadedReplay, PlayedLevel, ReplayFlags, warn_of};
use super::progress::{self, TimeLimit};
use super::{Failure, Outcome};
use crate::replay::Verdict;
use crate::sim::geometry::seconds;
use crate::sim::{Phase, Player};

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
    verdict: Verdict,
    /// Each `KEY=VALUE` that differs from the level's standard, since a record means little without them.
    tuning: Vec<String>,
    assists: Vec<String>,
    #[serde(flatten)]
    level: PlayedLevel,
    /// False if it starts elsewhere, or she is placed or retuned on the way.
    from_spawn: bool,
    /// From the spawn, with the level's own tuning and no assist.
    standard: bool,
    substitutions: Vec<String>,
    #[serde(skip)]
    sentence: String,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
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
        let loaded = flags.load_any(path)?;
        let mut playback = loaded.playback();
        while playback.advance().is_some() {}
        let (player, verdict) = (playback.state.player, playback.verdict());
        let (tuning, from_spawn) = (loaded.tuning_changes(), loaded.replay.interventions.is_empty());
        Ok(Self {
            replay: path.to_string_lossy(),
            sentence: format!("{}: {}", path.display(), sentence(&verdict, &player, &loaded)),
            verdict,
            level: PlayedLevel::of(&loaded.course),
            from_spawn,
            standard: from_spawn && tuning.is_empty() && loaded.replay.header.assists.is_empty(),
            tuning,
            assists: loaded.replay.header.assists,
            substitutions: loaded.substitutions,
        })
    }

    fn print(&self, as_json: bool, out: &mut impl Write) -> io::Result<()> {
        let line = if as_json { &serde_json::to_string(self)? } else { &self.sentence };
        // The exit status is the answer, so it must cover every replay even once nobody is reading.
        match progress::uninterrupted(|| writeln!(out, "{line}").and_then(|()| out.flush())) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(error),
            _ => {}
        }
        warn_of(Path::new(&*self.replay), &self.verdict);
        Ok(())
    }
}

fn sentence(verdict: &Verdict, player: &Player, loaded: &LoadedReplay) -> String {
    let Verdict { reached_exit, ticks, deaths, notes, input_edited, .. } = *verdict;
    let time = format!("{:.2} s ({})", seconds(ticks), counted(ticks as usize, "tick"));
    let [x, y] = player.feet.in_tiles();
    let dead = if player.phase == Phase::Dead { "dead " } else { "" };
    let stop = format!("the input ends after {time} with her {dead}at ({x:.1}, {y:.1})");
    let result = match (loaded.replay.why_no_run(), reached_exit) {
        (None, true) => format!("finished in {time}"),
        (None, false) => format!("did not finish: {stop}"),
        (Some(why), true) => format!("no run from the spawn: {why}; she reaches the exit after {time}"),
        (Some(why), false) => format!("no run from the spawn: {why}; {stop}"),
    };
    let (deaths, notes) = (counted(deaths as usize, "death"), counted(notes, "note"));
    let edited = if input_edited { "; its input was edited" } else { "" };
    format!("{result}, {deaths}, {notes}{edited}; {}", loaded.conditions())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

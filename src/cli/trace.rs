//! `trace`: the state after each tick of a replay, as lines of JSON.

#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::failure::warn_at;
use super::inputs::level_name;
use super::replay_flags::ReplayFlags;
use super::{Outcome, Printer};
use crate::assets::Location;
use crate::sim::geometry::TILE;
use crate::sim::{Event, State, Tuning};

#[derive(clap::Args)]
pub struct Arguments {
    /// A recorded or typed replay
    replay: PathBuf,
    /// Changes nothing: a trace is always JSON
    #[arg(long, hide = true)]
    json: bool,
    #[command(flatten)]
    flags: ReplayFlags,
}

#[derive(Serialize)]
struct Placed<'a> {
    /// Only in a run of several levels.
    #[serde(flatten)]
    part: Option<Part<'a>>,
    #[serde(flatten)]
    line: Line,
}

#[derive(Clone, Copy, Serialize)]
struct Part<'a> {
    part: usize,
    level: &'a str,
}

#[derive(Serialize)]
struct Line {
    tick: u32,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    state: &'static str,
    air_jumps: u8,
    spin: f64,
    /// Only on skates.
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<u8>,
    events: Vec<&'static str>,
}

pub fn run(arguments: Arguments, out: &mut Printer) -> Outcome {
    let file = Location::at(&arguments.replay);
    let parts = arguments.flags.load_parts(arguments.flags.read(&file)?.parts, &file)?;
    for (loaded, number) in parts.iter().zip(1..) {
        let level = level_name(&loaded.course);
        let part = (parts.len() > 1).then_some(Part { part: number, level: &level });
        let mut playback = loaded.playback();
        while let Some(events) = playback.advance() {
            let line = Placed { part, line: Line::new(&playback.state, &loaded.tuning, &events) };
            serde_json::to_writer(&mut *out, &line).map_err(io::Error::from)?;
            writeln!(out)?;
            if out.is_unread() {
                return Ok(true);
            }
        }
        out.flush()?;
        let place = part.map(|_| format!("part {number}: ")).unwrap_or_default();
        for warning in playback.verdict().warnings {
            warn_at(&file, format_args!("{place}{warning}"));
        }
    }
    Ok(true)
}

impl Line {
    fn new(state: &State, tuning: &Tuning, events: &[Event]) -> Self {
        let player = &state.player;
        let tiles = |units: i32| rounded(f64::from(units) / f64::from(TILE), 1000.0);
        Self {
            tick: state.tick,
            x: tiles(player.feet.x),
            y: tiles(player.feet.y),
            vx: rounded(player.vx().into(), 100.0),
            vy: rounded(player.vy.into(), 100.0),
            state: player.phase.name(),
            air_jumps: player.air_jumps,
            spin: rounded(player.spin.into(), 1000.0),
            chain: tuning.skates.then_some(player.skating.chain),
            events: events.iter().map(|event| event.name()).collect(),
        }
    }
}

/// Ties go to even, so that a mirrored run rounds alike. Adding zero turns -0.0 into 0.0.
fn rounded(number: f64, steps_in_one: f64) -> f64 {
    (number * steps_in_one).round_ties_even() / steps_in_one + 0.0
}

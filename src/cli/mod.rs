//! The command line: a module for each command, and then those that they share.

mod check;
mod compare;
mod completions;
mod from_tiled;
mod import;
mod improve;
mod inspect;
mod new;
mod pack;
mod play;
mod playtest;
mod rate;
mod shot;
mod solve;
mod splits;
mod tolerance;
mod trace;
mod translate;
mod verify;

mod failure;
mod figures;
mod inputs;
mod output;
mod printer;
mod progress;
mod reels;
mod replay_flags;
mod tuning;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;
use printer::Printer;

use crate::game::Opening;
use crate::platform::terminal::printable;

const EXAMPLES: &str = "\
Examples:
  double-axel                                   start the game
  double-axel new my-pack                       make a Tiled project with a starter map
  double-axel play my.tmx --record run.replay   play a map, reloading it at each save
  double-axel check my-pack --solve             find mistakes, and a route through each map
  double-axel playtest my.tmx -o findings       find traps, skips and blind deaths
  double-axel pack my-pack -o my-pack.zip       write a pack as one file, to share
  double-axel verify run.replay                 does the replay reach the exit?
  double-axel tolerance run.replay              how early or late could each input have been?
  double-axel improve run.replay -o new.replay  make the run faster
  double-axel compare old.replay new.replay     where does each run gain, and why?

A tick is 1/60 s. Places are in tiles from the top left.
Exit status: 0 yes, 1 no (a mistake, a trap, no route, an unfinished run), 2 could not run.";

/// A precision platformer about one jump. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "double-axel", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a map or a pack, or show a replay
    Play(play::Arguments),
    /// Make a Tiled project for your own levels
    New(new::Arguments),
    /// Report the mistakes in maps and packs
    Check(check::Arguments),
    /// Show what a map file holds
    Inspect(inspect::Arguments),
    /// Find a route through a map, by playing it
    Solve(solve::Arguments),
    /// Find traps, skips and blind deaths in maps, by playing them
    Playtest(playtest::Arguments),
    /// Judge levels by their routes: difficulty, checkpoints, notes and medal times
    Rate(rate::Arguments),
    /// Begin a pack's translation, or bring it up to date
    Translate(translate::Arguments),
    /// Check a pack, and write it with all that it uses as one zip
    Pack(pack::Arguments),
    /// Tell whether replays reach the exit
    Verify(verify::Arguments),
    /// Print the state after each tick of a replay, as lines of JSON
    Trace(trace::Arguments),
    /// Measure how early or late each input of a replay could have been
    Tolerance(tolerance::Arguments),
    /// Make a run faster
    Improve(improve::Arguments),
    /// Tell where each of two runs gains on the other, and why
    Compare(compare::Arguments),
    /// Draw a map or a run to a PNG picture, a GIF clip or an MP4 video
    Shot(shot::Arguments),
    /// List personal bests, or export one for LiveSplit
    Splits(splits::Arguments),
    /// Add saves that were exported in a browser or on another computer
    Import(import::Arguments),
    /// Print the completion script for a shell
    Completions(completions::Arguments),
    #[command(hide = true)]
    FromTiled(from_tiled::Arguments),
}

/// Whether the answer is yes, or why there is none.
type Outcome = Result<bool, Failure>;

/// Runs the command in the process's arguments.
pub fn run() -> ExitCode {
    let mut out = Printer::new();
    let outcome = dispatch(parse(std::env::args_os().collect()), &mut out);
    let flushed = out.flush().map_err(Failure::from);
    match outcome.and_then(|answer| flushed.map(|()| answer)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(failure) => {
            failure.report();
            ExitCode::from(2)
        }
    }
}

/// Exits with help, or with the mistake in `words`.
fn parse(words: Vec<OsString>) -> Option<Command> {
    let arguments = Arguments::try_parse_from(&words).unwrap_or_else(|error| {
        // The error quotes the words, and a shell's `*` makes words of any file's name.
        let shown = words.iter().map(|word| printable(word.display()));
        Arguments::try_parse_from(shown).err().unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    });
    arguments.command
}

fn dispatch(command: Option<Command>, out: &mut Printer) -> Outcome {
    match command {
        Some(Command::Play(arguments)) => play::run(arguments, out),
        Some(Command::New(arguments)) => new::run(arguments, out),
        Some(Command::Check(arguments)) => check::run(arguments, out),
        Some(Command::Inspect(arguments)) => inspect::run(arguments, out),
        Some(Command::Solve(arguments)) => solve::run(arguments, out),
        Some(Command::Playtest(arguments)) => playtest::run(arguments, out),
        Some(Command::Rate(arguments)) => rate::run(arguments, out),
        Some(Command::Translate(arguments)) => translate::run(arguments, out),
        Some(Command::Pack(arguments)) => pack::run(arguments, out),
        Some(Command::Verify(arguments)) => verify::run(arguments, out),
        Some(Command::Trace(arguments)) => trace::run(arguments, out),
        Some(Command::Tolerance(arguments)) => tolerance::run(arguments, out),
        Some(Command::Improve(arguments)) => improve::run(arguments, out),
        Some(Command::Compare(arguments)) => compare::run(arguments, out),
        Some(Command::Shot(arguments)) => shot::run(arguments),
        Some(Command::Splits(arguments)) => splits::run(arguments, out),
        Some(Command::Import(arguments)) => import::run(arguments, out),
        Some(Command::Completions(arguments)) => completions::run(arguments, out),
        Some(Command::FromTiled(arguments)) => dispatch(parse(from_tiled::command_line(arguments)?), out),
        None => play::launch(Opening::Title, None, out),
    }
}

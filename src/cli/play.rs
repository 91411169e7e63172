//! `play`: a map or a pack in the window.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::say;
use super::inputs::{is_pack, map_location, parse_tile, prepare, start_at};
use super::output::{Kind, check_output, lines_beside};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::assets::{Archive, Location, is_zip};
use crate::game::{self, FrameStats, Opening, ReplayFile, Visit};
use crate::level::{self, Course, pack_file};
use crate::replay::Replay;
use crate::sim::{Changes, Point};
use crate::store::Folders;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, a built-in level such as garden-1, or a pack's folder or zip
    map: PathBuf,
    /// Start, and restart, with her feet at this tile rather than at the spawn
    #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true, conflicts_with = "replay")]
    at: Option<Point>,
    /// Open with the whole level in view, and its playtest over it
    #[arg(long, conflicts_with = "replay")]
    playtest: bool,
    /// Show this replay, and exit at its end if left alone
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write the run here on reaching the exit, and on quitting; - is standard output
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Race this replay as a ghost; may be repeated
    #[arg(long = "ghost", value_name = "FILE")]
    ghosts: Vec<PathBuf>,
    /// On quitting, print how long the game's own work took each frame
    #[arg(long)]
    frame_stats: bool,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    if is_pack(&arguments.map) {
        return play_pack(&arguments, out);
    }
    let map = map_location(&arguments.map);
    let level = level::load(&map)?;
    let tuning = arguments.tuning.read()?;
    let (course, replay, in_force) =
        prepare(&map, level, arguments.replay.as_deref(), Replay::load_any, &tuning)?;
    let start = arguments.at;
    start.map(|feet| start_at(feet, &course.stage, &in_force, &map)).transpose()?;
    let replay_file = arguments.replay.map(|path| ReplayFile { path, tuning: tuning.clone() });
    let ghosts = arguments.ghosts.iter().map(|file| load_ghost(file, &course)).collect::<Result<_, _>>()?;
    if let Some(record) = &arguments.record {
        check_output(record, Kind::Replay)?;
    }
    let out = &mut lines_beside(arguments.record.as_deref(), out);
    let visit = Visit {
        course,
        tuning,
        start,
        is_playtested: arguments.playtest,
        replay,
        replay_file,
        ghosts,
        record: arguments.record,
    };
    launch(Opening::Map(visit.into()), arguments.frame_stats.then(FrameStats::default), out)
}

fn play_pack(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let Arguments { map: path, at, playtest, replay, record, ghosts, frame_stats, tuning } = arguments;
    if is_zip(path) {
        pack_file::list_in_whole(&Archive::open(path)).map_err(Failure::new)?;
    }
    let pack = level::open_for_saves(path, &Folders::locate().custom_levels()).map_err(Failure::new)?;
    let first = &pack.chapters[0].levels[0];
    let is_for_a_run =
        at.is_some() || *playtest || replay.is_some() || record.is_some() || !ghosts.is_empty();
    if is_for_a_run || tuning.read()? != Changes::default() {
        let cause = "this is a pack, and those flags are for one map";
        return Err(Failure::new(format_args!(
            "{}: {cause}; name one, such as {}",
            path.display(),
            first.file
        )));
    }
    if pack.levels().count() == 1 {
        first.card().map_err(Clone::clone)?;
    }
    launch(Opening::Pack(pack), frame_stats.then(FrameStats::default), out)
}

fn load_ghost(file: &Path, course: &Arc<Course>) -> Result<Replay, Failure> {
    let replay = Replay::load(&Location::at(file)).map_err(Failure::new)?;
    if let Some(warning) = replay.warning_as_ghost(course) {
        say(format_args!("warning: {}: {warning}", file.display()));
    }
    Ok(replay)
}

pub fn launch(opening: Opening, stats: Option<FrameStats>, out: &mut impl Write) -> Outcome {
    if let Some(stats) = game::launch(opening, stats).map_err(Failure::new)? {
        writeln!(out, "{stats}")?;
    }
    Ok(true)
}

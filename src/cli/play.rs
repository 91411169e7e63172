//! `play`: a map or a pack in the window.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::inputs::{is_pack, map_location, parse_tile, start_at};
use super::output::{Kind, check_output};
use super::reels::{load_ghosts, load_reel, map_and_replay, tell_warnings};
use super::tuning::TuningFlags;
use super::{Failure, Outcome, Printer};
use crate::assets::{Archive, Location, is_zip};
use crate::game::{self, FrameStats, Opening, Visit};
use crate::level::{self, Course, pack_file};
use crate::replay::Reel;
use crate::sim::{Changes, Point};
use crate::store::Folders;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, a built-in level such as garden-1, a pack's folder or zip, or a .replay file.
    /// It may be left out with --replay, or with --ghost, which then starts the campaign
    #[arg(required_unless_present_any = ["replay", "ghosts"])]
    map: Option<PathBuf>,
    /// Start, and restart, with the dancer's feet at this tile rather than at the spawn
    #[arg(long, value_name = "X,Y", value_parser = parse_tile, allow_hyphen_values = true, conflicts_with = "replay")]
    at: Option<Point>,
    /// Open with the whole level in view, and its playtest over it
    #[arg(long, conflicts_with = "replay")]
    playtest: bool,
    /// Show this replay, of one level or several, and exit at its end if left alone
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

pub fn run(mut arguments: Arguments, out: &mut Printer) -> Outcome {
    if arguments.at.is_none() && !arguments.playtest {
        (arguments.map, arguments.replay) = map_and_replay(arguments.map, arguments.replay);
    }
    let (load, tuning) = (|map: &Location| level::load(map).map(tell_warnings), arguments.tuning.read()?);
    let (course, reel) = match (arguments.map.as_deref(), &arguments.replay) {
        (map, Some(replay)) => {
            let (reel, part) = load_reel(map, replay, tuning.clone(), load)?;
            if reel.has_several_parts() && arguments.record.is_some() {
                let cause =
                    "--record is for a replay of one level; taking this one over saves a file of its own";
                return Err(Failure::at(replay, cause));
            }
            (reel.parts[part].course().clone(), Some(reel))
        }
        (Some(map), None) if !is_pack(map) => {
            let map = map_location(map);
            (Arc::new(Course::new(&map, load(&map)?)), None)
        }
        (pack, None) => return play_levels(pack, &arguments, tuning != Changes::default(), out),
    };
    let (start, stage) = (arguments.at, &course.stage);
    start.map(|feet| start_at(feet, stage, &tuning.on(&stage.standard), &course.file)).transpose()?;
    let ghosts = load_ghosts(&arguments.ghosts, &reel.as_ref().map_or(vec![course.clone()], Reel::courses))?;
    if let Some(record) = &arguments.record {
        check_output(record, Kind::Replay)?;
    }
    out.make_way_for(arguments.record.as_deref());
    let visit = Visit {
        course,
        tuning,
        start,
        is_playtested: arguments.playtest,
        replay: reel,
        ghosts,
        record: arguments.record,
    };
    launch(Opening::Map(visit.into()), arguments.frame_stats.then(FrameStats::default), out)
}

/// Those of a pack, or else of the game.
fn play_levels(path: Option<&Path>, arguments: &Arguments, is_retuned: bool, out: &mut Printer) -> Outcome {
    let Arguments { at, playtest, record, ghosts, frame_stats, .. } = arguments;
    if let Some(zip) = path.filter(|path| is_zip(path)) {
        pack_file::list_in_whole(&Archive::open(zip)).map_err(Failure::new)?;
    }
    let open = |path| level::open_for_saves(path, &Folders::locate().custom_levels()).map_err(Failure::new);
    let pack = path.map(open).transpose()?;
    let first = pack.as_ref().map(|pack| &pack.chapters[0].levels[0]);
    if at.is_some() || *playtest || record.is_some() || is_retuned {
        let cause = "those flags are for one map; name one, such as";
        return Err(Failure::new(match path.zip(first) {
            Some((path, first)) => format!("{}: this is a pack, and {cause} {}", path.display(), first.file),
            None => format!("{cause} garden-1"),
        }));
    }
    if let Some(only) = first.filter(|_| pack.iter().any(|pack| pack.levels().count() == 1)) {
        only.card().map_err(Clone::clone)?;
    }
    launch(Opening::Levels(pack, load_ghosts(ghosts, &[])?), frame_stats.then(FrameStats::default), out)
}

pub fn launch(opening: Opening, stats: Option<FrameStats>, out: &mut Printer) -> Outcome {
    if let Some(stats) = game::launch(opening, stats).map_err(Failure::new)? {
        writeln!(out, "{stats}")?;
    }
    Ok(true)
}

//! `play`: one map in the window.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::say;
use super::inputs::map_location;
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::app::{self, FrameStats, ReplayFile, Visit};
use crate::assets::Location;
use crate::replay::{Playback, Replay};
use crate::run::Course;
use crate::sim::{Input, Tuning};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, or a built-in level such as garden-1
    map: PathBuf,
    /// Show this replay, and exit at its end if left alone
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Write the run here on reaching the exit, and on quitting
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
    let course = load(&map_location(&arguments.map))?;
    let (replay, tuning) = load_replay(arguments.replay.clone(), &arguments.tuning, &course)?;
    arguments.record.as_deref().map_or(Ok(()), check_folder)?;
    let retune = Box::new(move |tuning| arguments.tuning.apply(tuning).map_err(Failure::into_message));
    let replay_file = arguments.replay.map(|path| ReplayFile { path, retune });
    let ghosts = arguments.ghosts.iter().map(|file| load_ghost(file, &course)).collect::<Result<_, _>>()?;
    let visit = Visit { course, tuning, replay, replay_file, ghosts, record: arguments.record };
    launch(Some(visit), arguments.frame_stats.then(FrameStats::default), out)
}

pub fn load(map: &Location) -> Result<Arc<Course>, Failure> {
    Course::load(map).map(prepare).map_err(Failure::new)
}

/// Tells of its warnings.
pub fn prepare(course: Course) -> Arc<Course> {
    course.level.warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
    Arc::new(course)
}

/// The replay's input, if there is one, and the tuning to play with.
pub fn load_replay(
    file: Option<PathBuf>,
    flags: &TuningFlags,
    course: &Course,
) -> Result<(Option<Vec<Input>>, Tuning), Failure> {
    let Some(file) = file else { return Ok((None, flags.apply(Tuning::default())?)) };
    let replay = Replay::load(&Location::Disk(file.clone())).map_err(Failure::new)?;
    let tuning = flags.apply(replay.header.tuning.clone())?;
    if let Some(warning) = Playback::new(&replay, &course.stage, &tuning).verdict().warning() {
        say(format_args!("warning: {}: {warning}", file.display()));
    }
    Ok((Some(replay.inputs), tuning))
}

/// A ghost keeps the tuning that it was recorded with.
fn load_ghost(file: &Path, course: &Course) -> Result<Replay, Failure> {
    let replay = Replay::load(&Location::Disk(file.into())).map_err(Failure::new)?;
    if let Some(warning) = Playback::new(&replay, &course.stage, &replay.header.tuning).verdict().warning() {
        say(format_args!("warning: {}: {warning}", file.display()));
    }
    Ok(replay)
}

/// Better said before the run than after it.
pub fn check_folder(file: &Path) -> Result<(), Failure> {
    let is_usable = Path::new(".").join(file).parent().is_some_and(Path::is_dir) && !file.is_dir();
    let cause = "no file can be written here; name a file in a folder that exists";
    is_usable.then_some(()).ok_or_else(|| Failure::new(format_args!("{}: {cause}", file.display())))
}

/// With no visit, from the title screen.
pub fn launch(visit: Option<Visit>, stats: Option<FrameStats>, out: &mut impl Write) -> Outcome {
    if let Some(stats) = app::launch(visit, stats).map_err(Failure::new)? {
        writeln!(out, "{stats}")?;
    }
    Ok(true)
}

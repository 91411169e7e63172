//! From the names on a command line to maps and replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::Failure;
use super::failure::say;
use super::tuning::TuningFlags;
use crate::assets::Location;
use crate::level::{self, Course, Level};
use crate::replay::{Playback, Replay, Verdict, builtin_level, find_level};
use crate::sim::Tuning;

/// A file, or else a built-in level such as `garden-1`. Anything else is left to fail as a file.
pub fn map_location(map: &Path) -> Location {
    let builtin = map.to_str().filter(|_| !map.is_file()).and_then(builtin_level);
    builtin.unwrap_or_else(|| Location::Disk(map.to_owned()))
}

/// Reads a replay, and finds the map to play it on: `map`, or else the one that it names.
pub fn replay_and_map(replay: &Path, map: Option<&Path>) -> Result<(Replay, Location), Failure> {
    let file = Location::Disk(replay.to_owned());
    let replay = Replay::load(&file).map_err(Failure::new)?;
    let map = match (map, &replay.header.level) {
        (Some(map), _) => Ok(map_location(map)),
        (None, Some(name)) => find_level(name, &file).ok_or_else(|| {
            format!(
                "its level {name:?} is not beside it, in the current folder or built in; \
                 correct its `level:` line, or give --map MAP"
            )
        }),
        (None, None) => Err("it names no level; give --map MAP, or add a line `level: MAP`".into()),
    };
    Ok((replay, map.map_err(|cause| Failure::new(format_args!("{file}: {cause}")))?))
}

/// The flags of the commands that play a replay without a window.
#[derive(clap::Args)]
pub struct ReplayFlags {
    /// A Tiled map or a built-in level, in place of the one that the replay names
    #[arg(long)]
    map: Option<PathBuf>,
    #[command(flatten)]
    pub tuning: TuningFlags,
}

/// A replay with all that it takes to play it.
pub struct LoadedReplay {
    pub replay: Replay,
    /// Without its scenery.
    pub course: Course,
    pub tuning: Tuning,
}

impl ReplayFlags {
    pub fn load(&self, replay: &Path) -> Result<LoadedReplay, Failure> {
        let (replay, map) = replay_and_map(replay, self.map.as_deref())?;
        let tuning = self.tuning.apply(replay.header.tuning.clone())?;
        let level = level::load_without_scenery(&map)?;
        Ok(LoadedReplay { course: replay.course_from(&map, level), replay, tuning })
    }
}

impl LoadedReplay {
    pub fn playback(&self) -> Playback<'_> {
        Playback::new(&self.replay, &self.course.stage, &self.tuning)
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 20")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

/// The course to show, with the replay if there is one, and the tuning to play with. Tells of their warnings.
pub fn prepare(
    map: &Location,
    level: Level,
    replay_file: Option<&Path>,
    flags: &TuningFlags,
) -> Result<(Arc<Course>, Option<Replay>, Tuning), Failure> {
    level.warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
    let Some(file) = replay_file else {
        return Ok((Course::new(map, level).into(), None, flags.apply(Tuning::default())?));
    };
    let replay = Replay::load(&Location::Disk(file.into())).map_err(Failure::new)?;
    let (course, tuning) = (replay.course_from(map, level), flags.apply(replay.header.tuning.clone())?);
    warn_of(file, &Playback::new(&replay, &course.stage, &tuning).verdict());
    Ok((course.into(), Some(replay), tuning))
}

/// Tells if the replay in `file` no longer plays as it was recorded.
pub fn warn_of(file: &Path, verdict: &Verdict) {
    if let Some(warning) = verdict.warning() {
        say(format_args!("warning: {}: {warning}", file.display()));
    }
}

//! The replays and ghosts that `play`, `shot` and `solve` are given, of one level or several.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Failure;
use super::failure::{warn, warn_at};
use super::inputs::{is_pack, map_location};
use super::output::has_extension;
use super::replay_flags::warn_of;
use crate::assets::Location;
use crate::level::{Course, Level, LevelError};
use crate::replay::{NamedRun, Playback, Reel, Replay, ReplayError, ReplayText};
use crate::sim::Changes;

/// A replay may be named where the map is expected.
pub fn map_and_replay(map: Option<PathBuf>, replay: Option<PathBuf>) -> (Option<PathBuf>, Option<PathBuf>) {
    let is_replay = map.as_deref().is_some_and(|file| has_extension(file, "replay"));
    if replay.is_none() && is_replay { (None, map) } else { (map, replay) }
}

pub fn tell_warnings(level: Level) -> Level {
    level.warnings.iter().for_each(warn);
    level
}

/// With its first part on `map`. A replay of one level is played on `map`, whichever it names. Tells where it
/// does not play as it was recorded.
pub fn load_reel(
    map: Option<&Path>,
    path: &Path,
    flags: Changes,
    load: impl Fn(&Location) -> Result<Level, LevelError>,
) -> Result<(Reel, usize), Failure> {
    let map = map.filter(|map| !is_pack(map)).map(map_location);
    let level = map.as_ref().map(&load).transpose()?;
    let source = ReplayText::load(&Location::at(path)).map_err(Failure::new)?;
    let given =
        map.as_ref().zip(level).map(|(map, level)| source.run.parts[0].course_from(map, level).into());
    let courses = match given {
        Some(course) if source.run.parts.len() == 1 => vec![course],
        given => source.courses(given.as_slice(), load).map_err(Failure::new)?,
    };
    let reel = Reel::new(source, courses, flags);
    for (replay, part) in reel.source.run.parts.iter().zip(&reel.parts) {
        let Course { stage, file, .. } = &**part.course();
        let verdict =
            Playback::new(replay, stage, &replay.header.tuning.then(&reel.flags).on(&stage.standard))
                .verdict();
        if reel.has_several_parts() {
            verdict.warnings.iter().for_each(|it| warn_at(path.display(), format_args!("{file}: {it}")));
        } else {
            warn_of(path, &verdict);
        }
    }
    let part = map.map_or(Ok(0), |map| reel.part_on(&map).ok_or_else(|| not_among_levels(path, &map)))?;
    Ok((reel, part))
}

pub fn refuse_interventions(reel: &Reel, path: &Path) -> Result<(), Failure> {
    let why = reel.source.run.parts.iter().find_map(Replay::why_no_run);
    why.map_or(Ok(()), |why| Err(Failure::new(ReplayError::NoRun(Location::at(path), why))))
}

/// Tells what is amiss with racing them on `courses`, which are none if they are not yet known.
pub fn load_ghosts(files: &[PathBuf], courses: &[Arc<Course>]) -> Result<Vec<NamedRun>, Failure> {
    let mut levels = courses.to_vec();
    levels.dedup_by(|one, other| one.file == other.file);
    let load = |file: &PathBuf| {
        let run = NamedRun::load(&Location::at(file)).map_err(Failure::new)?;
        let run = if levels.len() == 1 { run } else { run.kept_to_its_levels() };
        let races = Vec::from_iter(levels.iter().filter_map(|course| Some((run.racer_on(course)?, course))));
        if let (Some(first), []) = (levels.first(), &races[..]) {
            return Err(not_among_levels(file, &first.file));
        }
        let mut warnings =
            Vec::from_iter(races.iter().filter_map(|(it, course)| it.warning_as_ghost(course)));
        warnings.dedup();
        warnings.iter().for_each(|warning| warn_at(file.display(), warning));
        Ok(run)
    };
    files.iter().map(load).collect()
}

fn not_among_levels(file: &Path, map: &Location) -> Failure {
    Failure::at(file, format_args!("none of its levels is {map}; name one that it ran"))
}

//! From the names on a command line to maps and packs, and the values that several flags take.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::Failure;
use super::failure::{warn, warn_at};
use crate::analysis::check::files;
use crate::assets::{Location, ReadError, is_zip};
use crate::level::{self, Course, Level, PACK_FILE, Pack};
use crate::replay::{builtin_level, hidden_builtin, name_level};
use crate::sim::{Point, Stage, State, Tuning, survey};
use crate::text::Language;

/// A file, or else a built-in level such as `garden-1`. Anything else is left to fail as a file.
pub fn map_location(map: &Path) -> Location {
    let (found, name) = (locate(map), map.to_string_lossy());
    if hidden_builtin(&name, &found).is_some() {
        warn_at(&name, format_args!("this is a file, not the built-in level; write ./{name} to mean it"));
    }
    found
}

/// A folder, a zip or a list, as opposed to one map.
pub fn is_pack(path: &Path) -> bool {
    (path.is_dir() || is_zip(path) || path.ends_with(PACK_FILE))
        && !matches!(locate(path), Location::Embedded(_))
}

/// As [`map_location`], with no warning.
pub fn locate(map: &Path) -> Location {
    let builtin = map.to_str().filter(|_| !map.is_file()).and_then(builtin_level);
    builtin.unwrap_or_else(|| Location::at(map))
}

/// The maps and packs at `path`, or in it. Why any of them cannot be read goes in `refusals`.
pub fn files_at(path: &Path, refusals: &mut Vec<String>) -> Vec<Location> {
    let mut refuse = |path: &Path, error: ReadError| {
        refusals.push(format!("{}: {error}; {}", path.display(), error.fix()));
    };
    if !path.is_dir() {
        let file = map_location(path);
        return match file.read() {
            Ok(_) | Err(ReadError::TooLarge) => vec![file],
            Err(error) => {
                refuse(path, error);
                Vec::new()
            }
        };
    }
    let (found, unread) = files::in_folder(path);
    if found.is_empty() && unread.is_empty() {
        refusals.push(format!("{}: it holds no Tiled maps; name a map, or a folder of them", path.display()));
        return Vec::new();
    }
    unread.into_iter().for_each(|(folder, error)| refuse(&folder, error.into()));
    found.into_iter().map(Location::Disk).collect()
}

/// The same for every way of naming a file.
pub fn identity(file: &Location) -> Location {
    match file {
        Location::Disk(path) => Location::Disk(path.canonicalize().unwrap_or_else(|_| path.clone())),
        Location::Embedded(_) | Location::Packed(..) => file.clone(),
    }
}

/// A pack, or one map as a pack of its own. Tells of its warnings.
pub fn open_pack(path: &Path) -> Result<Arc<Pack>, Failure> {
    level::open(path).map_err(Failure::new).inspect(|pack| pack.warnings.iter().for_each(warn))
}

/// A built-in level's name, or the map's path.
pub fn level_name(course: &Course) -> String {
    match &course.file {
        Location::Embedded(_) => name_level(&course.file, Path::new("")),
        file => file.to_string(),
    }
}

/// Without its scenery. Tells of mistakes in its tuning, which would else show only as a run that goes wrong.
pub fn load_to_simulate(map: &Location) -> Result<Level, Failure> {
    let level = level::load_without_scenery(map)?;
    level.tuning_warnings.iter().for_each(warn);
    Ok(level)
}

pub fn parse_tile(text: &str) -> Result<Point, &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|tiles: &f32| tiles.abs() < 200_000.0);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::from_tiles(number(x)?, number(y)?)));
    point.ok_or("write two numbers of tiles, such as 12,20.5")
}

/// A new run from the place that `--at` names.
pub fn start_at(feet: Point, stage: &Stage, tuning: &Tuning, map: &Location) -> Result<State, Failure> {
    survey::started_at(feet, stage, tuning).ok_or_else(|| {
        let ([x, y], [left, top], [right, bottom]) =
            (feet.in_tiles(), stage.bounds.min.in_tiles(), stage.bounds.max.in_tiles());
        let cause = if !(left..=right).contains(&x) || y > bottom {
            format!("is outside the map, which goes from {left},{top} to {right},{bottom}")
        } else {
            "is inside a solid or deadly".into()
        };
        Failure::new(format_args!(
            "{map}: --at {x:.1},{y:.1} {cause}; name a free place for her feet, in tiles"
        ))
    })
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 20")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn parse_language(tag: &str) -> Result<Language, String> {
    Language::named(tag).ok_or_else(|| format!("give one of {}", Language::tags()))
}

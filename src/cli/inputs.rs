//! From the names on a command line to maps and replays.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::Failure;
use super::failure::{warn, warn_at};
use super::parts::choose_part;
use super::tuning::TuningFlags;
use crate::analysis::check::files;
use crate::assets::{Location, ReadError, is_zip};
use crate::level::{self, Course, Level, PACK_FILE, Pack};
use crate::replay::{
    Header, Playback, Replay, ReplayError, Verdict, WholeRun, builtin_level, find_level, hidden_builtin,
    name_level, require_level,
};
use crate::sim::{Changes, Point, Stage, State, Tuning, survey};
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

fn locate(map: &Path) -> Location {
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

/// The flags of the commands that play a replay without a window.
#[derive(clap::Args)]
pub struct ReplayFlags {
    /// Play on this Tiled map or built-in level, in place of the one that the replay names
    #[arg(long)]
    map: Option<PathBuf>,
    /// Take one part of a run of several levels: its number as `verify` lists it, or a level, for its last attempt
    #[arg(long, value_name = "NUMBER_OR_LEVEL")]
    part: Option<String>,
    #[command(flatten)]
    pub tuning: TuningFlags,
}

/// A replay with all that it takes to play it.
pub struct LoadedReplay {
    pub replay: Replay,
    /// Without its scenery.
    pub course: Arc<Course>,
    pub tuning: Tuning,
    /// What is played in place of what the replay says.
    pub substitutions: Vec<String>,
}

/// The level that a replay is played on.
#[derive(Serialize)]
pub struct PlayedLevel {
    pub level: String,
    hash: String,
    pub physics: u32,
    built_in: bool,
}

impl PlayedLevel {
    pub fn of(course: &Course) -> Self {
        let (stage, level, built_in) =
            (&course.stage, level_name(course), matches!(course.file, Location::Embedded(_)));
        Self { level, hash: format!("{:016x}", stage.hash), physics: stage.rules.number(), built_in }
    }
}

impl fmt::Display for PlayedLevel {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { level, hash, physics, built_in } = self;
        let kind = if *built_in { "built in" } else { "a file" };
        write!(out, "{level} ({kind}, hash {hash}, physics {physics})")
    }
}

impl ReplayFlags {
    /// One level's run from the spawn.
    pub fn load(&self, path: &Path) -> Result<LoadedReplay, Failure> {
        let file = Location::at(path);
        let mut run = self.read(&file)?;
        if let count @ 2.. = run.parts.len() {
            return Err(Failure::new(format_args!(
                "{file}: it is a run of several levels, in {count} parts, and this takes one; \
                 choose it with --part NUMBER or --part LEVEL, as `verify` lists them"
            )));
        }
        match run.parts[0].why_no_run() {
            Some(why) => Err(Failure::new(ReplayError::NoRun(file, why))),
            None => self.load_part(run.parts.remove(0), &file, &file, &mut Vec::new()),
        }
    }

    /// The file, or the part of it that is asked for.
    pub fn read(&self, file: &Location) -> Result<WholeRun, Failure> {
        let mut run = WholeRun::load(file).map_err(Failure::new)?;
        let refuse = |cause: &str| Failure::new(format_args!("{file}: {cause}"));
        match &self.part {
            Some(part) => {
                Ok(run.parts.swap_remove(choose_part(part, &run).map_err(|it| refuse(&it))?).into())
            }
            None if self.map.is_some() && run.parts.len() > 1 => {
                Err(refuse("it is a run of several levels, and --map replaces one; choose it with --part"))
            }
            None => Ok(run),
        }
    }

    /// Each part of a run from `file`, with each level read once. They are only for [`LoadedReplay::playback`].
    pub fn load_parts(&self, parts: Vec<Replay>, file: &Location) -> Result<Vec<LoadedReplay>, Failure> {
        let (mut courses, count) = (Vec::new(), parts.len());
        let place = |number| if count > 1 { format!("{file}: part {number}") } else { file.to_string() };
        (parts.into_iter().zip(1..))
            .map(|(part, number)| self.load_part(part, file, &place(number), &mut courses))
            .collect()
    }

    /// Tells of its substitutions, as those of `place`. `courses` are the ones that have been loaded.
    fn load_part(
        &self,
        replay: Replay,
        file: &Location,
        place: &dyn fmt::Display,
        courses: &mut Vec<Arc<Course>>,
    ) -> Result<LoadedReplay, Failure> {
        let header = &replay.header;
        let (name, found) =
            self.map_for(header, file).map_err(|it| Failure::new(format_args!("{place}: {it}")))?;
        let (map, stands_in) = match hidden_builtin(&name, &found) {
            Some(built_in) if header.has_hash_of(&built_in) => (built_in, false),
            hidden => (found, hidden.is_some()),
        };
        let changes = header.tuning.then(&self.tuning.read()?);
        let course = course_for(&replay, &map, courses)?;
        let tuning = changes.on(&course.stage.standard);

        let (played, retuned) =
            (PlayedLevel::of(&course), tuning.changes_from(&header.tuning_on(&course.stage)));
        let is_replaced = |own: &&String| {
            self.map.is_some()
                && header.level_hash != Some(course.stage.hash)
                && !find_level(own, file).is_some_and(|own| own.is_same_file(&map))
        };
        let substitutions = [
            stands_in.then(|| format!("it is played on {played}, not on the built-in level of that name")),
            (header.level.as_ref().filter(is_replaced))
                .map(|own| format!("--map plays it on {played}, in place of its level {own:?}")),
            // A typed replay makes no claim about the tuning that it was played with.
            (replay.is_recording() && !retuned.is_empty())
                .then(|| format!("flags change the tuning of its recording ({})", retuned.join(", "))),
        ];
        let substitutions: Vec<String> = substitutions.into_iter().flatten().collect();
        substitutions.iter().for_each(|it| warn_at(place, it));
        Ok(LoadedReplay { replay, course, tuning, substitutions })
    }

    /// The name that is given or else the replay's, and where it leads.
    fn map_for(&self, header: &Header, replay: &Location) -> Result<(String, Location), String> {
        match (&self.map, &header.level) {
            (Some(map), _) => Ok((map.to_string_lossy().into(), locate(map))),
            (None, Some(name)) => match require_level(name, replay) {
                Ok(found) => Ok((name.clone(), found)),
                Err(mistake) => Err(format!("{mistake}, or give --map MAP")),
            },
            (None, None) => Err("it names no level; give --map MAP, or add a line `level: MAP`".into()),
        }
    }
}

/// One of `courses` if that will do, and else one more.
fn course_for(
    replay: &Replay,
    map: &Location,
    courses: &mut Vec<Arc<Course>>,
) -> Result<Arc<Course>, Failure> {
    let versions = Vec::from_iter(courses.iter().filter(|course| course.file.is_same_file(map)));
    let has = |course: &Course, rules, hash| course.stage.rules == rules && Some(course.stage.hash) == hash;
    let known = |rules, hash| versions.iter().find(|it| has(it, rules, hash)).map(|it| Arc::clone(it));
    if let Some(course) = known(replay.header.rules(), replay.header.level_hash) {
        return Ok(course);
    }
    let course = match versions.first() {
        Some(other) => replay.course(other),
        None => Arc::new(replay.course_from(map, load_to_simulate(map)?)),
    };
    Ok(known(course.stage.rules, Some(course.stage.hash)).unwrap_or_else(|| {
        courses.push(course.clone());
        course
    }))
}

impl LoadedReplay {
    pub fn playback(&self) -> Playback<'_> {
        Playback::new(&self.replay, &self.course.stage, &self.tuning)
    }

    /// Each `KEY=VALUE` in force that is not the level's standard.
    pub fn tuning_changes(&self) -> Vec<String> {
        self.tuning.changes_from(&self.course.stage.standard)
    }

    /// The tuning and assists, where they are not the standard, and the level.
    pub fn conditions(&self) -> String {
        let stage = &self.course.stage;
        let tuning = Changes::between(&stage.standard, &self.tuning);
        let mut clauses = Header { tuning, ..self.replay.header.clone() }.departures(stage);
        clauses.push(format!("level: {}", PlayedLevel::of(&self.course)));
        clauses.join("; ")
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, such as 20")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn parse_language(tag: &str) -> Result<Language, String> {
    Language::named(tag).ok_or_else(|| format!("give one of {}", Language::tags()))
}

/// Tells if the replay in `file` no longer plays as it was recorded.
pub fn warn_of(file: &Path, verdict: &Verdict) {
    for warning in &verdict.warnings {
        warn_at(file.display(), warning);
    }
}

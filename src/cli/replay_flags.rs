//! A replay and its level, for the commands that play one without a window.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::Failure;
use super::failure::warn_at;
use super::inputs::{level_name, load_to_simulate, locate};
use super::tuning::TuningFlags;
use crate::assets::Location;
use crate::level::Course;
use crate::replay::{
    Header, Playback, Replay, ReplayError, Verdict, WholeRun, find_level, hidden_builtin, require_level,
};
use crate::sim::{Changes, Tuning};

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

/// Its place among the run's parts, from its number or its level's name; or why there is none.
fn choose_part(choice: &str, run: &WholeRun) -> Result<usize, String> {
    let (choice, count) = (choice.trim(), run.parts.len());
    let is_on_it = |part: &Replay| {
        let level = part.header.level.as_deref().unwrap_or_default().replace('\\', "/");
        let path = Path::new(&level);
        [Some(path.as_os_str()), path.file_name(), path.file_stem()]
            .into_iter()
            .flatten()
            .any(|name| name.eq_ignore_ascii_case(choice))
    };
    let found = match choice.parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|at| *at < count),
        Err(_) => run.parts.iter().rposition(is_on_it),
    };
    found.ok_or_else(|| {
        format!("it has no part {choice:?}; give a number from 1 to {count}, or a level that `verify` lists for it")
    })
}

/// Tells if the replay in `file` no longer plays as it was recorded.
pub fn warn_of(file: &Path, verdict: &Verdict) {
    for warning in &verdict.warnings {
        warn_at(file.display(), warning);
    }
}

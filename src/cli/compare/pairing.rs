//! Two replay files as the levels that both play, and how their conditions differ.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::compare::Part;
use crate::assets::Location;
use crate::cli::Failure;
use crate::cli::inputs::level_name;
use crate::cli::replay_flags::{LoadedReplay, ReplayFlags, warn_of};
use crate::level::Course;
use crate::replay::{Origin, Replay, ReplayError};
use crate::sim::Rules;

pub const SIDES: [&str; 2] = ["A", "B"];
/// An error names this many of a run's levels.
const MOST_NAMED: usize = 6;

pub struct Pairing {
    /// With the same levels, in the same order.
    pub runs: [Run; 2],
}

pub struct Run {
    pub file: PathBuf,
    pub origin: Origin,
    /// For each level, the attempts that were given up and then the last.
    levels: Vec<Vec<LoadedReplay>>,
    /// Its levels that the other run does not play.
    pub left_out: usize,
}

/// The same file or a copy of it, whichever version of it each was recorded on.
fn is_same_level(one: &[LoadedReplay], other: &[LoadedReplay]) -> bool {
    let [one, other] = [one, other].map(|attempts| &attempts[0].course);
    let as_filed = |course: &Arc<Course>| course.version(Rules::TODAY, None).stage.hash;
    one.file.is_same_file(&other.file)
        || has_same_content(one, other)
        || one.level.info.title == other.level.info.title && as_filed(one) == as_filed(other)
}

fn has_same_content(one: &Course, other: &Course) -> bool {
    one.stage.hash == other.stage.hash
        || one.level.blueprint.gameplay_hash() == other.level.blueprint.gameplay_hash()
}

impl Run {
    fn load(path: PathBuf, flags: &ReplayFlags) -> Result<Self, Failure> {
        let file = Location::at(&path);
        let run = flags.read(&file)?;
        if let Some(why) = run.parts.iter().find_map(Replay::why_no_run) {
            return Err(Failure::new(ReplayError::NoRun(file, why)));
        }
        let origin = run.origin();
        let mut levels: Vec<Vec<LoadedReplay>> = Vec::new();
        for loaded in flags.load_parts(run.parts, &file)? {
            warn_of(&path, &loaded.playback().verdict());
            match levels.last_mut().filter(|it| it[0].course.file == loaded.course.file) {
                Some(attempts) => attempts.push(loaded),
                None => levels.push(vec![loaded]),
            }
        }
        Ok(Self { file: path, origin, levels, left_out: 0 })
    }

    /// Such as `, by Ann (player)`, or nothing.
    pub fn credit(&self) -> String {
        match (&self.origin.author, self.origin.made_by) {
            (Some(author), Some(maker)) => format!(", by {author} ({})", maker.name()),
            (Some(author), None) => format!(", by {author}"),
            (None, Some(maker)) => format!(" ({})", maker.name()),
            (None, None) => String::new(),
        }
    }

    fn names(&self) -> String {
        let mut names =
            Vec::from_iter(self.levels.iter().take(MOST_NAMED).map(|it| level_name(&it[0].course)));
        names.extend(
            (self.levels.len() > MOST_NAMED).then(|| format!("and {} more", self.levels.len() - MOST_NAMED)),
        );
        names.join(", ")
    }

    /// Each value that any attempt has.
    fn all<I: IntoIterator<Item: Ord>>(&self, values: impl Fn(&LoadedReplay) -> I) -> BTreeSet<I::Item> {
        self.levels.iter().flatten().flat_map(values).collect()
    }

    pub fn physics(&self) -> BTreeSet<u32> {
        self.all(|it| [it.course.stage.rules.number()])
    }

    pub fn tuning(&self) -> BTreeSet<String> {
        self.all(LoadedReplay::tuning_changes)
    }

    pub fn assists(&self) -> BTreeSet<String> {
        self.all(|it| it.replay.header.assists.clone())
    }
}

impl Pairing {
    /// One run may have more levels before and after those of the other.
    pub fn load([first, second]: [PathBuf; 2], flags: &ReplayFlags) -> Result<Self, Failure> {
        let mut runs = [Run::load(first, flags)?, Run::load(second, flags)?];
        let longer = usize::from(runs[1].levels.len() > runs[0].levels.len());
        let (few, many) = (&runs[1 - longer].levels, &runs[longer].levels);
        let count = few.len();
        let Some(start) =
            many.windows(count).position(|some| some.iter().zip(few).all(|it| is_same_level(it.0, it.1)))
        else {
            return Err(Self { runs }.mismatch());
        };
        let Run { levels, left_out, .. } = &mut runs[longer];
        *left_out = levels.len() - count;
        *levels = levels.drain(start..start + count).collect();
        Ok(Self { runs })
    }

    fn mismatch(&self) -> Failure {
        let [first, second] = &self.runs;
        let alike =
            first.levels.iter().zip(&second.levels).take_while(|it| is_same_level(it.0, it.1)).count();
        let [one, other] = self.runs.each_ref().map(|run| match alike {
            0 => format!("{} plays {}", run.file.display(), run.names()),
            _ => format!(
                "level {} of {} is {}",
                alike + 1,
                run.file.display(),
                level_name(&run.levels[alike][0].course)
            ),
        });
        Failure::new(format_args!(
            "{one}, but {other}; compare runs of the same levels, or give --map MAP to play both on one map"
        ))
    }

    pub fn levels(&self) -> usize {
        self.runs[0].levels.len()
    }

    /// That of a run's last attempt.
    pub fn course(&self, level: usize, side: usize) -> &Course {
        let attempts = &self.runs[side].levels[level];
        &attempts[attempts.len() - 1].course
    }

    pub fn parts(&self) -> Vec<[Vec<Part<'_>>; 2]> {
        fn part(LoadedReplay { replay, course, tuning, .. }: &LoadedReplay) -> Part<'_> {
            Part { stage: &course.stage, tuning, inputs: &replay.inputs }
        }
        let sides =
            |level: usize| self.runs.each_ref().map(|run| run.levels[level].iter().map(part).collect());
        (0..self.levels()).map(sides).collect()
    }

    /// Each way in which it is no even match, as a sentence.
    pub fn caveats(&self) -> Vec<String> {
        let differ = |what: &str, values: &dyn Fn(&Run) -> Vec<String>, none: &str| {
            let lists = self.runs.each_ref().map(|run| values(run).join(", "));
            let [first, second] = lists.each_ref().map(|list| if list.is_empty() { none } else { list });
            (first != second)
                .then(|| format!("The runs differ in {what}: A has {first}, and B has {second}."))
        };
        let changed =
            (0..self.levels()).filter(|at| !has_same_content(self.course(*at, 0), self.course(*at, 1)));
        let changed = Vec::from_iter(changed.map(|at| level_name(self.course(at, 0)))).join(", ");
        let left_out = (0..2).find(|side| self.runs[*side].left_out > 0).map(|side| {
            let (run, all) = (&self.runs[side], self.levels() + self.runs[side].left_out);
            format!(
                "Of the {all} levels in {}, the times count only what both play: {}.",
                SIDES[side],
                run.names()
            )
        });
        let caveats = [
            differ("physics", &|run| run.physics().iter().map(u32::to_string).collect(), ""),
            differ("tuning", &|run| Vec::from_iter(run.tuning()), "the standard"),
            differ("assists", &|run| Vec::from_iter(run.assists()), "none"),
            (!changed.is_empty()).then(|| format!("The runs are on different versions of {changed}.")),
            left_out,
        ];
        caveats.into_iter().flatten().collect()
    }
}

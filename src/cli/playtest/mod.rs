//! `playtest`: tells a designer what a room full of players would.

mod replays;
mod words;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use self::replays::{ReplayFolder, Written};
use super::check::{files_at, identity};
use super::failure::say;
use super::inputs::load_to_simulate;
use super::progress::{self, TimeLimit};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::analysis::playtest::{Subject, playtest};
use crate::analysis::slices::block_on_pool;
use crate::assets::Location;
use crate::level::{self, Course, PACK_FILE};
use crate::view::playtest_camera;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tiled maps, built-in levels, packs, or folders of maps
    #[arg(required = true, value_name = "MAP_OR_FOLDER")]
    paths: Vec<PathBuf>,
    /// Write a replay of each finding into this folder
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let (changes, maps) = (arguments.tuning.read()?, maps_at(&arguments.paths)?);
    let mut folder = arguments.output.as_deref().map(ReplayFolder::new).transpose()?;
    let (mut untested, mut is_free_of_traps, mut printed) = (0, true, Ok(()));
    let _progress = arguments.limit.start();
    for (done, map) in maps.iter().enumerate() {
        progress::doing(format_args!("playtesting {map}"));
        let course = match load_to_simulate(map) {
            Ok(level) => Course::new(map, level),
            Err(failure) if maps.len() == 1 => return Err(failure),
            Err(failure) => {
                failure.report();
                untested += 1;
                continue;
            }
        };
        let tuning = &changes.on(&course.stage.standard);
        let subject = Subject { course: &course, tuning, camera: playtest_camera };
        let on_progress = |share: f32| progress::reached((done as f32 + share) / maps.len() as f32);
        let report = block_on_pool(async || playtest(subject, &on_progress).await);
        is_free_of_traps &= report.traps.is_empty();
        let written = folder.as_mut().map_or(Ok(Written::default()), |it| it.write(&report, subject))?;
        words::warnings(&report, subject).iter().for_each(|it| say(format_args!("warning: {map}: {it}")));
        let lines = if arguments.json {
            vec![words::json(&report, subject, &written).to_string()]
        } else {
            words::lines(&report, subject, &written)
        };
        printed = printed.and_then(|()| {
            progress::uninterrupted(|| {
                lines.iter().try_for_each(|line| writeln!(out, "{line}")).and_then(|()| out.flush())
            })
        });
    }
    match printed.map_err(Failure::from) {
        // The status tells of every level, even if not all was read.
        Ok(()) | Err(Failure::ClosedPipe) if untested == 0 => Ok(is_free_of_traps),
        Ok(()) | Err(Failure::ClosedPipe) => {
            Err(Failure::new(format_args!("{untested} of {} levels could not be playtested", maps.len())))
        }
        Err(failure) => Err(failure),
    }
}

/// A pack's levels in their order, and all the maps in any other folder.
fn maps_at(paths: &[PathBuf]) -> Result<Vec<Location>, Failure> {
    let (mut maps, mut refusals, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    for path in paths {
        if path.is_file() || path.join(PACK_FILE).is_file() {
            let pack = level::open(path).map_err(Failure::new)?;
            pack.warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
            maps.extend(pack.levels().map(|entry| entry.file.clone()));
        } else {
            let is_map = |file: &Location| !Path::new(&file.to_string()).ends_with(PACK_FILE);
            maps.extend(files_at(path, &mut refusals).into_iter().filter(is_map));
        }
    }
    maps.retain(|map| seen.insert(identity(map)));
    if refusals.is_empty() { Ok(maps) } else { Err(Failure::Mistakes(refusals)) }
}

//! `playtest`: tells a designer what a room full of players would.

mod pictures;
mod players;
mod replays;
mod words;

use std::collections::BTreeSet;
use std::path::PathBuf;

use self::pictures::Pictures;
use self::replays::{ReplayFolder, Written};
use super::failure::warn_at;
use super::inputs::{files_at, identity, load_to_simulate, open_pack};
use super::progress::{self, TimeLimit};
use super::tuning::TuningFlags;
use super::{Failure, Outcome, Printer};
use crate::analysis::playtest::{Subject, playtest};
use crate::analysis::slices::block_on_pool;
use crate::assets::Location;
use crate::level::{Course, PACK_FILE};
use crate::view::playtest_camera;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tiled maps, built-in levels, packs, or folders of maps
    #[arg(required = true, value_name = "MAP_OR_FOLDER")]
    paths: Vec<PathBuf>,
    /// Write a replay of each finding into this folder
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Draw the findings, the route and the deaths over the level, as a PNG; with several levels, a.png gives a.LEVEL.png
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut Printer) -> Outcome {
    let (changes, maps) = (arguments.tuning.read()?, maps_at(&arguments.paths)?);
    let mut pictures = arguments.picture.as_deref().map(|file| Pictures::new(file, &maps)).transpose()?;
    out.make_way_for(arguments.picture.as_deref());
    let mut folder = arguments.output.as_deref().map(ReplayFolder::new).transpose()?;
    let (mut untested, mut is_free_of_traps) = (0, true);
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
        pictures.as_mut().map_or(Ok(()), |it| it.add(done, &report, subject))?;
        words::warnings(&report, subject).iter().for_each(|it| warn_at(map, it));
        let lines = if arguments.json {
            vec![words::json(&report, subject, &written).to_string()]
        } else {
            words::lines(&report, subject, &written)
        };
        out.print(lines)?;
    }
    if let Some(pictures) = pictures {
        progress::doing("drawing");
        pictures.write()?;
    }
    match untested {
        0 => Ok(is_free_of_traps),
        _ => Err(Failure::new(format_args!("{untested} of {} levels could not be playtested", maps.len()))),
    }
}

/// The names that maps have had in the names of files. In lower case, since a disk may not tell the difference.
#[derive(Default)]
struct Stems(BTreeSet<String>);

impl Stems {
    /// As `cave`, and `cave-2` for a second map of that name.
    fn take(&mut self, map: &Location) -> String {
        let own = map.path().file_stem().unwrap_or_default().display().to_string();
        let mut stems = [own.clone()].into_iter().chain((2..).map(|number| format!("{own}-{number}")));
        stems.find(|stem| self.0.insert(stem.to_lowercase())).unwrap_or_default()
    }
}

/// A pack's levels in their order, and all the maps in any other folder.
fn maps_at(paths: &[PathBuf]) -> Result<Vec<Location>, Failure> {
    let (mut maps, mut refusals, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    for path in paths {
        if path.is_file() || path.join(PACK_FILE).is_file() {
            maps.extend(open_pack(path)?.levels().map(|entry| entry.file.clone()));
        } else {
            let is_map = |file: &Location| !file.path().ends_with(PACK_FILE);
            maps.extend(files_at(path, &mut refusals).into_iter().filter(is_map));
        }
    }
    maps.retain(|map| seen.insert(identity(map)));
    if refusals.is_empty() { Ok(maps) } else { Err(Failure::Mistakes(refusals)) }
}

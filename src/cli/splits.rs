//! `splits`: the player's records, as a list or as a file for LiveSplit.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::say;
use super::inputs::map_location;
use super::output::check_output;
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::export::lss;
use crate::level::{self, Course, Pack};
use crate::platform::files::write_atomically;
use crate::sim::Tuning;
use crate::store::{Folders, PackLevel, Store};
use crate::text::clock_time;
use crate::timing::{Conditions, RunPlan, Scope, levels_of};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("track").multiple(true))]
pub struct Arguments {
    /// A Tiled map or a built-in level; with --chapter or --game, a level pack in place of the campaign.
    /// With none of the three, every personal best is listed
    #[arg(group = "track")]
    map: Option<PathBuf>,
    /// A chapter's run, counted from 1
    #[arg(long, value_name = "NUMBER", group = "track", conflicts_with = "game")]
    chapter: Option<usize>,
    /// The whole game's run
    #[arg(long, group = "track")]
    game: bool,
    /// The times that were set with assists
    #[arg(long, requires = "track")]
    assisted: bool,
    /// Write the .lss file here, and not to standard output
    #[arg(short, long, value_name = "FILE", requires = "track")]
    output: Option<PathBuf>,
    #[command(flatten)]
    tuning: TuningFlags,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let mut store = Store::open(Folders::locate());
    store.records.notices().iter().for_each(|notice| say(format_args!("warning: {notice}")));
    let mut inputs = Vec::new();
    let track = match (&arguments.map, arguments.chapter, arguments.game) {
        (None, None, false) => return list(&store, out),
        (Some(map), None, false) => {
            let course = Course::load(&map_location(map)).map_err(Failure::new)?;
            inputs.clone_from(&course.level.files);
            RunPlan::of_level(&course)
        }
        (pack, chapter, _) => marathon(pack.as_deref(), chapter)?,
    };
    if let Some(output) = &arguments.output {
        check_output(output, &inputs)?;
    }
    let rules =
        Conditions { tuning: Some(arguments.tuning.apply(Tuning::default())?), assisted: arguments.assisted };
    let record = track.record(&rules, &store.records);
    if record.best.is_empty() {
        say(format_args!(
            "warning: {} has no personal best yet; `splits` alone lists those under other tunings",
            record.title
        ));
    }
    match arguments.output {
        Some(path) => write_atomically(&path, lss(&record).as_bytes()).map_err(|error| {
            Failure::new(format_args!("{}: {error}; check the folder and its permissions", path.display()))
        })?,
        None => out.write_all(lss(&record).as_bytes())?,
    }
    Ok(true)
}

fn marathon(pack: Option<&Path>, chapter: Option<usize>) -> Result<RunPlan, Failure> {
    let pack = pack.map_or_else(|| Ok(Arc::new(Pack::campaign())), level::open).map_err(Failure::new)?;
    let (count, number) = (pack.chapters.len(), chapter.unwrap_or(1));
    if !(1..=count).contains(&number) {
        let file = &pack.file;
        return Err(Failure::new(format_args!(
            "{file}: it has no chapter {number}; give one from 1 to {count}"
        )));
    }
    // The menu offers a pack of one chapter as a chapter.
    let scope = if chapter.is_some() || count == 1 { Scope::Chapter } else { Scope::Game };
    let place = PackLevel { pack, chapter: number - 1, level: 0 };
    if levels_of(scope, &place).is_empty() {
        return Err(Failure::new(format_args!("{}: an encore is no run; name its map", place.pack.file)));
    }
    RunPlan::of_levels(scope, &place).map_err(Failure::new)
}

fn list(store: &Store, out: &mut impl Write) -> Outcome {
    let mut bests: Vec<_> = store.records.iter().filter(|(_, record)| !record.best.is_empty()).collect();
    bests.sort_by_key(|(_, record)| &record.title);
    if bests.is_empty() {
        say("There are no records yet. Finish a level from its start.");
    }
    for (key, record) in bests {
        let [best, sum] =
            [record.best_ticks(), record.sum_of_best()].map(|it| it.map_or("none".into(), clock_time));
        writeln!(out, "{}: best {best}, sum of best {sum}, attempts {}", record.title, record.attempts)?;
        let replay = store.folders.best_replay(key);
        if replay.exists() {
            writeln!(out, "  {}", replay.display())?;
        }
    }
    Ok(true)
}

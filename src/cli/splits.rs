//! `splits`: the player's records, as a list or as a file for LiveSplit.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::failure::warn;
use super::inputs::{is_pack, map_location};
use super::output::{Kind, write_output};
use super::tuning::TuningFlags;
use super::{Failure, Outcome};
use crate::export::lss;
use crate::level::{self, Course, Pack};
use crate::platform::terminal::say;
use crate::sim::{Changes, Tuning};
use crate::store::{Folders, PackLevel, Record, Store};
use crate::text::clock_time;
use crate::timing::{
    Category, Conditions, RunPlan, Scope, best_replay_file, best_run, carry_entry, carry_records,
    carry_whole, claim_progress, levels_of,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("run").multiple(true))]
pub struct Arguments {
    /// Export the splits of this Tiled map or built-in level, or of this pack's folder or zip.
    /// With no MAP, --chapter or --game, every personal best is listed
    #[arg(group = "run")]
    map: Option<PathBuf>,
    /// Export a chapter's splits, of the campaign or of the pack; the first is 1
    #[arg(long, value_name = "NUMBER", group = "run", conflicts_with = "game")]
    chapter: Option<usize>,
    /// Export the whole game's splits
    #[arg(long, group = "run")]
    game: bool,
    /// The category: any, all-notes, deathless or skates [default: any]
    #[arg(long, value_name = "NAME", requires = "run", value_parser = parse_category)]
    category: Option<Category>,
    /// Export the times that were set with assists
    #[arg(long, requires = "run")]
    assisted: bool,
    /// Export the best from before a level or the physics changed
    #[arg(long, requires = "run")]
    earlier: bool,
    /// Write the .lss file here [default: standard output]
    #[arg(short, long, value_name = "FILE", requires = "run")]
    output: Option<PathBuf>,
    #[command(flatten)]
    tuning: TuningFlags,
}

fn parse_category(name: &str) -> Result<Category, String> {
    Category::named(name)
        .ok_or_else(|| format!("give one of {}", Category::ALL.map(Category::name).join(", ")))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let mut store = Store::open(Folders::locate());
    store.records.notices().iter().for_each(warn);
    let (plan, standard) = match (&arguments.map, arguments.chapter, arguments.game) {
        (None, None, false) => return list(store, out),
        (Some(map), None, false) if !is_pack(map) => {
            let course = Arc::new(Course::load(&map_location(map))?);
            carry_records(&course, &mut store);
            (RunPlan::of_level(&course), course.stage.standard.clone())
        }
        (pack, chapter, _) => chapter_or_game(pack.as_deref(), chapter, &mut store)?,
    };
    let tuning = Changes::between(&standard, &arguments.tuning.read()?.on(&standard));
    let category = arguments.category.unwrap_or_default();
    if !plan.has_category(category) {
        let cause =
            if category == Category::Skates { "it is on skates throughout" } else { "it has no notes" };
        let (title, name) =
            (plan.record(&Conditions::unassisted(tuning), &store.records).title, category.name());
        return Err(Failure::new(format_args!(
            "{title} has no category {name}, since {cause}; leave out --category"
        )));
    }
    let conditions = plan
        .in_category(category, Conditions { assisted: arguments.assisted, ..Conditions::unassisted(tuning) });
    let record = choose(&plan, &conditions, arguments.earlier, &store)?;
    match arguments.output {
        Some(path) => write_output(&path, Kind::Splits, lss(&record).as_bytes())?,
        None => out.write_all(lss(&record).as_bytes())?,
    }
    Ok(true)
}

fn choose(
    plan: &RunPlan,
    conditions: &Conditions,
    wants_earlier: bool,
    store: &Store,
) -> Result<Record, Failure> {
    let record = plan.record(conditions, &store.records);
    let title = &record.title;
    match plan.earlier_record(conditions, &store.records) {
        Some((_, earlier)) if wants_earlier => return Ok(earlier.clone()),
        None if wants_earlier => {
            return Err(Failure::new(format_args!(
                "{title} has no earlier best; `splits` alone lists them all"
            )));
        }
        _ if !record.best.is_empty() => {}
        // The same levels, and no replay has shown that the time does not hold.
        Some((key, earlier))
            if key.edition.content == plan.edition().content
                && best_run(&key.to_string(), store).is_none() =>
        {
            warn(format_args!(
                "the best for {title} is an earlier one, from physics {}",
                key.edition.physics
            ));
            return Ok(earlier.clone());
        }
        Some(_) => warn(format_args!(
            "{title} has no personal best since it last changed; --earlier gives the one from before"
        )),
        None => warn(format_args!(
            "{title} has no personal best yet; `splits` alone lists those in other categories and tunings"
        )),
    }
    Ok(record)
}

/// With the tuning of its first level.
fn chapter_or_game(
    pack: Option<&Path>,
    chapter: Option<usize>,
    store: &mut Store,
) -> Result<(RunPlan, Tuning), Failure> {
    let open = |path| level::open_for_saves(path, &store.folders.custom_levels());
    let pack = pack.map_or_else(|| Ok(Pack::campaign()), open).map_err(Failure::new)?;
    pack.warnings.iter().for_each(warn);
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
    let standard = place.entry().card().map(|card| card.standard.clone()).unwrap_or_default();
    let plan = RunPlan::of_levels(scope, &place)?;
    carry_whole(&plan, &place, store);
    Ok((plan, standard))
}

/// Each level, chapter and game of the campaign and the player's folder, with what still holds carried over.
fn known_runs(store: &mut Store) -> Vec<RunPlan> {
    let custom = level::custom_levels(&store.folders.custom_levels()).into_iter().flatten();
    let (packs, mut plans) = (Vec::from_iter(custom.chain([Pack::campaign()])), Vec::new());
    packs.iter().for_each(|pack| claim_progress(pack, store));
    for place in packs.iter().flat_map(PackLevel::all) {
        let entry = place.entry();
        carry_entry(entry, store);
        plans.extend(entry.card().map(|card| RunPlan::of_card(entry, card)));
        let begins = [(Scope::Chapter, place.level == 0), (Scope::Game, place.chapter + place.level == 0)];
        let scopes = begins.into_iter().filter(|(_, begins)| *begins);
        let whole = scopes.filter_map(|(scope, _)| RunPlan::of_cards(scope, &place));
        plans.extend(whole.inspect(|plan| carry_whole(plan, &place, store)));
    }
    plans
}

fn list(mut store: Store, out: &mut impl Write) -> Outcome {
    let plans = if store.records.is_empty() { Vec::new() } else { known_runs(&mut store) };
    let earlier: BTreeSet<String> = (plans.iter().flat_map(|plan| plan.other_editions(&store.records)))
        .filter(|(key, _)| {
            plans.iter().all(|plan| (plan.scope.name(), plan.edition()) != (key.scope, key.edition))
        })
        .map(|(key, _)| key.to_string())
        .collect();
    let (records, folders) = (store.records.clone(), store.folders.clone());
    // Waits for the replays that were carried over to be written.
    drop(store);
    let mut bests = Vec::from_iter(records.iter().filter(|(_, record)| record.has_best_of_its_own()));
    bests.sort_by_key(|(_, record)| &record.title);
    if bests.is_empty() {
        say("There are no records yet. Finish a level from its start.");
    }
    for (key, record) in bests {
        let [best, sum] =
            [record.best_ticks(), record.sum_of_best()].map(|it| it.map_or("none".into(), clock_time));
        let remark = if earlier.contains(key) { " (earlier best)" } else { "" };
        writeln!(
            out,
            "{}: best {best}, sum of best {sum}, attempts {}{remark}",
            record.title, record.attempts
        )?;
        if let Some(replay) = best_replay_file(key, record, &folders) {
            writeln!(out, "  {}", replay.display())?;
        }
        if let Some(last) = Some(folders.last_run(key)).filter(|path| path.is_file()) {
            writeln!(out, "  last run: {}", last.display())?;
        }
    }
    Ok(true)
}

//! `compare`: where each of two runs gains on the other.

mod json;
mod pairing;
mod table;

use std::io::Write;
use std::path::PathBuf;

use self::pairing::{Pairing, SIDES};
use super::Outcome;
use super::figures::counted;
use super::output::{Kind, check_output, write_output};
use super::progress::{self, TimeLimit};
use super::replay_flags::ReplayFlags;
use crate::analysis::compare::{Comparison, Split, gap};
use crate::analysis::slices::block_on;
use crate::export::html::GapsPage;
use crate::level::Course;
use crate::sim::geometry::seconds;
use crate::timing::checkpoints;

#[derive(clap::Args)]
pub struct Arguments {
    /// The replay of a level, a chapter or a game
    a: PathBuf,
    /// Another replay of the same; each gap is its time less A's
    b: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Write a web page with a graph of the gap, and both lines over the level
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    html: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
    #[command(flatten)]
    flags: ReplayFlags,
}

/// All that is told, in any of the forms.
struct Findings<'a> {
    pairing: &'a Pairing,
    comparison: Comparison,
    /// Each with its name.
    splits: Vec<(String, Split)>,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let working = arguments.limit.start();
    progress::doing("reading the runs");
    let pairing = &Pairing::load([arguments.a, arguments.b], &arguments.flags)?;
    arguments.html.as_deref().map(|file| check_output(file, Kind::Page)).transpose()?;
    progress::doing("comparing the runs");
    let comparison = block_on(Comparison::new(&pairing.parts(), None, &progress::reached));
    drop(working);

    let splits = comparison.splits().into_iter().map(|split| (name_of(&split, pairing), split)).collect();
    let findings = Findings { pairing, comparison, splits };
    match &arguments.html {
        Some(file) => write_output(file, Kind::Page, findings.page().as_bytes())?,
        None if arguments.json => writeln!(out, "{}", json::of(&findings))?,
        None => table::write(&findings, out)?,
    }
    Ok((0..2).all(|side| findings.comparison.is_finished(side)))
}

/// As the timer names it. In a run of several levels, an exit goes by its level's title.
fn name_of(split: &Split, pairing: &Pairing) -> String {
    let Some(lantern) = split.lantern else {
        return if pairing.levels() > 1 {
            pairing.course(split.leg, 0).level.info.title.clone()
        } else {
            "Exit".into()
        };
    };
    let course = pairing.course(split.leg, usize::from(split.ticks[0].is_none()));
    let before =
        checkpoints(course).into_iter().take_while(|id| course.stage.restart_point(Some(*id)) != lantern);
    format!("Lantern {}", before.count() + 1)
}

impl Findings<'_> {
    /// Which run is ahead, in a sentence.
    fn verdict(&self) -> String {
        let comparison = &self.comparison;
        let unfinished = match [0, 1].map(|side| comparison.is_finished(side)) {
            [true, true] => None,
            [false, false] => Some("Neither run finishes".into()),
            [first, _] => Some(format!("{} does not finish", SIDES[usize::from(first)])),
        };
        let gap = if unfinished.is_some() { comparison.last_gap() } else { gap(comparison.ticks()) };
        let (leader, ticks) = (SIDES[usize::from(gap < 0)], gap.unsigned_abs() as u32);
        let lead = format!("{:.3} s ({})", seconds(ticks), counted(ticks as usize, "tick"));
        match (unfinished, gap) {
            (None, 0) => "They take the same time.".into(),
            (None, _) => format!("{leader} is faster by {lead}."),
            (Some(clause), 0) => format!("{clause}. Where they last meet, they are level."),
            (Some(clause), _) => format!("{clause}. Where they last meet, {leader} is ahead by {lead}."),
        }
    }

    fn page(&self) -> String {
        let Self { pairing, comparison, splits } = self;
        let courses: &Vec<&Course> = &(0..pairing.levels()).map(|leg| pairing.course(leg, 0)).collect();
        let names = pairing
            .runs
            .each_ref()
            .map(|run| format!("{}{}", run.file.file_name().unwrap_or_default().display(), run.credit()));
        GapsPage { comparison, courses, splits, names, verdict: &self.verdict(), caveats: &pairing.caveats() }
            .html()
    }
}

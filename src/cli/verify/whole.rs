//! What `verify` finds of a run of several levels: the totals, and what it is truly a run of.

use serde::Serialize;

use super::level::LevelReport;
use super::origin_clause;
use crate::cli::figures::{counted, duration};
use crate::level::quoted;
use crate::replay::{Desync, MadeBy, Origin, Verdict};
use crate::sim::Rules;
use crate::text::clock_time;
use crate::timing::{Category, Leg, Scope, TrueRun, first_unfinished, restarted};

#[derive(Serialize)]
pub struct RunReport {
    #[serde(flatten)]
    pub verdict: Verdict,
    restarts: usize,
    tuning: Vec<String>,
    assists: Vec<String>,
    /// None if its parts differ.
    physics: Option<u32>,
    from_spawn: bool,
    standard: bool,
    substitutions: Vec<String>,
    #[serde(flatten)]
    origin: Origin,
    /// As the file says.
    category: Option<String>,
    run: Option<RunOf>,
    levels: Vec<Part>,
    #[serde(skip)]
    first_unfinished: Option<usize>,
}

#[derive(Serialize)]
struct RunOf {
    scope: &'static str,
    title: String,
    /// From 1. None for a whole game.
    chapter: Option<usize>,
    /// Those whose rules it keeps.
    categories: Vec<&'static str>,
    /// With no assist, and no change of tuning but a category's own.
    unassisted: bool,
    /// On the levels and under the physics of today.
    current: bool,
}

#[derive(Serialize)]
struct Part {
    /// From 1.
    part: usize,
    /// The run's ticks before it.
    start_tick: u32,
    /// The level is played again after it.
    restarted: bool,
    #[serde(flatten)]
    report: LevelReport,
}

impl RunReport {
    pub fn of(played: Vec<(LevelReport, Leg)>, origin: Origin, category: Option<String>) -> Self {
        let (reports, legs): (Vec<_>, Vec<_>) = played.into_iter().unzip();
        let from_spawn = reports.iter().all(|level| level.from_spawn);
        let physics = Some(reports[0].level.physics)
            .filter(|it| reports.iter().all(|level| level.level.physics == *it));
        let true_run = TrueRun::of(&legs).filter(|_| from_spawn && physics.is_some());
        let restarted = restarted(&legs);
        let stops = true_run
            .as_ref()
            .map_or_else(|| (0..legs.len()).filter(|at| !restarted[*at]).collect(), |run| run.stops.clone());
        let (mut levels, mut start_tick) = (Vec::new(), 0);
        for (at, report) in reports.into_iter().enumerate() {
            let (ticks, restarted) = (report.verdict.ticks, stops.binary_search(&at).is_err());
            levels.push(Part { part: at + 1, start_tick, restarted, report });
            start_tick += ticks;
        }
        let first_unfinished = first_unfinished(&legs);
        let mut verdict = total(&levels, first_unfinished.is_none(), from_spawn);
        verdict.warnings.extend(category.as_deref().and_then(|name| false_claim(name, &legs, &stops)));
        let each_once = |list: fn(&LevelReport) -> &Vec<String>| {
            let mut all = Vec::from_iter(levels.iter().flat_map(|part| list(&part.report)).cloned());
            all.sort();
            all.dedup();
            all
        };
        let assists = each_once(|level| &level.assists);
        Self {
            verdict,
            restarts: levels.len() - stops.len(),
            tuning: each_once(|level| &level.tuning),
            run: true_run.map(|run| RunOf::new(&run, &legs, assists.is_empty())),
            assists,
            physics,
            from_spawn,
            standard: levels.iter().all(|part| part.report.standard),
            substitutions: each_once(|level| &level.substitutions),
            origin,
            category,
            levels,
            first_unfinished,
        }
    }

    /// The totals, what it is a run of, and a line for each part.
    pub fn sentences(&self) -> Vec<String> {
        let Verdict { ticks, deaths, notes, .. } = self.verdict;
        let name = |at: usize| format!("part {} ({})", at + 1, self.levels[at].report.level.level);
        let result =
            match (self.levels.iter().position(|part| !part.report.from_spawn), self.first_unfinished) {
                (Some(at), _) => {
                    format!("no run from the spawn, in {}; it lasts {}", name(at), duration(ticks))
                }
                (None, Some(at)) => {
                    format!(
                        "did not finish: {} ends short of its exit; it lasts {}",
                        name(at),
                        duration(ticks)
                    )
                }
                (None, None) => format!("finished in {}", duration(ticks)),
            };
        let counts = [
            (self.levels.len() - self.restarts, "level"),
            (self.restarts, "restart"),
            (deaths as usize, "death"),
            (notes, "note"),
        ];
        let totals = format!(
            "{result}, {}{}",
            counts.map(|(count, noun)| counted(count, noun)).join(", "),
            origin_clause(&self.origin)
        );
        let parts = self.levels.iter().map(|Part { part, start_tick, restarted, report }| {
            let result = match (restarted, report.verdict.reached_exit) {
                (true, false) if report.from_spawn => {
                    format!("restarted after {}", duration(report.verdict.ticks))
                }
                (true, true) => format!("{}, and played again", report.result),
                _ => report.result.clone(),
            };
            let mut own =
                Origin { pauses: report.origin.pauses.filter(|count| *count > 0), ..Origin::default() };
            own.made_by =
                report.origin.made_by.filter(|it| *it == MadeBy::Edited || Some(*it) != self.origin.made_by);
            let clock = clock_time(start_tick + report.verdict.ticks);
            format!(
                "{part:>5} {clock:>11}  {result}, {}{}; {}",
                report.tally(),
                origin_clause(&own),
                report.conditions
            )
        });
        [totals, format!("  {}", self.identity())].into_iter().chain(parts).collect()
    }

    fn identity(&self) -> String {
        let Some(RunOf { title, categories, unassisted, current, .. }) = &self.run else {
            let cause = if self.physics.is_none() { ", since its parts differ in physics" } else { "" };
            return format!("It is no whole chapter or game{cause}.");
        };
        let names =
            Vec::from_iter(categories.iter().filter_map(|it| Category::named(it)).map(Category::in_words));
        let remarks = [
            (!unassisted).then_some(", with assists or other tuning"),
            (!current).then_some(", on earlier levels or physics"),
        ];
        let names = if names.is_empty() { "none".into() } else { names.join(", ") };
        format!(
            "It is a run of {}{}. Categories: {names}.",
            quoted(title),
            String::from_iter(remarks.into_iter().flatten())
        )
    }
}

impl RunOf {
    fn new(run: &TrueRun, legs: &[Leg], has_no_assists: bool) -> Self {
        let holds = |category: &Category| {
            legs.iter().any(|leg| category.applies_to(&leg.course.stage))
                && category.first_breach(legs, &run.stops).is_none()
        };
        let categories = Vec::from_iter(Category::ALL.into_iter().filter(holds));
        let is_plain = |category: &Category| {
            legs.iter().all(|leg| leg.tuning == category.tuning(&leg.course.stage.standard))
        };
        Self {
            scope: run.scope.name(),
            title: run.title(),
            chapter: (run.scope == Scope::Chapter).then_some(run.first.chapter + 1),
            unassisted: has_no_assists && categories.iter().any(is_plain),
            categories: categories.into_iter().map(Category::name).collect(),
            current: legs
                .iter()
                .all(|leg| leg.course.stage.rules == Rules::TODAY && leg.course.is_as_filed()),
        }
    }
}

/// A part that is played again counts for all but its notes.
fn total(levels: &[Part], reached_exit: bool, from_spawn: bool) -> Verdict {
    let verdicts = || levels.iter().map(|part| &part.report.verdict);
    let placed =
        |part: &Part, words: &str| format!("part {} ({}): {words}", part.part, part.report.level.level);
    Verdict {
        finished: reached_exit && from_spawn,
        reached_exit,
        ticks: verdicts().map(|it| it.ticks).sum(),
        deaths: verdicts().map(|it| it.deaths).sum(),
        notes: levels.iter().filter(|part| !part.restarted).map(|part| part.report.verdict.notes).sum(),
        level_changed: verdicts().any(|it| it.level_changed),
        desync: levels.iter().find_map(|part| {
            let Desync { tick, cause } = part.report.verdict.desync.as_ref()?;
            Some(Desync { tick: part.start_tick + tick, cause: placed(part, cause) })
        }),
        input_edited: verdicts().any(|it| it.input_edited),
        unplayed_ticks: verdicts().map(|it| it.unplayed_ticks).sum(),
        warnings: levels
            .iter()
            .flat_map(|part| part.report.verdict.warnings.iter().map(|it| placed(part, it)))
            .collect(),
    }
}

/// How the run is not in the category that it names, if it is not.
fn false_claim(name: &str, legs: &[Leg], stops: &[usize]) -> Option<String> {
    let Some(category) = Category::named(name) else {
        let known = Category::ALL.map(Category::name).join(", ");
        return Some(format!("its category {} is not one of {known}", quoted(name)));
    };
    let (at, how) = category.first_breach(legs, stops)?;
    Some(format!("it says that its category is {}, but in part {} {how}", category.name(), at + 1))
}

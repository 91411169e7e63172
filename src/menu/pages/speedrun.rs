//! The way into a timed run: the rows that lead to its categories, and the best of each.

use std::sync::Arc;

use super::figures::marked_time;
use crate::level::Pack;
use crate::menu::{Choice, Command, Context, Layout, Page, Row};
use crate::store::{Action, PackLevel};
use crate::text::{Icon, clock_time, text};
use crate::timing::{Category, Conditions, RunPlan, Scope, has_earned_skates, levels_of};

#[derive(Clone, Debug)]
pub enum RunCommand {
    /// The categories of the run that begins with this level.
    List(Scope, PackLevel),
    Start(Arc<RunPlan>, Category, PackLevel),
    /// The chapter or game run, from its count-in.
    Reset,
    /// On to the level that is due.
    Next,
    /// Shows the run that has just finished.
    Watch,
}

/// A run's categories, as they stood when it was listed.
#[derive(Debug)]
pub struct CategoryList {
    pub first: PackLevel,
    scope: Scope,
    rows: Vec<(Category, Row)>,
}

fn listing(label: String, scope: Scope, first: &PackLevel) -> Row {
    Row::doing(label, Command::Run(RunCommand::List(scope, first.clone())))
}

pub fn rows(pack: &Arc<Pack>, chapter: usize, context: Context) -> Vec<Row> {
    let first = PackLevel::first_of(pack, chapter);
    let is_offered = |scope: Scope| match scope {
        Scope::Game => chapter == 0 && pack.chapters.len() > 1,
        _ => levels_of(scope, &first).len() > 1,
    };
    [(Scope::Chapter, text!("timed-chapter")), (Scope::Game, text!("timed-game"))]
        .into_iter()
        .filter(|(scope, _)| is_offered(*scope) && !first.is_encore() && first.is_open(context.save(pack)))
        .map(|(scope, label)| {
            listing(format!("{} {label}", Icon::Clock), scope, &first).help(text!("timed-help"))
        })
        .collect()
}

pub fn pause_row(context: Context) -> Option<Row> {
    let playing = context.playing.filter(|playing| !playing.attempt.is_practice())?;
    let place = playing.place?;
    Some(match context.is_in_run() {
        true => Row::doing(text!("run-reset"), Command::Run(RunCommand::Reset)).help(text!("run-reset.help")),
        false => listing(text!("timed-level"), Scope::Level, place)
            .cell(playing.category.label(), 0.0)
            .help(text!("timed-level.help")),
    })
}

impl CategoryList {
    pub fn of(plan: RunPlan, first: PackLevel, context: Context) -> Self {
        let plan = Arc::new(plan);
        let offered = Category::ALL.into_iter().filter(|category| plan.has_category(*category));
        let rows =
            offered.map(|category| (category, category_row(&plan, category, &first, context))).collect();
        Self { first, scope: plan.scope, rows }
    }

    pub fn row_of(&self, category: Category) -> usize {
        self.rows.iter().position(|(listed, _)| *listed == category).unwrap_or(0)
    }
}

fn category_row(plan: &Arc<RunPlan>, category: Category, first: &PackLevel, context: Context) -> Row {
    if category == Category::Skates && !has_earned_skates(context.store) {
        let label = format!("{} {}", Icon::Lock, category.label());
        return Row::new(label, Choice::Nothing).help(text!("category-locked"));
    }
    let (records, settings) = (&context.store.records, &context.store.settings);
    let conditions = plan.in_category(category, Conditions::of_settings(settings, first));
    let record = plan.record(&conditions, records);
    let mark = if conditions.assisted { Icon::Assist } else { Icon::Clock };
    let best = record.best_ticks().map(|ticks| marked_time(mark, ticks));
    let earlier = plan.earlier_record(&conditions, records).and_then(|(_, record)| record.best_ticks());
    let times = [
        record.sum_of_best().map(|ticks| text!("stopwatch-sum-of-best", time = clock_time(ticks))),
        earlier.map(|ticks| text!("level-earlier-best", time = clock_time(ticks))),
    ];
    let tries = (record.attempts > 0).then(|| text!("category-attempts", count = record.attempts));
    let times = Vec::from_iter(times.into_iter().flatten()).join("    ");
    Row::doing(category.label(), Command::Run(RunCommand::Start(plan.clone(), category, first.clone())))
        .cell(tries.unwrap_or_default(), 0.0)
        .cell(best.unwrap_or_else(|| text!("category-no-best")), 72.0)
        .help(format!("{}\n{times}", text!("category-rule", category = category.name())))
}

pub fn categories(CategoryList { first, scope, rows }: &CategoryList, context: Context) -> Page {
    let rows = rows.iter().map(|(_, row)| row.clone());
    let how = || text!("timed-how", key = context.prompt(Action::Restart));
    let in_chapter = || super::levels::layout(&first.pack, first.chapter, None, context);
    let (title, how, layout) = match scope {
        Scope::Level => (context.playing.map_or("", |it| it.title()), text!("timed-level.how"), Layout::Wide),
        Scope::Chapter => (first.chapter_title(), how(), in_chapter()),
        Scope::Game => (first.pack.shown_title(), how(), in_chapter()),
    };
    Page { layout, text: vec![how], ..Page::new(title, rows) }
}

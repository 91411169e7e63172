//! The screens after a chapter or game run.

use super::figures::{deaths_line, marked_time, real_time_lines};
use super::playing::leave_row;
use crate::menu::page::columns;
use crate::menu::{Choice, Command, Context, Layout, Page, Row, RunCommand, Screen, VISIBLE_ROWS};
use crate::platform::page::WEB_PAGE;
use crate::store::{Action, PackLevel, Segment};
use crate::text::{Icon, clock_time, signed_time, text};
use crate::timing::{Lap, Marathon, Scope};

/// The most splits that fit beside the results.
const MOST_LAPS: usize = VISIBLE_ROWS - 2;

#[derive(Clone, Debug)]
pub struct RunTable {
    pub title: String,
    pub laps: Vec<(String, Lap)>,
    /// Lines beneath them, as a page's text has them.
    pub remarks: Vec<String>,
}

/// Each level or, where they are too many, each chapter; and of those the last that fit.
fn laps(Marathon { watch, levels, .. }: &Marathon) -> Vec<(String, Lap)> {
    let names = levels.iter().map(|place| place.title().into());
    let mut laps = Vec::from_iter(names.zip(watch.laps.iter().copied()));
    if laps.len() > MOST_LAPS && watch.plan.scope == Scope::Game {
        let ends_chapter = |place: &PackLevel| place.next().is_none_or(|next| next.chapter != place.chapter);
        let ends = levels.iter().zip(&watch.laps).filter(|(place, _)| ends_chapter(place));
        laps =
            ends.map(|(place, lap)| (place.chapter_title().into(), Lap { is_gold: false, ..*lap })).collect();
    }
    laps.split_off(laps.len().saturating_sub(MOST_LAPS))
}

fn table(run: &Marathon) -> RunTable {
    let (first, category) = (&run.levels[0], run.watch.conditions.category.label());
    let name =
        if run.watch.plan.scope == Scope::Game { first.pack.shown_title() } else { first.chapter_title() };
    let others = Vec::from_iter(run.other_bests.iter().map(|category| category.label())).join(", ");
    let remarks = [
        Some(deaths_line(run.deaths)),
        (!others.is_empty()).then(|| columns(text!("run-other-bests"), others)),
    ];
    RunTable {
        title: format!("{name} · {category}"),
        laps: laps(run),
        remarks: remarks.into_iter().flatten().collect(),
    }
}

pub fn summary(context: Context) -> Page {
    // A map that is saved meanwhile ends the run.
    let Some(run @ Marathon { watch, .. }) = &context.timing.marathon else {
        return Page { back: Some(Choice::Do(Command::Leave)), ..Page::new("", [leave_row(context)]) };
    };
    let (scope, is_best) = (watch.plan.scope.name(), watch.rival.is_beaten_by(watch.ticks));
    let mark = if watch.conditions.assisted { Icon::Assist } else { Icon::Clock };
    let mut text = vec![columns(text!("results-time"), marked_time(mark, watch.ticks))];
    let former = if is_best { text!("results-former-best") } else { text!("results-best") };
    text.extend(watch.rival.best_ticks().map(|best| columns(former, clock_time(best))));
    text.extend(real_time_lines(&run.take.origin));
    let sum = context.store.records.get(&watch.key()).and_then(|record| record.sum_of_best());
    text.extend(sum.map(|sum| columns(text!("run-sum-of-best"), clock_time(sum))));
    let ends_story = run.levels.last().is_some_and(PackLevel::ends_story);
    // The first does no harm, since a hand may still be on Jump.
    let rows = [
        Some(Row::opening(text!("run-splits"), Screen::RunSplits).help(text!("run-splits.help"))),
        Some(
            Row::doing(text!("run-again"), Command::Run(RunCommand::Reset))
                .help(text!("run-again.help", key = context.prompt(Action::Restart))),
        ),
        Some(Row::doing(text!("run-watch"), Command::Run(RunCommand::Watch))),
        WEB_PAGE.map(|_| Row::opening(text!("share-title"), Screen::ShareRun)),
        ends_story.then(|| Row::doing(text!("chapter-see-ending"), Command::GoOn)),
        Some(leave_row(context)),
    ];
    text.truncate(VISIBLE_ROWS - rows.iter().flatten().count());
    let title = if is_best { text!("run-best", scope = scope) } else { text!("run-done", scope = scope) };
    Page {
        layout: Layout::Run(table(run)),
        text,
        back: Some(Choice::Nothing),
        ..Page::new(title, rows.into_iter().flatten())
    }
}

pub fn splits(context: Context) -> Page {
    let Some(Marathon { watch, levels, .. }) = &context.timing.marathon else {
        return Page::new("", [Row::back()]);
    };
    let splits = watch.splits();
    let rows = watch.laps.iter().zip(Segment::between(&splits)).map(|(lap, Segment { from, to, ticks })| {
        let gold = if lap.is_gold { format!("{} ", Icon::GoldMedal) } else { String::new() };
        let against = |best: u32| (clock_time(best), signed_time(i64::from(ticks) - i64::from(best)));
        let help = watch.rival.gold(from, to).map(against);
        Row::new(levels[to - 1].title(), Choice::Shown)
            .cell(gold + &clock_time(ticks), 0.0)
            .cell(lap.behind.map(signed_time).unwrap_or_default(), 52.0)
            .cell(clock_time(lap.split.ticks), 58.0)
            .help(match help {
                Some((best, gap)) => text!("run-splits.against-gold", best = best, gap = gap),
                None => text!("run-splits.help"),
            })
    });
    Page::new(text!("run-splits"), rows).wide()
}

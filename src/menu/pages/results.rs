//! The results of a level.

use super::figures::{deaths_line, icon_of, marked_time, notes_line, real_time_lines};
use super::playing::{coach_row, is_in_pack, leave_row, practice_row, review_row};
use crate::level::{Info, Medal};
use crate::menu::page::columns;
use crate::menu::{Choice, Command, Context, Layout, Page, Row, Screen, VISIBLE_ROWS};
use crate::platform::page::WEB_PAGE;
use crate::replay::Origin;
use crate::store::PackLevel;
use crate::text::{Icon, clock_time, text};
use crate::timing::Category;

/// How a finished run went.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub info: Info,
    /// None for a run that was not played through from the spawn.
    pub ticks: Option<u32>,
    /// The best time of its kind before this run.
    pub best: Option<u32>,
    /// The best of its kind on another version of the level or of the physics.
    pub earlier_best: Option<u32>,
    pub assisted: bool,
    pub is_practice: bool,
    pub deaths: u32,
    pub notes: Vec<bool>,
    /// A line from the timer: the sum of best.
    pub timing: Option<String>,
    /// That of its bests.
    pub category: Category,
    pub origin: Box<Origin>,
}

/// What the results make a show of. The page's text says the same.
#[derive(Clone, Debug)]
pub struct Award {
    pub time: Option<String>,
    pub is_best: bool,
    pub medal: Option<Medal>,
    /// Where the medal would be.
    pub mark: Icon,
    pub notes: Vec<bool>,
    /// How many of the first lines of the text are about times. The very first is this run's.
    pub times: usize,
}

impl Award {
    /// In ticks since the page opened.
    pub const MEDAL_LANDS: u32 = 18;
    /// More are only counted.
    pub const MOST_NOTES: usize = 6;

    pub fn note_rings(index: usize) -> u32 {
        Self::MEDAL_LANDS + 18 + 12 * index as u32
    }
}

impl Outcome {
    fn has_medals(&self) -> bool {
        !self.assisted && self.category != Category::Skates
    }

    pub fn medal(&self) -> Option<Medal> {
        self.info.medals.earned_by(self.ticks.filter(|_| self.has_medals())?)
    }
}

pub fn page(outcome: &Outcome, context: Context) -> Page {
    let Outcome { info, best, assisted, category, .. } = outcome;
    let has_medals = outcome.has_medals();
    let is_best = outcome.ticks.zip(*best).is_some_and(|(ticks, best)| ticks < best);
    let unmedalled = if *assisted { Icon::Assist } else { Icon::Clock };
    let mut text = Vec::new();
    if let Some(ticks) = outcome.ticks {
        let mark = if has_medals { icon_of(outcome.medal()) } else { unmedalled };
        let label = if is_best { text!("results-new-best") } else { text!("results-time") };
        text.push(columns(label, marked_time(mark, ticks)));
        let former = if is_best { text!("results-former-best") } else { text!("results-best") };
        text.extend(best.map(|best| columns(former, clock_time(best))));
        let next = info.medals.next_after(ticks.min(best.unwrap_or(ticks))).filter(|_| has_medals);
        text.extend(
            outcome.earlier_best.map(|ticks| columns(text!("results-earlier-best"), clock_time(ticks))),
        );
        text.extend(next.map(|(medal, ticks)| {
            let label = match medal {
                Medal::Author => text!("results-author-at"),
                Medal::Gold => text!("results-gold-at"),
                Medal::Silver => text!("results-silver-at"),
                Medal::Bronze => text!("results-bronze-at"),
            };
            columns(label, marked_time(icon_of(Some(medal)), ticks))
        }));
    } else if outcome.is_practice {
        text.push(columns(text!("results-practice"), text!("results-not-kept")));
    } else {
        text.push(columns(text!("results-time"), text!("results-not-timed")));
    }
    text.extend(outcome.timing.clone());
    let rows = [
        (is_in_pack(context) && !outcome.is_practice).then(|| Row::doing(text!("menu-go-on"), Command::GoOn)),
        Some(Row::doing(text!("results-again"), Command::Restart)),
        Some(coach_row(context)),
        Some(review_row(context)),
        super::fastest::row(context).filter(|_| has_medals),
        WEB_PAGE.and(outcome.ticks).map(|_| Row::opening(text!("share-title"), Screen::ShareRun)),
        practice_row(context).filter(|_| outcome.is_practice),
        Some(leave_row(context)),
    ];
    text.truncate(VISIBLE_ROWS + 1 - rows.iter().flatten().count());
    let layout = Layout::Results(Award {
        time: outcome.ticks.map(clock_time),
        is_best,
        medal: outcome.medal(),
        mark: unmedalled,
        notes: outcome.notes.clone(),
        times: text.len(),
    });
    text.extend(real_time_lines(&outcome.origin));
    text.push(deaths_line(outcome.deaths));
    text.extend(notes_line(&outcome.notes));
    let title = match category {
        Category::Any => info.shown_title().into(),
        _ => format!("{} · {}", info.shown_title(), category.label()),
    };
    let ends_story = !outcome.is_practice
        && context.playing.and_then(|playing| playing.place).is_some_and(PackLevel::ends_story);
    Page {
        text,
        layout,
        // One Escape too many must not drop the savestates or pass the ending by.
        back: Some(if outcome.is_practice || ends_story {
            Choice::Nothing
        } else {
            Choice::Do(Command::Leave)
        }),
        ..Page::new(title, rows.into_iter().flatten())
    }
}

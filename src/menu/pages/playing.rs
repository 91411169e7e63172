//! The screens over a level: pause and results.

use crate::level::{Info, Medal};
use crate::menu::page::columns;
use crate::menu::{Choice, Command, Context, Page, Question, Row, Screen, VISIBLE_ROWS};
use crate::platform::page::WEB_PAGE;
use crate::store::{Action, Group, PackLevel};
use crate::text::{Icon, clock_time, note_icons, text};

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
    /// A line from the timer: the sum of best, or how a chapter or game run stands.
    pub timing: Option<String>,
}

pub fn icon_of(medal: Option<Medal>) -> Icon {
    match medal {
        Some(Medal::Gold) => Icon::GoldMedal,
        Some(Medal::Silver) => Icon::SilverMedal,
        Some(Medal::Bronze) => Icon::BronzeMedal,
        None => Icon::NoMedal,
    }
}

fn medal_icon(info: &Info, ticks: u32) -> Icon {
    icon_of(info.medals.earned_by(ticks))
}

fn is_in_pack(context: Context) -> bool {
    context.playing.is_some_and(|playing| playing.place.is_some())
}

fn leave_row(context: Context) -> Row {
    Row::doing(
        if is_in_pack(context) || context.has_title { text!("menu-leave") } else { text!("menu-quit") },
        Command::Leave,
    )
    .help(if context.is_in_run() { text!("menu-ends-run") } else { String::new() })
}

fn retry_row(context: Context) -> Row {
    Row::doing(text!("pause-retry"), Command::Retry).help(
        match context.playing.is_some_and(|playing| playing.has_lantern) {
            true => text!("pause-retry.help"),
            false => text!("pause-retry.help-no-lantern"),
        },
    )
}

fn restart_row(context: Context) -> Row {
    let choice = match context.guards_restart() {
        true => Choice::Open(Screen::Confirm(Question::Restart)),
        false => Choice::Do(Command::Restart),
    };
    let help =
        if context.is_in_run() { text!("pause-restart.help-in-run") } else { text!("pause-restart.help") };
    Row::new(text!("pause-restart"), choice).help(help)
}

fn practice_row(context: Context) -> Option<Row> {
    let playing = context.playing?;
    let place = playing.place?;
    Some(if playing.is_practice {
        Row::doing(text!("pause-stop-practising"), Command::Start(place.clone()))
            .help(text!("pause-stop-practising.help"))
    } else {
        Row::doing(text!("pause-practise"), Command::Practise).help(match context.is_in_run() {
            true => text!("pause-practise.help-in-run"),
            false => text!("pause-practise.help"),
        })
    })
}

fn race_row() -> Row {
    Row::doing(text!("watched-race"), Command::Race).help(text!("watched-race.help"))
}

fn review_row(context: Context) -> Row {
    Row::doing(text!("results-review"), Command::Review)
        .cell(context.prompt(Action::Windows), 0.0)
        .help(text!("results-review.help"))
}

pub fn watched(outcome: Option<&Outcome>, doubt: Option<&str>, context: Context) -> Page {
    let mut text = match outcome {
        Some(Outcome { ticks: Some(ticks), deaths, info, .. }) => {
            let mark = if doubt.is_some() { Icon::Assist } else { medal_icon(info, *ticks) };
            vec![
                columns(text!("results-time"), format!("{mark} {}", clock_time(*ticks))),
                columns(text!("results-deaths"), format!("{} {deaths}", Icon::Death)),
            ]
        }
        _ => vec![text!("watched-unfinished")],
    };
    text.extend(doubt.map(|doubt| text!("watched-doubt", warning = doubt)));
    let again = Row::doing(text!("watched-again"), Command::Restart);
    let rows = [race_row(), again, review_row(context), leave_row(context)];
    let title = context.playing.map_or("", |playing| playing.title);
    let page = Page { text, back: Some(Choice::Do(Command::Leave)), ..Page::new(title, rows) };
    if doubt.is_some() { page.wide() } else { page }
}

pub fn pause(context: Context) -> Page {
    let is_live = context.playing.is_some_and(|playing| !playing.is_replay);
    let rows = [
        Some(Row::doing(text!("menu-resume"), Command::Resume)),
        is_live.then(|| retry_row(context)),
        (!is_live && context.has_title).then(race_row),
        Some(restart_row(context)),
        practice_row(context),
        context
            .playing
            .and_then(|it| it.place)
            .and_then(|it| super::shelf::row(&it.pack, it.chapter, context)),
        is_live.then(|| Row::opening(Group::Assists.label(), Screen::Group(Group::Assists))),
        Some(Row::opening(text!("options-title"), Screen::Options)),
        Some(leave_row(context)),
    ];
    let title = context.playing.map_or("", |playing| playing.title);
    Page { back: Some(Choice::Do(Command::Resume)), ..Page::new(title, rows.into_iter().flatten()) }
}

pub fn results(outcome: &Outcome, context: Context) -> Page {
    let Outcome { info, best, assisted, .. } = outcome;
    let mut text = Vec::new();
    if let Some(ticks) = outcome.ticks {
        let mark = if *assisted { Icon::Assist } else { medal_icon(info, ticks) };
        let label = if best.is_some_and(|best| ticks < best) {
            text!("results-new-best")
        } else {
            text!("results-time")
        };
        text.push(columns(label, format!("{mark} {}", clock_time(ticks))));
        text.extend(best.map(|best| {
            columns(
                if ticks < best { text!("results-former-best") } else { text!("results-best") },
                clock_time(best),
            )
        }));
        let next = info.medals.next_after(ticks.min(best.unwrap_or(ticks))).filter(|_| !assisted);
        // The page has no room for all four, and the list of levels shows it too.
        let is_full = best.is_some() && next.is_some() && outcome.timing.is_some();
        let earlier = outcome.earlier_best.filter(|_| !is_full);
        text.extend(earlier.map(|ticks| columns(text!("results-earlier-best"), clock_time(ticks))));
        text.extend(next.map(|(medal, ticks)| {
            let label = match medal {
                Medal::Gold => text!("results-gold-at"),
                Medal::Silver => text!("results-silver-at"),
                Medal::Bronze => text!("results-bronze-at"),
            };
            columns(label, format!("{} {}", icon_of(Some(medal)), clock_time(ticks)))
        }));
    } else if outcome.is_practice {
        text.push(columns(text!("results-practice"), text!("results-not-kept")));
    } else {
        text.push(columns(text!("results-time"), text!("results-not-timed")));
    }
    text.extend(outcome.timing.clone());
    text.extend(
        (!outcome.notes.is_empty()).then(|| columns(text!("results-notes"), note_icons(&outcome.notes))),
    );
    text.push(columns(text!("results-deaths"), format!("{} {}", Icon::Death, outcome.deaths)));
    let rows = [
        (is_in_pack(context) && !outcome.is_practice).then(|| Row::doing(text!("menu-go-on"), Command::GoOn)),
        Some(Row::doing(text!("results-again"), Command::Restart).help(if context.is_in_run() {
            text!("pause-restart.help-in-run")
        } else {
            String::new()
        })),
        Some(review_row(context)),
        WEB_PAGE.and(outcome.ticks).map(|_| Row::opening(text!("share-title"), Screen::ShareRun)),
        practice_row(context).filter(|_| outcome.is_practice),
        Some(leave_row(context)),
    ];
    text.truncate(VISIBLE_ROWS - rows.iter().flatten().count());
    let ends_story = !outcome.is_practice
        && context.playing.and_then(|playing| playing.place).is_some_and(PackLevel::ends_story);
    Page {
        text,
        // One Escape too many must not end a run, drop the savestates or pass the ending by.
        back: Some(if context.is_in_run() || outcome.is_practice || ends_story {
            Choice::Nothing
        } else {
            Choice::Do(Command::Leave)
        }),
        ..Page::new(&info.title, rows.into_iter().flatten())
    }
}

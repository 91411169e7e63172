//! The screens over a level: pause and results.

use crate::level::{Info, Medal};
use crate::menu::symbols::{icon, notes};
use crate::menu::{Choice, Command, Context, Page, Row, Screen};
use crate::store::{Action, Group, PackLevel};
use crate::text::clock_time;

/// How a finished run went.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub info: Info,
    /// None for a run that was not played through from the spawn.
    pub ticks: Option<u32>,
    /// The best time of its kind before this run.
    pub best: Option<u32>,
    pub assisted: bool,
    pub is_practice: bool,
    pub deaths: u32,
    pub notes: Vec<bool>,
    /// A line from the timer: the sum of best, or how a chapter or game run stands.
    pub timing: Option<String>,
    /// A chapter or game run goes on after it, which one Escape too many must not end.
    pub is_in_longer_run: bool,
}

pub fn icon_of(medal: Option<Medal>) -> char {
    icon(match medal {
        Some(Medal::Gold) => "medal.gold",
        Some(Medal::Silver) => "medal.silver",
        Some(Medal::Bronze) => "medal.bronze",
        None => "medal.none",
    })
}

pub fn medal_icon(info: &Info, ticks: u32) -> char {
    icon_of(info.medals.earned_by(ticks))
}

fn is_in_pack(context: Context) -> bool {
    context.playing.is_some_and(|playing| playing.place.is_some())
}

fn leave_row(context: Context) -> Row {
    Row::doing(if is_in_pack(context) { "Leave" } else { "Quit" }, Command::Leave)
}

fn practice_row(context: Context) -> Option<Row> {
    let playing = context.playing?;
    let place = playing.place?;
    Some(if playing.is_practice {
        Row::doing("Stop practising", Command::Start(place.clone())).help("Back to where the save was.")
    } else {
        Row::doing("Practise", Command::Practise).help("Savestates and rewind. Nothing is kept.")
    })
}

pub fn pause(context: Context) -> Page {
    let is_live = context.playing.is_some_and(|playing| !playing.is_replay);
    let rows = [
        Some(Row::doing("Resume", Command::Resume)),
        is_live.then(|| Row::doing("Retry", Command::Retry).help("From the last lantern.")),
        Some(Row::doing("Restart", Command::Restart).help("From the beginning, with the time at zero.")),
        practice_row(context),
        is_live.then(|| Row::opening("Assists", Screen::Group(Group::Assists))),
        Some(Row::opening("Options", Screen::Options)),
        Some(leave_row(context)),
    ];
    let title = context.playing.map_or("", |playing| playing.title);
    Page { back: Some(Choice::Do(Command::Resume)), ..Page::new(title, rows.into_iter().flatten()) }
}

pub fn results(outcome: &Outcome, context: Context) -> Page {
    let Outcome { info, best, assisted, .. } = outcome;
    let mut text = Vec::new();
    if let Some(ticks) = outcome.ticks {
        let mark = if *assisted { icon("icon.assist") } else { medal_icon(info, ticks) };
        let label = if best.is_some_and(|best| ticks < best) { "A new best!" } else { "Time" };
        text.push(format!("{label}\t{mark} {}", clock_time(ticks)));
        text.extend(
            best.map(|best| {
                format!("{}\t{}", if ticks < best { "Before" } else { "Best" }, clock_time(best))
            }),
        );
        let next = info.medals.next_after(ticks.min(best.unwrap_or(ticks))).filter(|_| !assisted);
        text.extend(
            next.map(|(medal, ticks)| {
                format!("{medal:?} at\t{} {}", icon_of(Some(medal)), clock_time(ticks))
            }),
        );
    } else if outcome.is_practice {
        text.push("Practice\tnothing is kept".into());
    } else {
        text.push("Time\tnot from the start".into());
    }
    text.extend(outcome.timing.clone());
    text.extend((!outcome.notes.is_empty()).then(|| format!("Notes\t{}", notes(&outcome.notes))));
    text.push(format!("Deaths\t{} {}", icon("icon.death"), outcome.deaths));
    let rows = [
        (is_in_pack(context) && !outcome.is_practice).then(|| Row::doing("Go on", Command::GoOn)),
        Some(Row::doing("Play again", Command::Restart)),
        Some(
            Row::doing("Input windows", Command::Review)
                .cell(context.prompt(Action::Windows), 0.0)
                .help("How early or late each input could have been."),
        ),
        practice_row(context).filter(|_| outcome.is_practice),
        Some(leave_row(context)),
    ];
    let ends_story = !outcome.is_practice
        && context.playing.and_then(|playing| playing.place).is_some_and(PackLevel::ends_story);
    Page {
        text,
        back: Some(if outcome.is_in_longer_run || ends_story {
            Choice::Nothing
        } else {
            Choice::Do(Command::Leave)
        }),
        ..Page::new(&info.title, rows.into_iter().flatten())
    }
}

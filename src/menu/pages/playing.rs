//! The screens over a level: pause, and the end of a shared run.

use super::figures::{deaths_line, icon_of, marked_time, notes_line, real_time_lines};
use crate::menu::page::columns;
use crate::menu::{Choice, Command, Context, Layout, Outcome, Page, Playing, Question, Row, Screen, Topic};
use crate::platform::Device;
use crate::store::{Action, Edition, Group};
use crate::text::{Icon, text};

pub fn is_in_pack(context: Context) -> bool {
    context.playing.is_some_and(|playing| playing.place.is_some())
}

pub fn leave_row(context: Context) -> Row {
    Row::doing(
        if is_in_pack(context) || context.has_title { text!("menu-leave") } else { text!("menu-quit") },
        Command::Leave,
    )
    .help(if context.is_in_run() { text!("menu-ends-run") } else { String::new() })
}

fn retry_row(context: Context) -> Row {
    Row::doing(text!("pause-retry"), Command::Retry).help(
        match context.playing.is_some_and(|playing| playing.has_lantern()) {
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
    let is_taken_over = context.playing.is_some_and(|playing| playing.is_taken_over);
    Row::new(text!("pause-restart"), choice).help(if is_taken_over {
        text!("pause-restart.help-taken-over")
    } else {
        help
    })
}

pub fn practice_row(context: Context) -> Option<Row> {
    let playing = context.playing?;
    let place = playing.place?;
    Some(if playing.attempt.is_practice() {
        Row::doing(text!("pause-stop-practising"), Command::Start(place.clone()))
            .help(text!("pause-stop-practising.help"))
    } else {
        Row::doing(text!("pause-practise"), Command::Practise).help(match context.is_in_run() {
            true => text!("pause-practise.help-in-run"),
            false => text!("pause-practise.help"),
        })
    })
}

fn take_over_row(context: Context) -> Option<Row> {
    let playing = context.playing?;
    let take = || Row::doing(text!("pause-take-over"), Command::TakeOver).help(text!("pause-take-over.help"));
    let give = || Row::doing(text!("pause-hand-back"), Command::HandBack).help(text!("pause-hand-back.help"));
    playing.can_be_taken_over.then(take).or(playing.is_taken_over.then(give))
}

fn race_row() -> Row {
    Row::doing(text!("watched-race"), Command::Race).help(text!("watched-race.help"))
}

pub fn review_row(context: Context) -> Row {
    Row::doing(text!("results-review"), Command::Review(Topic::Windows))
        .cell(context.prompt(Action::Windows), 0.0)
        .help(text!("results-review.help"))
}

pub fn coach_row(context: Context) -> Row {
    let is_bound = context.store.settings.bindings.on(Action::Coach, context.device).next().is_some();
    let action = if is_bound || context.device == Device::Keyboard { Action::Coach } else { Action::Freeze };
    Row::doing(text!("results-coach"), Command::Review(Topic::Coach))
        .cell(context.prompt(action), 0.0)
        .help(text!("results-coach.help"))
}

pub fn watched(outcome: Option<&Outcome>, doubt: Option<&str>, context: Context) -> Page {
    let mut text = match outcome {
        Some(Outcome { ticks: Some(ticks), deaths, info, origin, .. }) => {
            let mark = if doubt.is_some() { Icon::Assist } else { icon_of(info.medals.earned_by(*ticks)) };
            let maker = origin.made_by.map(|it| text!("results-maker", made_by = it.name()));
            let figures = [
                Some(columns(text!("results-time"), marked_time(mark, *ticks))),
                Some(deaths_line(deaths)),
                maker.map(|maker| columns(text!("results-made-by"), maker)),
            ];
            // A doubt needs their room.
            figures.into_iter().flatten().chain(real_time_lines(origin).filter(|_| doubt.is_none())).collect()
        }
        _ => vec![text!("watched-unfinished")],
    };
    text.extend(doubt.map(|doubt| text!("watched-doubt", warning = doubt)));
    let again = Row::doing(text!("watched-again"), Command::Restart);
    let rows = [race_row(), again, coach_row(context), review_row(context), leave_row(context)];
    let title = context.playing.map_or("", |playing| playing.title());
    let page = Page { text, back: Some(Choice::Do(Command::Leave)), ..Page::new(title, rows) };
    if doubt.is_some() { page.wide() } else { page }
}

pub fn pause(context: Context) -> Page {
    let is_live = context.playing.is_some_and(|playing| !playing.is_replay);
    let rows = [
        Some(Row::doing(text!("menu-resume"), Command::Resume)),
        take_over_row(context),
        is_live.then(|| retry_row(context)),
        (!is_live && context.has_title).then(race_row),
        Some(restart_row(context)),
        super::speedrun::pause_row(context),
        super::fastest::row(context),
        practice_row(context),
        context
            .playing
            .and_then(|it| it.place)
            .and_then(|it| super::shelf::row(&it.pack, it.chapter, context)),
        is_live.then(|| Row::opening(Group::Assists.label(), Screen::Group(Group::Assists))),
        Some(Row::opening(text!("options-title"), Screen::Options)),
        Some(leave_row(context)),
    ];
    let title = context.playing.map_or("", |playing| playing.title());
    let theme = context.playing.and_then(|playing| playing.attempt.course.level.info.theme);
    Page {
        layout: Layout::Pause(theme.unwrap_or_default()),
        text: context.playing.map_or(Vec::new(), |playing| totals(playing, context)),
        back: Some(Choice::Do(Command::Resume)),
        ..Page::new(title, rows.into_iter().flatten())
    }
}

/// This attempt's, and then what the save has of the level.
fn totals(playing: Playing, context: Context) -> Vec<String> {
    let state = &playing.attempt.state;
    let mut lines =
        vec![columns(text!("results-time"), marked_time(Icon::Clock, state.tick)), deaths_line(state.deaths)];
    lines.extend(notes_line(&playing.notes()));
    if let Some(place) = playing.place {
        let (level, course) = (context.save(&place.pack).level(&place.entry().key), &playing.attempt.course);
        let best = level.best(Edition::today(course.stage.hash), false).map(|ticks| {
            let medal = course.level.info.medals.earned_by(ticks);
            columns(text!("results-best"), marked_time(icon_of(medal), ticks))
        });
        let deaths = (level.deaths > state.deaths).then(|| columns(text!("pause-all-deaths"), level.deaths));
        lines.splice(2..2, deaths);
        lines.splice(1..1, best);
    }
    lines
}

//! A level's fastest known route, which gold opens.

use super::figures::{icon_of, marked_time};
use crate::level::Medal;
use crate::menu::page::columns;
use crate::menu::{Command, Context, Page, Row, Screen};
use crate::store::Edition;
use crate::text::{Icon, clock_time, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FastestCommand {
    Watch,
    Race,
}

/// None until it has been earned.
pub fn row(context: Context) -> Option<Row> {
    let (ticks, place) = (context.playing?.fastest?, context.playing?.place?);
    (place.has_opened_fastest(context.save(&place.pack)) && !context.is_in_run()).then_some(())?;
    let row = Row::opening(text!("fastest-title"), Screen::Fastest);
    Some(row.cell(clock_time(ticks), 0.0).help(text!("fastest-title.help")))
}

pub fn page(context: Context) -> Page {
    let rows = [
        Row::doing(text!("fastest-watch"), Command::Fastest(FastestCommand::Watch))
            .help(text!("fastest-watch.help")),
        Row::doing(text!("fastest-race"), Command::Fastest(FastestCommand::Race))
            .help(text!("fastest-race.help")),
        Row::back(),
    ];
    Page { text: times(context).unwrap_or_default(), ..Page::new(text!("fastest-title"), rows) }
}

fn times(context: Context) -> Option<Vec<String>> {
    let (fastest, place) = (context.playing?.fastest?, context.playing?.place?);
    let (card, level) = (place.entry().card().ok()?, context.save(&place.pack).level(&place.entry().key));
    let (medals, best) = (card.info.medals, level.best(Edition::today(card.hash), false));
    let line = |label: String, icon: Icon, ticks: u32| columns(label, marked_time(icon, ticks));
    let lines = [
        Some(line(text!("fastest-time"), Icon::Clock, fastest)),
        medals
            .ticks_for(Medal::Author)
            .map(|ticks| line(text!("results-author-at"), Icon::AuthorMedal, ticks)),
        best.map(|ticks| line(text!("fastest-yours"), icon_of(medals.earned_by(ticks)), ticks)),
    ];
    Some(lines.into_iter().flatten().collect())
}

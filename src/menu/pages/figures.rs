//! Medals, times and counts, as every page writes them.

use std::fmt::Display;

use crate::level::Medal;
use crate::menu::page::columns;
use crate::replay::Origin;
use crate::sim::geometry::TICKS_PER_SECOND;
use crate::text::{Icon, clock_time, note_icons, text};

pub fn icon_of(medal: Option<Medal>) -> Icon {
    match medal {
        Some(Medal::Author) => Icon::AuthorMedal,
        Some(Medal::Gold) => Icon::GoldMedal,
        Some(Medal::Silver) => Icon::SilverMedal,
        Some(Medal::Bronze) => Icon::BronzeMedal,
        None => Icon::NoMedal,
    }
}

pub fn marked_time(mark: Icon, ticks: u32) -> String {
    format!("{mark} {}", clock_time(ticks))
}

/// How many of some things she has. None if there are none to have.
pub fn tally(icon: Icon, had: &[bool]) -> Option<String> {
    (!had.is_empty()).then(|| format!("{icon} {}/{}", had.iter().filter(|it| **it).count(), had.len()))
}

pub fn deaths_line(deaths: impl Display) -> String {
    columns(text!("results-deaths"), format!("{} {deaths}", Icon::Death))
}

/// None if there are none to have.
pub fn notes_line(notes: &[bool]) -> Option<String> {
    (!notes.is_empty()).then(|| columns(text!("results-notes"), note_icons(notes)))
}

pub fn real_time_lines(origin: &Origin) -> impl Iterator<Item = String> + use<> {
    let ticks = origin.real_seconds.map(|seconds| (seconds * f64::from(TICKS_PER_SECOND)).round() as u32);
    let real = ticks.map(|ticks| columns(text!("results-real-time"), clock_time(ticks)));
    real.into_iter().chain(origin.pauses.map(|count| columns(text!("results-pauses"), count)))
}

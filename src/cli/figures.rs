//! Counts, times, places and difficulties, in the words and the JSON that several commands print.

use serde_json::{Value, json};

use super::failure::warn_at;
use crate::analysis::playtest::players::Tally;
use crate::analysis::solver::Route;
use crate::analysis::tolerance::{NOISES, Narrowest};
use crate::assets::Location;
use crate::sim::Point;
use crate::sim::geometry::{TILE, milliseconds, seconds};

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `1.50 s (90 ticks)`.
pub fn duration(ticks: u32) -> String {
    format!("{:.2} s ({})", seconds(ticks), counted(ticks as usize, "tick"))
}

pub fn rounded(figure: impl Into<f64>, decimals: u32) -> f64 {
    let steps = f64::from(10_u32.pow(decimals));
    (figure.into() * steps).round() / steps
}

/// To a thousandth.
pub fn in_tiles(point: Point) -> [f64; 2] {
    [point.x, point.y].map(|units| rounded(f64::from(units) / f64::from(TILE), 3))
}

/// Such as `9 ticks (150 ms) at tick 31, tile (4, 19)`.
pub fn narrowest_words(narrowest: Option<Narrowest>) -> String {
    let Some(Narrowest { window, tick, tile: [x, y] }) = narrowest else { return "no jumps".into() };
    let ticks = window.ticks();
    format!(
        "{} ({} ms) at tick {tick}, tile ({x}, {y})",
        counted(ticks as usize, "tick"),
        milliseconds(ticks)
    )
}

pub fn narrowest_json(narrowest: Option<Narrowest>) -> Value {
    json!(narrowest.map(|Narrowest { window, tick, tile }| {
        let ticks = window.ticks();
        json!({ "ticks": ticks, "ms": milliseconds(ticks), "section": window, "tick": tick, "tile": tile })
    }))
}

/// By the noise in ticks.
pub fn rates_json(rates: [f64; 3]) -> Value {
    NOISES.iter().zip(rates).map(|(noise, rate)| (noise.to_string(), rounded(rate, 4))).collect()
}

pub fn warn_if_plain(route: &Route, map: &Location) {
    if !route.is_forgiving {
        let cause = "the forgiving search stuck or ran out of time, so the route ends plainly";
        warn_at(map, format_args!("{cause}, and its narrowest window may be too low"));
    }
}

/// A plus marks a figure that is too low, because some of the modelled players gave up.
pub fn at_least(is_too_low: bool, figure: f64, decimals: usize) -> String {
    format!("{figure:.decimals$}{}", if is_too_low { "+" } else { "" })
}

/// Null with no tallies.
pub fn by_skill(tallies: &[Tally], entry: impl Fn(&Tally) -> Value) -> Value {
    let entries = tallies.iter().map(|tally| (tally.skill.name, entry(tally)));
    if tallies.is_empty() { Value::Null } else { entries.collect() }
}

pub fn totals_json(tally: &Tally) -> Value {
    json!({
        "deaths": rounded(tally.deaths(), 2),
        "seconds": rounded(tally.seconds(), 2),
        "runs": tally.runs,
        "gave_up": tally.gave_up(),
    })
}

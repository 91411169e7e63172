//! How hard a route is, in the words and the JSON that several commands print.

use serde_json::{Value, json};

use super::failure::say;
use crate::analysis::solver::Route;
use crate::analysis::tolerance::{NOISES, Narrowest};
use crate::assets::Location;
use crate::sim::geometry::milliseconds;

/// Such as `9 ticks (150 ms) at tick 31, tile (4, 19)`.
pub fn describe(narrowest: Option<Narrowest>) -> String {
    let Some(Narrowest { window, tick, tile: [x, y] }) = narrowest else { return "no jumps".into() };
    let (ticks, plural) = (window.ticks(), if window.ticks() == 1 { "" } else { "s" });
    format!("{ticks} tick{plural} ({} ms) at tick {tick}, tile ({x}, {y})", milliseconds(ticks))
}

pub fn narrowest_json(narrowest: Option<Narrowest>) -> Value {
    json!(narrowest.map(|Narrowest { window, tick, tile }| {
        let ticks = window.ticks();
        json!({ "ticks": ticks, "ms": milliseconds(ticks), "section": window, "tick": tick, "tile": tile })
    }))
}

/// By the noise in ticks.
pub fn rates_json(rates: [f64; 3]) -> Value {
    NOISES.iter().zip(rates).map(|(noise, rate)| (noise.to_string(), (rate * 1e4).round() / 1e4)).collect()
}

pub fn warn_if_plain(route: &Route, map: &Location) {
    if !route.is_forgiving {
        let cause = "the forgiving search stuck or ran out of time, so the route ends plainly";
        say(format_args!("warning: {map}: {cause}, and its narrowest window may be too low"));
    }
}

//! What `solve` prints, in words and in JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Arguments;
use crate::analysis::solver::{NoRoute, Route, Stop};
use crate::analysis::tolerance::Difficulty;
use crate::assets::Location;
use crate::cli::figures::{in_tiles, narrowest_json, rates_json};
use crate::cli::output::where_kept;
use crate::sim::geometry::seconds;
use crate::sim::{Class, Stage};

pub fn write_route(
    route: &Route,
    stage: &Stage,
    map: &Location,
    arguments: &Arguments,
    out: &mut impl Write,
) -> io::Result<()> {
    let (ticks, banked) = (route.end.tick, route.end.scene.notes_banked(stage));
    let (seconds, notes) = (seconds(ticks), stage.objects_of(Class::Note).count());
    let kept = where_kept(arguments.output.as_deref());
    let own = arguments.after.as_ref().map(|_| format!(", the first {} from the replay", kept_ticks(route)));
    let own = own.unwrap_or_default();
    writeln!(
        out,
        "{map}: route found: {seconds:.2} s ({ticks} ticks{own}), {banked} of {notes} notes; {kept}"
    )
}

fn kept_ticks(route: &Route) -> u32 {
    route.end.tick - route.inputs.len() as u32
}

pub fn route_json(
    route: &Route,
    stage: &Stage,
    difficulty: Option<&Difficulty>,
    map: &Location,
    arguments: &Arguments,
) -> Value {
    let mut line = json!({
        "map": map.to_string(),
        "found": true,
        "ticks": route.end.tick,
        "notes": route.end.scene.notes_banked(stage),
        "replay": arguments.output.as_ref().map(|output| output.to_string_lossy()),
        "states": route.states,
    });
    if arguments.after.is_some() {
        line["kept_ticks"] = kept_ticks(route).into();
    }
    if let Some(difficulty) = difficulty {
        line["narrowest"] = narrowest_json(difficulty.narrowest);
        line["clear_rate"] = rates_json(difficulty.clear_rates);
    }
    line
}

pub fn write_failure(failure: &NoRoute, map: &Location, out: &mut impl Write) -> io::Result<()> {
    let report = failure.to_string();
    let mut lines = report.lines();
    writeln!(out, "{map}: {}", lines.next().unwrap_or_default())?;
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

pub fn failure_json(failure: &NoRoute, map: &Location) -> Value {
    let [x, y] = in_tiles(failure.nearest);
    json!({
        "map": map.to_string(),
        "found": false,
        "stop": failure.stop,
        "timed_out": failure.stop == Stop::TimeLimit,
        "exhausted": failure.exhausted,
        "finest": failure.finest,
        "nearest": { "x": x, "y": y, "notes": failure.notes },
        "tiles_reached": failure.reached.len(),
        "states": failure.states,
    })
}

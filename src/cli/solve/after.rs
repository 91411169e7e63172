//! `solve --after`: the replay that a route goes on from.

use std::path::Path;

use super::Arguments;
use crate::analysis::solver::{Goal, Route};
use crate::assets::Location;
use crate::cli::Failure;
use crate::cli::failure::warn_at;
use crate::cli::reels::{load_reel, tell_warnings};
use crate::level;
use crate::replay::Reel;
use crate::sim::{Changes, Stage, State};

pub fn load_start(replay: &Path, flags: Changes, arguments: &Arguments) -> Result<Reel, Failure> {
    let Arguments { at, forgiving, without, .. } = arguments;
    let others = [("--at", at.is_some()), ("--forgiving", *forgiving), ("--without", !without.is_empty())];
    if let Some((flag, _)) = others.iter().find(|(_, is_given)| *is_given) {
        let cause = "is for a route of its own, not one that goes on from a replay; leave it out";
        return Err(Failure::at(replay, format_args!("{flag} {cause}")));
    }
    let load = |map: &Location| level::load_without_scenery(map).map(tell_warnings);
    Ok(load_reel(arguments.map.as_deref(), replay, flags, load)?.0)
}

/// For a replay that reaches the exit by itself.
pub fn no_more_to_find(
    end: &State,
    stage: &Stage,
    goal: Goal,
    arguments: &Arguments,
) -> Result<Route, Failure> {
    let file = arguments.after.as_deref().unwrap_or(Path::new("")).display();
    if let Some(missed) = goal.prizes(stage).into_iter().find(|id| !end.scene.has_banked(*id)) {
        let prize = stage.object(missed).class.name();
        let cause = format!("it reaches the exit without a {prize} that is asked for; end it sooner");
        return Err(Failure::new(format_args!("{file}: {cause}")));
    }
    warn_at(file, "it reaches the exit already; `improve` makes a run faster");
    Ok(Route { inputs: Vec::new(), end: end.clone(), states: 0, is_forgiving: false })
}

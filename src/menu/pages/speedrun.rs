//! The rows that start a timed chapter or game.

use std::sync::Arc;

use crate::level::Pack;
use crate::menu::{Command, Context, Row};
use crate::store::{PackLevel, Store};
use crate::text::{Icon, clock_time, text};
use crate::timing::{Conditions, RunPlan, Scope, levels_of};

pub fn rows(pack: &Arc<Pack>, chapter: usize, context: Context) -> Vec<Row> {
    let first = PackLevel { pack: pack.clone(), chapter, level: 0 };
    let is_offered = |scope: Scope| match scope {
        Scope::Game => chapter == 0 && pack.chapters.len() > 1,
        _ => levels_of(scope, &first).len() > 1,
    };
    [(Scope::Chapter, text!("timed-chapter")), (Scope::Game, text!("timed-game"))]
        .into_iter()
        .filter(|(scope, _)| is_offered(*scope) && !first.is_encore() && first.is_open(context.save(pack)))
        .map(|(scope, label)| {
            Row::doing(format!("{} {label}", Icon::Clock), Command::StartRun(scope, first.clone()))
                .help(earlier_best(scope, &first, context).unwrap_or_else(|| text!("timed-help")))
        })
        .collect()
}

fn earlier_best(scope: Scope, first: &PackLevel, context: Context) -> Option<String> {
    let Store { records, settings, .. } = context.store;
    // The plan needs every map of the run, which is not worth reading for a player who has never timed one.
    records.keys().find(|key| key.starts_with(scope.name()))?;
    let conditions = Conditions::of_settings(settings, first);
    let (_, earlier) = RunPlan::of_cards(scope, first)?.earlier_record(&conditions, records)?;
    Some(text!("timed-earlier-best", time = clock_time(earlier.best_ticks()?)))
}

//! The rows that start a timed chapter or game.

use std::sync::Arc;

use crate::level::Pack;
use crate::menu::symbols::icon;
use crate::menu::{Command, Context, Row};
use crate::store::PackLevel;
use crate::timing::{Scope, levels_of};

pub fn rows(pack: &Arc<Pack>, chapter: usize, context: Context) -> Vec<Row> {
    let first = PackLevel { pack: pack.clone(), chapter, level: 0 };
    let is_offered = |scope: Scope| match scope {
        Scope::Game => chapter == 0 && pack.chapters.len() > 1,
        _ => levels_of(scope, &first).len() > 1,
    };
    [(Scope::Chapter, "Time this chapter"), (Scope::Game, "Time the whole game")]
        .into_iter()
        .filter(|(scope, _)| is_offered(*scope) && !first.is_encore() && first.is_open(context.save(pack)))
        .map(|(scope, label)| {
            Row::doing(format!("{} {label}", icon("icon.clock")), Command::StartRun(scope, first.clone()))
                .help("Every level in order, on one clock. Leaving or skipping ends it.")
        })
        .collect()
}

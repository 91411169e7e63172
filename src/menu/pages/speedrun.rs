//! The rows that start a timed chapter or game.

use std::sync::Arc;

use crate::level::Pack;
use crate::menu::{Command, Context, Row};
use crate::store::PackLevel;
use crate::text::{Icon, text};
use crate::timing::{Scope, levels_of};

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
                .help(text!("timed-help"))
        })
        .collect()
}

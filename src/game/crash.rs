//! What is saved when the game's own code panics.

use std::fs;
use std::panic::{self, AssertUnwindSafe};

use thiserror::Error;

use super::game::Game;

#[derive(Debug, Error)]
#[error("The game has met a fault of its own. Your progress is saved.{0}")]
pub struct Crash(String);

/// Runs one frame's work. If that panics, the run that led to it is written as a replay.
pub fn guard(game: &mut Game, work: impl FnOnce(&mut Game)) -> Result<(), Crash> {
    panic::catch_unwind(AssertUnwindSafe(|| work(game)))
        .map_err(|_| Crash(save_inputs(game).unwrap_or_default()))
}

fn save_inputs(game: &mut Game) -> Option<String> {
    let attempt = &mut game.session.as_mut()?.play.attempt;
    attempt.record_broken_tick();
    let folder = game.desk.store.folders.data.join("crashes");
    let path =
        (1..).map(|number| folder.join(format!("crash-{number}.replay"))).find(|path| !path.exists())?;
    // If the folder cannot be made, the write says why.
    let _ = fs::create_dir_all(&folder);
    Some(match attempt.save_replay(&path) {
        Ok(()) => format!(" The inputs that led to it are in {}", path.display()),
        Err(error) => format!(" {error}"),
    })
}

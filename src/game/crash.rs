//! What is saved when the game's own code panics.

use std::panic::{self, AssertUnwindSafe};

use thiserror::Error;

use super::Game;
use crate::menu::Screen;
use crate::platform::files;
use crate::platform::terminal::say;
use crate::text::{Notice, notice};

#[derive(Debug, Error)]
#[error("{0}")]
pub struct Crash(Notice);

/// Runs one frame's work. If that panics, the run that led to it is written as a replay.
pub fn guard(game: &mut Game, work: impl FnOnce(&mut Game)) -> Result<(), Crash> {
    panic::catch_unwind(AssertUnwindSafe(|| work(game)))
        .map_err(|_| Crash(save_inputs(game).unwrap_or_else(|| notice!("crash"))))
}

fn save_inputs(game: &mut Game) -> Option<Notice> {
    let attempt = &mut game.mode.session_mut()?.attempt;
    attempt.record_broken_tick();
    let folder = game.store.folders.data.join("crashes");
    let path =
        (1..).map(|number| folder.join(format!("crash-{number}.replay"))).find(|it| !files::exists(it))?;
    // If the folder cannot be made, the write says why.
    let _ = files::make_folder(&folder);
    Some(match attempt.save_replay(&path) {
        Ok(()) => notice!("crash-with-inputs", file = path.display().to_string()),
        Err(error) => notice!("crash-without-inputs", cause = error.to_string()),
    })
}

impl Game {
    pub(super) fn recover_from(&mut self, crash: &Crash) {
        say(format_args!("error: {crash}"));
        self.wipe.cancel();
        self.go_to_title();
        self.menu.open(Screen::Notice(crash.0.shown()));
    }
}

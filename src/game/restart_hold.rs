//! Restart has to be held for a moment where it would cost the player a lantern. In a chapter or game run, a tap
//! restarts the level and a hold resets the run.

use super::Game;
use crate::menu::{Command, RunCommand};
use crate::store::Action;
use crate::text::text;

const HOLD_TICKS: u32 = 45;
/// A longer press is a reset that was thought better of.
const TAP_TICKS: u32 = 15;
/// The prompt stays for this long after Restart is let go, so that a tap explains itself.
const LINGER_TICKS: u32 = 90;

#[derive(Clone, Copy)]
pub enum RestartHold {
    Idle,
    /// For this many ticks.
    Held(u32),
    /// This many ticks ago.
    Released(u32),
}

impl RestartHold {
    /// From 0 to 1, while the prompt is shown.
    pub fn fill(self) -> Option<f32> {
        match self {
            Self::Idle => None,
            Self::Held(ticks) => Some(ticks as f32 / HOLD_TICKS as f32),
            Self::Released(_) => Some(0.0),
        }
    }
}

impl Game {
    pub(super) fn press_restart(&mut self) {
        if self.timing.marathon.is_some() || self.context().guards_restart() {
            self.restart_hold = RestartHold::Held(0);
        } else {
            self.obey(Command::Restart);
        }
    }

    pub(super) fn release_restart(&mut self) {
        if let RestartHold::Held(ticks) = self.restart_hold {
            self.restart_hold = RestartHold::Released(0);
            let is_on_her_way = self.mode.session().is_some_and(|session| session.outcome.is_none());
            if ticks <= TAP_TICKS && is_on_her_way && self.context().is_in_run() {
                self.obey(Command::Restart);
            }
        }
    }

    pub(super) fn restart_prompt(&self) -> String {
        let key = self.controls.prompts(&self.store.settings).of(Action::Restart);
        if self.context().is_in_run() {
            text!("reset-hold", key = key)
        } else {
            text!("restart-hold", key = key)
        }
    }

    pub(super) fn tick_restart_hold(&mut self) {
        let (is_in_run, is_guarded) = (self.context().is_in_run(), self.context().guards_restart());
        self.restart_hold = match self.restart_hold {
            RestartHold::Idle | RestartHold::Released(LINGER_TICKS) => RestartHold::Idle,
            _ if self.menu.screen().is_some() || !(is_in_run || is_guarded) => RestartHold::Idle,
            RestartHold::Held(HOLD_TICKS) => {
                self.obey(if is_in_run { Command::Run(RunCommand::Reset) } else { Command::Restart });
                RestartHold::Idle
            }
            RestartHold::Held(ticks) => RestartHold::Held(ticks + 1),
            RestartHold::Released(ticks) => RestartHold::Released(ticks + 1),
        };
    }
}

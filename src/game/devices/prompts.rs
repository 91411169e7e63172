//! How the control for an action is shown.

use crate::platform::Device;
use crate::store::{Action, Bindings};

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    /// The one last used.
    pub device: Device,
}

impl Prompts<'_> {
    pub fn of(self, action: Action) -> String {
        self.bindings.prompt(action, self.device)
    }

    /// By the action's name on a sign.
    pub fn named(self, action: &str) -> Option<String> {
        Action::named(action).map(|action| self.of(action))
    }
}

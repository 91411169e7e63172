//! How the control for an action is shown.

use crate::platform::{Control, Device, Pad};
use crate::store::{Action, Bindings};
use crate::text::{control_icon, key_icon};

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    /// The one last used.
    pub device: Device,
    /// A touch screen's buttons bear the names of their actions.
    pub has_thumbs: bool,
}

impl Prompts<'_> {
    pub fn of(self, action: Action) -> String {
        match action {
            Action::Jump | Action::Retry | Action::Pause if self.has_thumbs => key_icon(&action.label()),
            _ => self.bindings.prompt(action, self.device),
        }
    }

    /// The controls that choose and go back in a menu.
    pub fn in_menus(self) -> [String; 2] {
        match self.device {
            _ if self.has_thumbs => [Action::Jump, Action::Pause].map(|action| self.of(action)),
            Device::Keyboard => [Control::Key("Enter"), Control::Key("Escape")].map(control_icon),
            Device::Gamepad => [Control::Pad(Pad::South), Control::Pad(Pad::East)].map(control_icon),
        }
    }

    /// By the action's name on a sign.
    pub fn named(self, action: &str) -> Option<String> {
        Action::named(action).map(|action| self.of(action))
    }
}

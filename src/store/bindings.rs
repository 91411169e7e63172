//! Which controls do what.

use crate::platform::{Control, Device};
use crate::text::{Notice, control_icon, notice, text};

/// For each action, on each device.
pub const MOST_BINDINGS: usize = 4;
/// These do the same whatever is bound, so that the menus can always be reached.
const RESERVED: [(Control, Option<Action>); 2] =
    [(Control::Key("Escape"), Some(Action::Pause)), (Control::Key("F11"), None)];

macro_rules! actions {
    ($($action:ident $key:ident: $defaults:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action,)* }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$action,)*];

            /// Its name in the settings and on signs.
            pub const fn key(self) -> &'static str {
                match self { $(Self::$action => stringify!($key),)* }
            }

            fn defaults(self) -> impl Iterator<Item = Control> {
                match self { $(Self::$action => $defaults,)* }.split(' ').filter_map(Control::named)
            }
        }
    };
}

// Each has a default that is not a letter: letters move or vanish with the keyboard's layout.
actions! {
    Left left: "Left A PadLeft PadStickLeft";
    Right right: "Right D PadRight PadStickRight";
    Up up: "Up W PadUp PadStickUp";
    Down down: "Down S PadDown PadStickDown";
    Jump jump: "Space Z C PadSouth";
    Retry retry: "Backspace R PadNorth";
    Restart restart: "Delete PadSelect";
    Pause pause: "Escape PadStart";
    Windows windows: "Tab PadR3";
    Coach coach: "H Slash";
    Help help: "F1";
    Hitboxes hitboxes: "F2";
    Arcs arcs: "F3";
    Solve solve: "F4";
    Overview overview: "M Insert";
    Playtest playtest: "F12 P";
    SaveState save_state: "F5 PadL2";
    LoadState load_state: "F9 PadR2";
    NextState next_state: "F10";
    Readout readout: "F6";
    Freeze freeze: "F7 PadWest";
    Step step: "Period End PadR1";
    StepBack step_back: "Comma Home";
    Rewind rewind: "F8 Q PadL1";
    Slower slower: "PageDown PadL3";
    Faster faster: "PageUp";
}

impl Action {
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|action| action.key() == key)
    }

    pub fn label(self) -> String {
        text!(&format!("action-{}", self.key()))
    }

    /// Whether the game cannot be played without it.
    fn is_essential(self) -> bool {
        matches!(
            self,
            Self::Left | Self::Right | Self::Up | Self::Down | Self::Jump | Self::Retry | Self::Pause
        )
    }
}

/// No control is in the list twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(Action, Control)>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rebound {
    Added,
    Removed,
    TakenFrom(Action),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// That action would be left with no control on the device.
    LastOf(Action),
    Full,
    Reserved,
}

impl Default for Bindings {
    fn default() -> Self {
        Self(
            Action::ALL
                .iter()
                .flat_map(|action| action.defaults().map(|control| (*action, control)))
                .collect(),
        )
    }
}

impl Bindings {
    pub fn action(&self, control: Control) -> Option<Action> {
        self.0.iter().find(|(_, bound)| *bound == control).map(|(action, _)| *action)
    }

    pub fn of(&self, action: Action) -> impl Iterator<Item = Control> {
        self.0.iter().filter(move |(bound, _)| *bound == action).map(|(_, control)| *control)
    }

    pub fn on(&self, action: Action, device: Device) -> impl Iterator<Item = Control> {
        self.of(action).filter(move |control| control.device() == device)
    }

    /// The icon of the action's first control on the device in use, or else on the other.
    pub fn prompt(&self, action: Action, device: Device) -> String {
        let first = self.on(action, device).chain(self.of(action)).next();
        first.map_or_else(|| text!("controls-unbound", action = action.label()), control_icon)
    }

    /// Binds `control` to `action`, or unbinds it if it was bound to that already.
    pub fn toggle(&mut self, action: Action, control: Control) -> Result<Rebound, Refusal> {
        let (owner, count) = (self.action(control), |action| self.on(action, control.device()).count());
        if RESERVED.iter().any(|(reserved, _)| *reserved == control) {
            return Err(Refusal::Reserved);
        }
        if let Some(owner) = owner.filter(|owner| owner.is_essential() && count(*owner) == 1) {
            return Err(Refusal::LastOf(owner));
        }
        if owner != Some(action) && count(action) >= MOST_BINDINGS {
            return Err(Refusal::Full);
        }
        self.0.retain(|(_, bound)| *bound != control);
        if owner == Some(action) {
            return Ok(Rebound::Removed);
        }
        // First, so that prompts show it.
        self.0.insert(0, (action, control));
        Ok(owner.map_or(Rebound::Added, Rebound::TakenFrom))
    }

    pub fn reset(&mut self, device: Device) {
        self.0.retain(|(_, control)| control.device() != device);
        self.0.extend(Self::default().0.into_iter().filter(|(_, control)| control.device() == device));
    }

    /// From a file, which may leave actions out, bind a control twice, or strand the player.
    pub(super) fn listed(lists: &[(Action, Vec<Control>)], complaints: &mut Vec<Notice>) -> Self {
        let mut bindings =
            Self(RESERVED.iter().filter_map(|(control, action)| Some(((*action)?, *control))).collect());
        for (action, control) in
            lists.iter().flat_map(|(action, controls)| controls.iter().map(|control| (*action, *control)))
        {
            let is_reserved = RESERVED.iter().any(|(reserved, _)| *reserved == control);
            match bindings.action(control) {
                // Keeps the file's order, since prompts show the first.
                Some(owner) if owner == action => {
                    bindings.0.retain(|(_, bound)| *bound != control);
                    bindings.0.push((action, control));
                }
                None if !is_reserved => bindings.0.push((action, control)),
                _ => complaints.push(notice!(
                    "settings-control-taken",
                    control = control.to_string(),
                    action = action.key()
                )),
            }
        }
        for (action, device) in Action::ALL
            .iter()
            .flat_map(|action| [Device::Keyboard, Device::Gamepad].map(|device| (*action, device)))
        {
            let is_listed = lists.iter().any(|(listed, _)| *listed == action);
            if !is_listed || action.is_essential() && bindings.on(action, device).next().is_none() {
                let is_free =
                    |control: &Control| control.device() == device && bindings.action(*control).is_none();
                let free: Vec<_> =
                    action.defaults().filter(is_free).map(|control| (action, control)).collect();
                bindings.0.extend(free);
            }
            if action.is_essential() && bindings.on(action, device).next().is_none() {
                complaints.push(notice!("settings-no-control", action = action.key()));
                bindings.reset(device);
            }
        }
        bindings
    }
}

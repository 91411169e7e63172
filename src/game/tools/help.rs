//! The list of the tools' controls, and the hint that tells of it.

use std::time::Duration;

use crate::game::devices::Prompts;
use crate::store::Action::{
    self, Arcs, Coach, Down, Faster, Freeze, Hitboxes, Left, LoadState, NextState, Overview, Playtest,
    Readout, Retry, Rewind, Right, SaveState, Slower, Solve, Step, StepBack, Up, Windows,
};
use crate::text::text;
use crate::view::Canvas;
use crate::view::aids::panels;

const HINT_TIME: Duration = Duration::from_secs(8);

/// A row with no action is for the mouse.
type Rows = Vec<(&'static [Action], String)>;

fn design() -> Rows {
    vec![
        (&[], text!("tools-place")),
        (&[Overview], text!("tools-overview")),
        (&[Arcs], text!("tools-arcs")),
        (&[Solve], text!("tools-solve")),
        (&[Playtest], text!("tools-playtest")),
    ]
}

fn overlays() -> Rows {
    vec![(&[Hitboxes], text!("tools-hitboxes")), (&[Readout], text!("tools-readout"))]
}

fn states() -> Rows {
    vec![(&[SaveState, LoadState], text!("tools-states")), (&[NextState], text!("tools-next-state"))]
}

fn transport() -> Rows {
    vec![
        (&[Freeze], text!("tools-freeze")),
        (&[StepBack, Step], text!("tools-step")),
        (&[Rewind], text!("tools-rewind")),
        (&[Slower, Faster], text!("tools-speed")),
    ]
}

fn viewer() -> Rows {
    vec![
        (&[], text!("tools-seek")),
        (&[Left, Right], text!("tools-second")),
        (&[Down, Up], text!("tools-ten-seconds")),
        (&[NextState], text!("tools-next-mark")),
        (&[Retry], text!("tools-take-over")),
        (&[Arcs], text!("tools-lines")),
        (&[Coach, Windows], text!("tools-windows")),
    ]
}

pub struct Help {
    sections: &'static [fn() -> Rows],
    is_open: bool,
    hint_left: Duration,
}

impl Help {
    fn new(sections: &'static [fn() -> Rows]) -> Self {
        Self { sections, is_open: false, hint_left: HINT_TIME }
    }

    pub fn designing() -> Self {
        Self::new(&[design, overlays, states, transport])
    }

    pub fn practising() -> Self {
        Self::new(&[overlays, states, transport])
    }

    pub fn viewing() -> Self {
        Self::new(&[viewer, transport, overlays])
    }

    /// False if the action is not its own. Playing on shuts it too.
    pub fn press(&mut self, action: Action) -> bool {
        let is_asked = action == Action::Help;
        if is_asked {
            self.hint_left = Duration::ZERO;
        }
        self.is_open = is_asked && !self.is_open;
        is_asked
    }

    /// Once a frame.
    pub fn holds_play(&mut self, frame: Duration) -> bool {
        self.hint_left = self.hint_left.saturating_sub(frame);
        self.is_open
    }

    pub fn draw(&self, screen: Canvas, prompts: Prompts) {
        let controls = |actions: &[Action]| match actions {
            [] => text!("tools-click"),
            _ => actions.iter().map(|action| prompts.of(*action)).collect::<Vec<_>>().join(" "),
        };
        if self.is_open {
            let rows: Rows = self.sections.iter().flat_map(|section| section()).collect();
            let rows: Vec<_> =
                rows.iter().map(|(actions, deed)| (controls(actions), deed.as_str())).collect();
            panels::keys(screen, &rows);
        } else if !self.hint_left.is_zero() {
            panels::status(screen, &text!("tools-hint", key = prompts.of(Action::Help)), 3);
        }
    }
}

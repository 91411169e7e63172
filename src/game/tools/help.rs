//! The list of the tools' controls, and the hint that tells of it.

use std::time::Duration;

use super::Tool;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::store::Action::{
    self, Arcs, Down, Faster, Freeze, Hitboxes, Left, LoadState, NextState, Readout, Rewind, Right,
    SaveState, Slower, Solve, Step, StepBack, Up, Windows,
};
use crate::view::Canvas;
use crate::view::aids::panels;

const HINT_TIME: Duration = Duration::from_secs(8);

/// A row with no action is for the mouse.
type Rows = &'static [(&'static [Action], &'static str)];

pub const DESIGN: Rows =
    &[(&[], "Place her"), (&[Arcs], "Arcs of her jumps"), (&[Solve], "Find a route from here")];
pub const LENS: Rows = &[(&[Hitboxes], "Hitboxes and paths"), (&[Readout], "Inputs, position and counters")];
pub const STATES: Rows =
    &[(&[SaveState, LoadState], "Save and load a state"), (&[NextState], "Next state slot")];
pub const TRANSPORT: Rows = &[
    (&[Freeze], "Freeze, or go on"),
    (&[StepBack, Step], "One tick back or on"),
    (&[Rewind], "Rewind, while held"),
    (&[Slower, Faster], "Slower and faster"),
];
pub const VIEWER: Rows = &[
    (&[], "Seek, on the bar"),
    (&[Left, Right], "A second back or on"),
    (&[Down, Up], "Ten seconds back or on"),
    (&[Windows], "Input windows"),
];

pub struct Help {
    sections: &'static [Rows],
    is_open: bool,
    hint_left: Duration,
}

impl Help {
    pub fn new(sections: &'static [Rows]) -> Self {
        Self { sections, is_open: false, hint_left: HINT_TIME }
    }
}

impl Tool for Help {
    fn press(&mut self, action: Action, _: &mut Play, _: &mut Desk) -> bool {
        let is_asked = action == Action::Help;
        if is_asked {
            self.hint_left = Duration::ZERO;
        }
        // Playing on shuts it too.
        self.is_open = is_asked && !self.is_open;
        is_asked
    }

    fn frame(&mut self, frame: Duration, _: &mut Play, _: &mut Desk) -> f32 {
        self.hint_left = self.hint_left.saturating_sub(frame);
        if self.is_open { 0.0 } else { 1.0 }
    }

    fn draw_screen(&self, screen: Canvas, _: &Play, desk: &Desk) {
        let context = desk.context(None);
        let row = |(actions, deed): &(&[Action], &'static str)| {
            let prompts: Vec<String> = actions.iter().map(|action| context.prompt(*action)).collect();
            (if prompts.is_empty() { "Click".into() } else { prompts.join(" ") }, *deed)
        };
        if self.is_open {
            panels::keys(screen, &self.sections.iter().copied().flatten().map(row).collect::<Vec<_>>());
        } else if !self.hint_left.is_zero() {
            panels::status(screen, &format!("{} lists the tools", context.prompt(Action::Help)), 3);
        }
    }
}

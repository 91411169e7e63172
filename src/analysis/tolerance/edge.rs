//! The presses and releases of a run, and how far each can be moved.

use std::ops::Range;

use serde::Serialize;

use super::MOST_SHIFT;
use crate::sim::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EdgeKind {
    Press,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The first tick with the new state, counted from 1.
    pub tick: u32,
    pub button: Input,
    /// The button's letter in replays.
    pub letter: char,
    pub kind: EdgeKind,
    /// The furthest shifts that keep it short of its button's other edges, and not before tick 1.
    pub room: [i32; 2],
}

/// The ticks on which moving an edge turns its button the other way.
#[derive(Clone, Debug)]
pub struct Change {
    pub button: Input,
    pub ticks: Range<usize>,
}

impl EdgeKind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Press => "press",
            Self::Release => "release",
        }
    }
}

impl Edge {
    /// In order of tick, and then of button.
    pub fn all_in(inputs: &[Input]) -> Vec<Self> {
        let (mut edges, mut previous, mut held) = (Vec::<Self>::new(), [None::<usize>; 6], Input::NONE);
        for (tick, input) in (1..).zip(inputs) {
            for ((button, letter), previous) in Input::BUTTONS.into_iter().zip(&mut previous) {
                if input.holds(button) == held.holds(button) {
                    continue;
                }
                let free = (tick - previous.map_or(0, |at| edges[at].tick) - 1).min(MOST_SHIFT as u32) as i32;
                if let Some(at) = previous.replace(edges.len()) {
                    edges[at].room[1] = free;
                }
                let kind = if input.holds(button) { EdgeKind::Press } else { EdgeKind::Release };
                edges.push(Self { tick, button, letter, kind, room: [-free, MOST_SHIFT] });
            }
            held = *input;
        }
        edges
    }

    pub fn is_jump_press(&self) -> bool {
        self.button == Input::JUMP && self.kind == EdgeKind::Press
    }

    pub fn moved(&self, shift: i32) -> Change {
        let (from, to) = (self.tick as usize, self.tick.saturating_add_signed(shift) as usize);
        Change { button: self.button, ticks: from.min(to)..from.max(to) }
    }
}

impl Change {
    pub fn apply(&self, input: Input, tick: usize) -> Input {
        if self.ticks.contains(&tick) { input.copying(self.button, !input) } else { input }
    }
}

//! Freezing, stepping, rewinding and speed, which practice and the replay viewer share.

use std::time::Duration;

use crate::game::pace::Pacer;
use crate::store::Action;
use crate::text::text;
use crate::view::Canvas;
use crate::view::aids::panels;

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 0.75, 1.0, 2.0, 4.0, 8.0];
const USUAL: usize = 4;
/// A held control repeats after this many ticks of real time, and then at this interval.
const REPEAT_DELAY: u32 = 20;
const REPEAT_INTERVAL: u32 = 4;

/// How time goes in a frame.
pub struct Pace {
    /// 1 for the usual, and 0 to hold the simulation.
    pub speed: f32,
    /// Ticks to play whatever the speed.
    pub steps: u32,
}

impl Pace {
    pub const USUAL: Self = Self { speed: 1.0, steps: 0 };
}

pub struct Transport {
    is_frozen: bool,
    steps: u32,
    /// Places in [`SPEEDS`].
    speed: usize,
    fastest: usize,
    is_rewinding: bool,
    /// A control that repeats, and the ticks for which it has been held.
    held: Option<(Action, u32)>,
    repeats: Pacer,
    rewinds: Pacer,
}

impl Transport {
    pub fn new(can_hurry: bool) -> Self {
        Self {
            is_frozen: false,
            steps: 0,
            speed: USUAL,
            fastest: if can_hurry { SPEEDS.len() - 1 } else { USUAL },
            is_rewinding: false,
            held: None,
            repeats: Pacer::default(),
            rewinds: Pacer::default(),
        }
    }

    /// Gives the ticks to go back by, or none if the action is none of its own.
    pub fn press(&mut self, action: Action) -> Option<u32> {
        match action {
            Action::Freeze => self.is_frozen ^= true,
            Action::Rewind => self.is_rewinding = true,
            // Round again from the slowest, since a gamepad has only this button.
            Action::Slower => self.speed = self.speed.checked_sub(1).unwrap_or(USUAL),
            Action::Faster => self.speed = (self.speed + 1).min(self.fastest),
            Action::Step | Action::StepBack => {
                self.is_frozen = true;
                self.repeat_while_held(action);
                self.steps += u32::from(action == Action::Step);
            }
            _ => return None,
        }
        Some((action == Action::StepBack).into())
    }

    pub fn freeze(&mut self) {
        self.is_frozen = true;
    }

    pub fn repeat_while_held(&mut self, action: Action) {
        self.held = self.held.filter(|(held, _)| *held == action).or(Some((action, 0)));
    }

    pub fn release(&mut self, action: Action) {
        self.held.take_if(|(held, _)| *held == action);
        self.is_rewinding &= action != Action::Rewind;
    }

    /// The control that counts as pressed again on this frame.
    pub fn repeat(&mut self, frame: Duration) -> Option<Action> {
        let (action, ticks) = self.held.as_mut()?;
        let count = |ticks: u32| ticks.saturating_sub(REPEAT_DELAY).div_ceil(REPEAT_INTERVAL);
        let before = count(*ticks);
        *ticks += self.repeats.ticks_in(frame, 1.0);
        (count(*ticks) > before).then_some(*action)
    }

    /// The ticks to go back by on this frame.
    pub fn rewound(&mut self, frame: Duration) -> u32 {
        if self.is_rewinding { self.rewinds.ticks_in(frame, SPEEDS[self.speed]) } else { 0 }
    }

    /// Once a frame.
    pub fn pace(&mut self) -> Pace {
        let speed = if self.is_frozen || self.is_rewinding { 0.0 } else { SPEEDS[self.speed] };
        Pace { speed, steps: std::mem::take(&mut self.steps) }
    }

    pub fn is_in_use(&self) -> bool {
        self.is_frozen || self.is_rewinding || self.speed != USUAL
    }

    /// What is unusual about it, followed by `more`.
    pub fn draw_status(&self, screen: Canvas, more: impl IntoIterator<Item = String>) {
        let motion = match self.is_rewinding {
            true => Some(text!("transport-rewinding")),
            false => self.is_frozen.then(|| text!("transport-frozen")),
        };
        let speed = (self.speed != USUAL).then(|| format!("×{}", SPEEDS[self.speed]));
        panels::status(
            screen,
            &motion.into_iter().chain(speed).chain(more).collect::<Vec<_>>().join("   "),
            0,
        );
    }
}

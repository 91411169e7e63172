//! A flight as a list of steps of one tile, timed from the tuning's real curve.
//!
//! The list runs from the foot of the highest throw in the level, over the apex and down into a fall
//! that repeats. A lower jump joins it part of the way along.

use crate::sim::geometry::{DT, TICKS_PER_SECOND};
use crate::sim::player::curve::{fall_speed, first_fall_tick, launch_speed, rise_left};
use crate::sim::{Phase, Player, Tuning};

/// The fall is followed for this many tiles before it is taken to be steady.
const FALL_TILES: u32 = 5;
/// More steps across than this for one tile of height are left out.
const MOST_ACROSS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Stand,
    Up,
    /// The time in which she can go one tile sideways.
    Across,
    /// One more tile sideways, which takes a well-timed jump.
    Stretch,
    Down,
}

/// An index into the steps.
pub type StepIndex = usize;

pub struct FlightSteps {
    pub steps: Vec<Step>,
    /// Ticks to run one tile.
    pub stride: f32,
    /// How many steps across come before each step.
    pub strides_before: Vec<u16>,
    /// Where a rise of each whole height begins. The first is the apex.
    rises: Vec<StepIndex>,
    pub fall: StepIndex,
    /// Where she is after each tick of a fall.
    falling: Vec<StepIndex>,
    /// Where the last step leads back to.
    steady: StepIndex,
}

impl FlightSteps {
    pub const STANDING: StepIndex = 0;

    pub fn new(highest: usize, tuning: &Tuning) -> Self {
        let stride = TICKS_PER_SECOND as f32 / tuning.run_speed;
        let strides = |height: usize| {
            let launch_speed = launch_speed(height.max(1) as f32, tuning);
            let (ticks, _) =
                rise_left(&Player { phase: Phase::Rise, launch_speed, ..Player::default() }, tuning);
            (f32::from(ticks) / stride).round() as usize
        };
        let (mut steps, mut rises) = (vec![Step::Stand], vec![0; highest + 1]);
        let across = |count: usize| std::iter::repeat_n(Step::Across, count.min(MOST_ACROSS));
        for height in (1..=highest).rev() {
            rises[height] = steps.len();
            steps.push(Step::Up);
            steps.extend(across(strides(height).saturating_sub(strides(height - 1))));
        }
        rises[0] = steps.len();
        steps.extend(across(strides(0)));

        let fall = steps.len();
        steps.push(Step::Stretch);
        let (mut falling, mut depth, mut rows, mut columns) = (Vec::new(), 0.0, 0, 0);
        while rows < FALL_TILES {
            falling.push(if falling.len() < stride as usize { fall } else { steps.len() });
            depth += fall_speed(first_fall_tick(tuning) + falling.len() as u16, tuning) * DT;
            if falling.len() as f32 / stride >= columns as f32 + 0.5 {
                steps.extend(across(usize::from(columns < MOST_ACROSS)));
                columns += 1;
            }
            while depth >= rows as f32 + 0.5 {
                steps.push(Step::Down);
                rows += 1;
            }
        }
        let steady = steps.len();
        let steepness = tuning.max_fall_speed / tuning.run_speed;
        steps.extend(across((1.0 / steepness).ceil() as usize));
        steps.extend(std::iter::repeat_n(Step::Down, (steepness.round() as usize).clamp(1, 6)));
        let mut strides = 0;
        let strides_before =
            steps.iter().map(|step| (strides, strides += u16::from(*step == Step::Across)).0).collect();
        Self { steps, stride, strides_before, rises, fall, falling, steady }
    }

    /// For the rough model, whose steps are only told apart.
    pub fn plain(count: usize, stride: f32) -> Self {
        let (steps, strides_before) = (vec![Step::Stand; count], vec![0; count]);
        Self { steps, stride, strides_before, rises: vec![0], fall: 0, falling: Vec::new(), steady: 0 }
    }

    pub fn after(&self, step: StepIndex) -> StepIndex {
        if step + 1 < self.steps.len() { step + 1 } else { self.steady }
    }

    pub fn rise(&self, height: usize) -> StepIndex {
        self.rises[height.min(self.rises.len() - 1)]
    }

    /// The rise that is a row lower than the one that begins at `step`.
    pub fn rise_after(&self, step: StepIndex) -> StepIndex {
        self.rises.iter().copied().rfind(|rise| *rise > step).unwrap_or(step)
    }

    /// Where a real player is in the list. `rows_up` turns the tiles that she will still rise into rows.
    pub fn step_of(&self, player: &Player, tuning: &Tuning, rows_up: impl Fn(f32) -> usize) -> StepIndex {
        if player.can_take_off() {
            return Self::STANDING;
        }
        if player.phase != Phase::Rise {
            let ticks = player.phase_ticks.saturating_sub(first_fall_tick(tuning));
            return self.falling.get(usize::from(ticks)).copied().unwrap_or(self.steady);
        }
        let (ticks, height) = rise_left(player, tuning);
        match rows_up(height) {
            0 => self.fall.saturating_sub((f32::from(ticks) / self.stride).ceil() as usize).max(self.rise(0)),
            rows => self.rise(rows),
        }
    }
}

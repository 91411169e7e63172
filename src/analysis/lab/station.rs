//! The stations: their rooms, and what counts as a success in each.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Axis, Trajectory};
use crate::assets::Location;
use crate::level::load_gameplay;
use crate::sim::geometry::{TILE, units};
use crate::sim::{Input, Rules, Stage, State, Tuning, step};
use crate::text::text;

/// The band that a hold should reach, as shares of `jump_height`.
const HOLD_BAND: [f32; 2] = [0.75, 0.9];
/// The line that both jumps should reach, as a share of their heights together.
const SPIN_LINE: f32 = 0.95;
/// More ticks than any run from the spawn to the ramp that ends in a throw.
const LONGEST_RUN_UP: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Station {
    Height,
    Coyote,
    Buffer,
    KeyLock,
    Ledge,
    Corner,
    Spin,
    Combination,
    Ramp,
}

impl Station {
    pub const ALL: [Self; 9] = [
        Self::Height,
        Self::Coyote,
        Self::Buffer,
        Self::KeyLock,
        Self::Ledge,
        Self::Corner,
        Self::Spin,
        Self::Combination,
        Self::Ramp,
    ];

    /// In the names of its room and its words.
    const fn name(self) -> &'static str {
        match self {
            Self::Height => "height",
            Self::Coyote => "coyote",
            Self::Buffer => "buffer",
            Self::KeyLock => "keylock",
            Self::Ledge => "ledge",
            Self::Corner => "corner",
            Self::Spin => "spin",
            Self::Combination => "combination",
            Self::Ramp => "ramp",
        }
    }

    pub fn title(self) -> String {
        text!(&format!("station-{}", self.name()))
    }

    /// What its histogram counts.
    pub fn measure(self) -> String {
        text!(&format!("station-{}.measure", self.name()))
    }

    /// The one that matters most there.
    pub const fn tuning_key(self) -> &'static str {
        match self {
            Self::Height | Self::KeyLock => "jump_height",
            Self::Coyote => "coyote_ticks",
            Self::Buffer => "buffer_ticks",
            Self::Ledge => "ledge_nudge",
            Self::Corner => "corner_nudge",
            Self::Spin => "air_jump_ratio",
            Self::Combination => "combination_ticks",
            Self::Ramp => "ramp_lift",
        }
    }

    pub fn room(self) -> Location {
        Location::Embedded(format!("assets/lab/{}.tmx", self.name()))
    }

    /// Its room's own tuning.
    pub fn standard(self) -> Tuning {
        load_gameplay(&self.room()).map(|room| room.standard_under(Rules::TODAY)).unwrap_or_default()
    }

    /// The one before and the one after. They form a ring.
    pub fn neighbours(self) -> [Self; 2] {
        [Self::ALL.len() - 1, 1].map(|ahead| Self::ALL[(self as usize + ahead) % Self::ALL.len()])
    }

    /// The heights at which her feet should peak, in grid units, where that is the aim.
    pub fn target(self, tuning: &Tuning) -> Option<RangeInclusive<i32>> {
        match self {
            Self::Height => Some(hold_band(tuning)),
            Self::Spin => Some(spin_line(tuning)..=i32::MAX),
            _ => None,
        }
    }

    pub fn axis(self, tuning: &Tuning) -> Axis {
        let (coyote, buffer) = (i32::from(tuning.coyote_ticks), i32::from(tuning.buffer_ticks));
        let nudge = |reach: f32| Axis::of_lengths(1..=TILE * 3 / 2, 1..=units(reach));
        match self {
            Self::Height => hold_axis(tuning),
            Self::Coyote => Axis::of_ticks(-8..=coyote + 6, 0..=coyote),
            Self::Buffer => Axis::of_ticks(-(buffer + 6).max(15)..=8, -buffer..=0),
            Self::KeyLock => Axis::of_ticks(-12..=11, i32::MIN..=-1),
            Self::Ledge => nudge(tuning.ledge_nudge),
            Self::Corner => nudge(tuning.corner_nudge),
            Self::Spin => {
                let line = spin_line(tuning);
                let bin = (line / 60).max(1);
                Axis::of_lengths(line - 19 * bin..=line + 5 * bin - 1, line..=i32::MAX)
            }
            Self::Combination => {
                let late = i32::from(tuning.combination_ticks);
                Axis::of_ticks(-late - 6..=late + 5, -late.min(buffer)..=late)
            }
            Self::Ramp => {
                let early = ticks_on_ramp(tuning) - 1;
                Axis::of_ticks(-early - 5..=coyote + 5, -early..=coyote)
            }
        }
    }
}

pub(super) fn hold_band(tuning: &Tuning) -> RangeInclusive<i32> {
    let [low, high] = HOLD_BAND.map(|share| units(share * tuning.jump_height));
    low..=high
}

pub(super) fn spin_line(tuning: &Tuning) -> i32 {
    units(SPIN_LINE * tuning.jump_height * (1.0 + tuning.air_jump_ratio))
}

fn hold_axis(tuning: &Tuning) -> Axis {
    let (band, longest) = (hold_band(tuning), Trajectory::flown(tuning, |_| true).rising_ticks());
    let holds: Vec<usize> = (1..=longest).collect();
    let below = |height: i32| {
        holds.partition_point(|hold| Trajectory::flown(tuning, |tick| tick < *hold).apex() < height) as i32
    };
    Axis::of_ticks(1..=longest as i32, below(*band.start()) + 1..=below(band.end() + 1))
}

/// The ticks of the way up on which a jump gains by the ramp, when she has come straight over the hill.
fn ticks_on_ramp(tuning: &Tuning) -> i32 {
    static ROOM: LazyLock<Stage> =
        LazyLock::new(|| Stage::new(&load_gameplay(&Station::Ramp.room()).expect("the room is built in")));
    let mut state = State::new(&ROOM, tuning);
    let run_up = std::iter::from_fn(|| {
        step(&mut state, &ROOM, tuning, Input::RIGHT);
        state.player.floor.map(|_| state.player.ramp_height(tuning))
    });
    run_up.take(LONGEST_RUN_UP).filter(|height| *height > 0.0).count() as i32
}

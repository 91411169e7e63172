//! Jumps from a full run over level ground, flown by the real `step`.

use std::sync::LazyLock;

use crate::analysis::flight::fly;
use crate::sim::geometry::tiles;
use crate::sim::{Blueprint, Class, Item, Outline, Point, Rect, Stage, State, Tuning};

/// In tiles and in ticks: more than the longest flight of any tuning.
const RUNWAY: u16 = 8000;

static GROUND: LazyLock<Stage> = LazyLock::new(|| {
    let area = |top: f32| Rect::from_tiles(-4.0, top, RUNWAY.into(), 4.0 - top);
    let floor = Item::new(Class::Solid, Outline::Rect(area(0.0)));
    Stage::new(&Blueprint::new(area(-128.0), vec![floor]))
});

/// Her feet after each tick from the press to the landing, measured from the take-off.
#[derive(Clone, Debug)]
pub struct Trajectory(pub Vec<Point>);

impl Trajectory {
    /// `is_held` is asked for each tick, from 0.
    pub fn flown(tuning: &Tuning, is_held: impl Fn(usize) -> bool) -> Self {
        let start = State::starting_at(Point::ZERO, &GROUND, tuning);
        let ticks = fly(&start, tuning.run_speed, &GROUND, tuning, |state| is_held(state.tick as usize));
        Self(ticks.take(RUNWAY.into()).map(|(player, _)| player.feet).collect())
    }

    /// In grid units.
    pub fn apex(&self) -> i32 {
        self.0.iter().map(|feet| -feet.y).max().unwrap_or(0)
    }

    pub fn rising_ticks(&self) -> usize {
        let apex = self.apex();
        self.0.iter().take_while(|feet| -feet.y < apex).count() + 1
    }

    /// Length and height in tiles.
    pub fn size(&self) -> [f32; 2] {
        [self.0.last().map_or(0, |feet| feet.x), self.apex()].map(tiles)
    }
}

#[derive(Clone, Debug)]
pub struct Arcs {
    pub tap: Trajectory,
    pub full: Trajectory,
    /// With the air jump at the top, if there is one.
    pub double: Trajectory,
}

impl Arcs {
    pub fn of(tuning: &Tuning) -> Self {
        let full = Trajectory::flown(tuning, |_| true);
        let top = full.rising_ticks();
        let double = Trajectory::flown(tuning, |tick| tick != top);
        Self { tap: Trajectory::flown(tuning, |tick| tick == 0), full, double }
    }
}

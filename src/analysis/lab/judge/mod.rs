//! Watches play tick by tick, and gives each attempt its judgement.

mod heights;
mod nudges;
mod skating;
mod timing;

use super::Station;
use crate::sim::geometry::tiles;
use crate::sim::{Event, Input, Phase, Player, Stage, State, Tuning, step};
use crate::text::text;

/// No forecast looks further ahead than this.
const HORIZON: i32 = 8000;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub words: String,
    /// Its place on the station's axis. A remark has none, and is not counted.
    pub value: Option<i32>,
    pub is_hit: bool,
}

impl Judgement {
    fn hit(value: i32, words: String) -> Self {
        Self { words, value: Some(value), is_hit: true }
    }

    fn miss(value: i32, words: String) -> Self {
        Self { words, value: Some(value), is_hit: false }
    }

    fn remark(words: String) -> Self {
        Self { words, value: None, is_hit: false }
    }
}

/// One call of `step`.
pub struct Tick<'a> {
    pub before: &'a State,
    pub after: &'a State,
    pub events: &'a [Event],
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
}

impl Tick<'_> {
    fn has(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    fn has_ground_jump(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Jump { .. }))
    }

    fn begins_on_floor(&self) -> bool {
        self.before.player.phase == Phase::Ground
    }

    fn ends_on_floor(&self) -> bool {
        self.after.player.phase == Phase::Ground
    }

    fn presses_jump(&self) -> bool {
        self.after.controls.pressed.holds(Input::JUMP)
    }

    fn holds_jump(&self) -> bool {
        self.after.controls.held.holds(Input::JUMP)
    }

    /// The ticks, this one counted, that she would have taken to reach `phase` with no jump pressed.
    fn forecast(&self, phase: Phase, most: i32) -> Option<i32> {
        self.ticks_until(most, |player| player.phase == phase)
    }

    fn ticks_until(&self, most: i32, has_arrived: impl Fn(&Player) -> bool) -> Option<i32> {
        let (mut state, input) = (self.before.clone(), self.after.controls.held & !Input::JUMP);
        state.player.buffered = None;
        (1..=most).find(|_| {
            step(&mut state, self.stage, self.tuning, input);
            has_arrived(&state.player)
        })
    }
}

trait Observer {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement>;
}

pub struct Judge {
    station: Station,
    observer: Box<dyn Observer>,
}

impl Judge {
    pub fn new(station: Station) -> Self {
        let observer: Box<dyn Observer> = match station {
            Station::Height => Box::<heights::Hold>::default(),
            Station::Coyote => Box::<timing::Coyote>::default(),
            Station::Buffer => Box::<timing::Buffer>::default(),
            Station::KeyLock => Box::<timing::KeyLock>::default(),
            Station::Ledge => Box::<nudges::Ledge>::default(),
            Station::Corner => Box::new(nudges::Corner),
            Station::Spin => Box::<heights::Spin>::default(),
            Station::Combination => Box::<skating::Combination>::default(),
            Station::Ramp => Box::<skating::Ramp>::default(),
        };
        Self { station, observer }
    }

    /// A retry abandons the attempt.
    pub fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        if [tick.before, tick.after].iter().any(|state| state.player.phase == Phase::Dead) {
            *self = Self::new(self.station);
            return None;
        }
        self.observer.watch(tick)
    }
}

fn in_ticks(count: i32) -> String {
    text!("lab-ticks", count = count)
}

/// Never rounded to nothing, so that a miss is not "0.00 too far".
fn figure(length: i32) -> String {
    let tiles = tiles(length);
    if length > 0 && tiles < 0.005 { format!("{tiles:.3}") } else { format!("{tiles:.2}") }
}

fn in_tiles(length: i32) -> String {
    text!("lab-tiles", length = figure(length), rounded_up = tiles(length).ceil().max(1.0))
}

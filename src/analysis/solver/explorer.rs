//! Everywhere that she can get to, with no goal and no guide.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::likeness::{Likeness, Resolution};
use super::moves;
use super::reach::{NO_REACH, Reach, ReachMeter};
use crate::sim::{Event, Input, Phase, Stage, State, Tuning, step};

/// The longest that a move is held in the hope of changing something.
const LONGEST_MOVE: u8 = 64;

/// Gives each new state that play leads to from those added, deaths and finishes among them.
pub struct Explorer<'a> {
    stage: &'a Stage,
    tuning: &'a Tuning,
    resolution: Resolution,
    likeness: Likeness<'a>,
    reach_meter: ReachMeter<'a>,
    seen: FxHashSet<(Place, u32, Reach)>,
    records: FxHashMap<Place, Reach>,
    waiting: VecDeque<State>,
}

/// The solver's place, which tells only a few air jumps apart, and their number.
type Place = (u64, u8);

impl<'a> Explorer<'a> {
    pub fn new(stage: &'a Stage, tuning: &'a Tuning, resolution: Resolution) -> Self {
        Self {
            stage,
            tuning,
            resolution,
            likeness: Likeness::new(stage, tuning, Vec::new()),
            reach_meter: ReachMeter::new(tuning),
            seen: FxHashSet::default(),
            records: FxHashMap::default(),
            waiting: VecDeque::new(),
        }
    }

    pub fn add(&mut self, state: State) {
        if is_over(&state) {
            return self.waiting.push_front(state);
        }
        let place = (self.likeness.address(&state).place, state.player.air_jumps);
        let (records, mut held) = (self.records.entry(place).or_insert(NO_REACH), NO_REACH);
        let (cells, mut is_new) = (self.resolution.cells_per_tile, false);
        for (way, reach) in self.reach_meter.reach(&state.player).into_iter().enumerate() {
            // Reach is in sixteenths of a tile, and a record must be beaten by a quarter of a cell.
            if reach > records[way].saturating_add((4 / cells) as i16) {
                (records[way], is_new) = (reach, true);
            }
            // A closer look follows the best jump to its end, even where a lesser one has been.
            if cells > 1 && reach >= records[way].saturating_sub(1) {
                held[way] = records[way];
            }
        }
        is_new |= self.seen.insert((place, self.likeness.key(&state, self.resolution), held));
        // Walking comes first, since it goes far in few states.
        if is_new && state.player.phase == Phase::Ground {
            self.waiting.push_front(state);
        } else if is_new {
            self.waiting.push_back(state);
        }
    }

    /// Holds `input` until she lands or is no longer like `from`, whose key is `key`.
    fn hold(&self, from: &State, key: u32, input: Input) -> State {
        let mut state = from.clone();
        for ticks in 1..=LONGEST_MOVE {
            let events = step(&mut state, self.stage, self.tuning, input);
            let has_landed = events.iter().any(|event| matches!(event, Event::Land { .. }));
            if is_over(&state) || has_landed {
                break;
            }
            if ticks % self.resolution.ticks == 0 && self.likeness.key(&state, self.resolution) != key {
                break;
            }
        }
        state
    }
}

impl Iterator for Explorer<'_> {
    type Item = State;

    fn next(&mut self) -> Option<State> {
        let state = self.waiting.pop_front()?;
        if !is_over(&state) {
            let key = self.likeness.key(&state, self.resolution);
            for input in moves::choices(&state, self.stage) {
                self.add(self.hold(&state, key, input));
            }
        }
        Some(state)
    }
}

pub fn is_over(state: &State) -> bool {
    matches!(state.player.phase, Phase::Dead | Phase::Done)
}

//! The two halves of exploring: playing every move from a state, which threads can share, and telling which
//! of the results are new.

use rustc_hash::{FxHashMap, FxHashSet};

use super::likeness::{Likeness, Resolution};
use super::moves::{self, LONGEST_MOVE, Move};
use super::reach::{NO_REACH, Reach, ReachMeter};
use crate::sim::{Event, Input, Stage, State, Tuning, step};

pub struct Brancher<'a> {
    stage: &'a Stage,
    tuning: &'a Tuning,
    resolution: Resolution,
    likeness: Likeness<'a>,
    reach_meter: ReachMeter<'a>,
}

pub struct Branch {
    pub by: Move,
    pub state: State,
    /// Its last tick did not move her.
    pub is_still: bool,
}

/// All that a [`Sieve`] asks of a state.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    place: Place,
    key: u32,
    reach: Reach,
}

/// The solver's place, which tells only a few air jumps apart; their number; and the caller's own distinction.
type Place = (u64, u8, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Novelty {
    /// The first in its place, or it can go further from there than any before it.
    Record,
    Variant,
}

pub struct Sieve {
    cells_per_tile: i32,
    seen: FxHashSet<(Place, u32, Reach)>,
    records: FxHashMap<Place, Reach>,
}

impl<'a> Brancher<'a> {
    pub fn new(stage: &'a Stage, tuning: &'a Tuning, resolution: Resolution) -> Self {
        let likeness = Likeness::new(stage, tuning, Vec::new());
        Self { stage, tuning, resolution, likeness, reach_meter: ReachMeter::new(tuning) }
    }

    /// States that are `set_apart` are never like those that are not.
    pub fn fingerprint(&self, state: &State, set_apart: bool) -> Fingerprint {
        Fingerprint {
            place: (self.likeness.address(state).place, state.player.air_jumps, set_apart),
            key: self.likeness.key(state, self.resolution),
            reach: self.reach_meter.reach(&state.player),
        }
    }

    pub fn branches(&self, from: &State) -> impl Iterator<Item = Branch> {
        let key = self.likeness.key(from, self.resolution);
        moves::choices(from, self.stage).into_iter().map(move |input| self.hold(from, key, input))
    }

    /// Holds `input` until she lands or is no longer like `from`, whose key is `key`.
    fn hold(&self, from: &State, key: u32, input: Input) -> Branch {
        let (mut state, mut ticks) = (from.clone(), 0);
        loop {
            let feet = state.player.feet;
            let events = step(&mut state, self.stage, self.tuning, input);
            ticks += 1;
            if ticks == LONGEST_MOVE
                || state.is_over()
                || events.iter().any(|event| matches!(event, Event::Land { .. }))
                || ticks % self.resolution.ticks == 0 && self.likeness.key(&state, self.resolution) != key
            {
                return Branch { by: Move { input, ticks }, is_still: state.player.feet == feet, state };
            }
        }
    }
}

impl Sieve {
    pub fn new(resolution: Resolution) -> Self {
        let (seen, records) = Default::default();
        Self { cells_per_tile: resolution.cells_per_tile, seen, records }
    }

    /// None if one like it has been admitted.
    pub fn admit(&mut self, Fingerprint { place, key, reach }: Fingerprint) -> Option<Novelty> {
        let (cells, places) = (self.cells_per_tile, self.records.len());
        let (records, mut held) = (self.records.entry(place).or_insert(NO_REACH), NO_REACH);
        let mut is_record = false;
        for (way, reach) in reach.into_iter().enumerate() {
            // Reach is in sixteenths of a tile, and a record must be beaten by a quarter of a cell.
            if reach > records[way].saturating_add((4 / cells) as i16) {
                (records[way], is_record) = (reach, true);
            }
            // A closer look follows the best jump to its end, even where a lesser one has been.
            if cells > 1 && reach >= records[way].saturating_sub(1) {
                held[way] = records[way];
            }
        }
        let is_variant = self.seen.insert((place, key, held));
        if is_record || self.records.len() > places {
            Some(Novelty::Record)
        } else {
            is_variant.then_some(Novelty::Variant)
        }
    }
}

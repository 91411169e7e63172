//! The states waiting to be expanded, and which comes next.
//!
//! Each place has its own queue, in which states that are new at a coarser resolution come first.
//! Places take turns by their best state's promise, less a charge for each turn that they have had.
//! So a hard place is searched ever more finely, while one that only looks good is left in the end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::likeness::{Address, Keys, LEVELS};
use super::moves::Move;
use super::reach::Reach;
use super::tree::NodeId;

/// A state, kept as the move that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// The resolution at which it is to be expanded.
    pub level: u8,
    /// Its cost and the weighted estimate of what is left. Lower is better.
    pub promise: u32,
    pub cost: u32,
    pub parent: NodeId,
    pub by: Move,
    pub keys: Keys,
    /// It beat its place's record of reach, which makes it new at the coarsest resolution.
    pub is_record: bool,
}

/// How far the guide is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Firm,
    Wary,
    /// Coarse resolutions first, and the least visited place first.
    None,
}

impl Trust {
    pub const ALL: [Self; 3] = [Self::Firm, Self::Wary, Self::None];

    fn rank(self, place: &Place) -> Option<u64> {
        let best = place.queue.peek()?;
        let (promise, turns) = (u64::from(best.promise), u64::from(place.turns[self as usize]));
        Some(match self {
            Self::Firm => promise + 4 * turns,
            // A tile near a mover is many places, and must not hold her for that much longer.
            Self::Wary => promise + 50 * turns * u64::from(place.parts),
            Self::None => (u64::from(best.level) << 56) + (turns << 32) + promise,
        })
    }
}

#[derive(Default)]
struct Place {
    queue: BinaryHeap<Candidate>,
    /// The cost of the state that was expanded for each key.
    tried: FxHashMap<u32, u32>,
    record: Reach,
    /// See [`Address::parts`].
    parts: u8,
    /// Under each trust: the turns that it has had, and the rank at which it is listed.
    turns: [u32; 3],
    listed: [Option<u64>; 3],
}

pub struct Frontier {
    index: FxHashMap<u64, u32>,
    places: Vec<Place>,
    lists: [BinaryHeap<Reverse<(u64, u32)>>; 3],
    waiting: [usize; LEVELS],
    /// A key is tried again for a state that is cheaper by this much.
    second_chance: u32,
    /// Held by the places' queues and tables.
    place_bytes: usize,
}

impl Frontier {
    pub fn new(second_chance: u32) -> Self {
        let (index, places, lists) = Default::default();
        Self { index, places, lists, waiting: [0; LEVELS], second_chance, place_bytes: 0 }
    }

    pub fn push(&mut self, address: Address, reach: Reach, mut candidate: Candidate) {
        let id = *self.index.entry(address.place).or_insert_with(|| {
            self.places.push(Place { record: reach, parts: address.parts, ..Place::default() });
            (self.places.len() - 1) as u32
        });
        let record = &mut self.places[id as usize].record;
        if (0..3).any(|way| reach[way] > record[way]) {
            *record = [0, 1, 2].map(|way| reach[way].max(record[way]));
            candidate.is_record = true;
        }
        if self.enqueue(id, candidate) {
            Trust::ALL.into_iter().for_each(|trust| self.list(id, trust));
        }
    }

    /// Queues it at the coarsest resolution at which it is new, if any. True if it is now first.
    fn enqueue(&mut self, id: u32, candidate: Candidate) -> bool {
        let place = &mut self.places[id as usize];
        let mut levels = candidate.level..LEVELS as u8;
        let Some(level) = levels.find(|level| place.is_new(&candidate, *level, self.second_chance)) else {
            return false;
        };
        let candidate = Candidate { level, ..candidate };
        let (is_first, before) = (place.queue.peek().is_none_or(|best| candidate > *best), place.bytes());
        place.queue.push(candidate);
        self.place_bytes += place.bytes() - before;
        self.waiting[usize::from(level)] += 1;
        is_first
    }

    /// A listing that is too good is put right when it comes up, so only a better one is added.
    fn list(&mut self, id: u32, trust: Trust) {
        let (place, at) = (&mut self.places[id as usize], trust as usize);
        let Some(rank) = trust.rank(place) else { return };
        if place.listed[at].is_none_or(|listed| rank < listed) {
            place.listed[at] = Some(rank);
            self.lists[at].push(Reverse((rank, id)));
        }
    }

    pub fn pop(&mut self, trust: Trust) -> Option<Candidate> {
        let at = trust as usize;
        loop {
            let Reverse((rank, id)) = self.lists[at].pop()?;
            let place = &mut self.places[id as usize];
            if place.listed[at].take_if(|listed| *listed == rank).is_none() {
                continue;
            }
            let taken = if trust.rank(place).is_some_and(|now| now <= rank) { self.take(id) } else { None };
            self.places[id as usize].turns[at] += u32::from(taken.is_some());
            Trust::ALL.into_iter().for_each(|trust| self.list(id, trust));
            if taken.is_some() {
                return taken;
            }
        }
    }

    /// The place's first state, unless one like it was expanded while it waited. Either way it goes
    /// back in the queue for a finer resolution.
    fn take(&mut self, id: u32) -> Option<Candidate> {
        let place = &mut self.places[id as usize];
        let first = place.queue.pop()?;
        self.waiting[usize::from(first.level)] -= 1;
        let is_new = place.is_new(&first, first.level, self.second_chance);
        if is_new {
            let before = place.bytes();
            place.tried.insert(first.key(first.level), first.cost);
            self.place_bytes += place.bytes() - before;
        }
        self.enqueue(id, Candidate { level: first.level + 1, ..first });
        is_new.then_some(first)
    }

    /// How many resolutions, from the coarsest, have no state waiting.
    pub fn levels_exhausted(&self) -> usize {
        self.waiting.iter().take_while(|count| **count == 0).count()
    }

    pub fn bytes(&self) -> usize {
        let listings: usize = self.lists.iter().map(BinaryHeap::capacity).sum();
        self.place_bytes
            + self.places.capacity() * size_of::<Place>()
            + 16 * (listings + self.index.capacity())
    }
}

impl Place {
    fn is_new(&self, candidate: &Candidate, level: u8, second_chance: u32) -> bool {
        if candidate.is_record && level == 0 {
            return true;
        }
        self.tried
            .get(&candidate.key(level))
            .is_none_or(|cost| candidate.cost.saturating_add(second_chance) < *cost)
    }

    fn bytes(&self) -> usize {
        self.queue.capacity() * size_of::<Candidate>() + self.tried.capacity() * 11
    }
}

impl Candidate {
    fn key(&self, level: u8) -> u32 {
        self.keys[usize::from(level)].wrapping_add(level.into())
    }

    fn order(&self) -> Reverse<u64> {
        Reverse(u64::from(self.level) << 32 | u64::from(self.promise))
    }
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.order().cmp(&other.order())
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}

//! Which chunk is in which slot of the cache. The one that has gone unwanted longest gives way.

use macroquad::math::IVec2;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Slots {
    by_chunk: FxHashMap<IVec2, usize>,
    /// Each slot's chunk, and the frame on which it was last wanted.
    held: Vec<(IVec2, u64)>,
    capacity: usize,
    frame: u64,
}

impl Slots {
    /// Begins a frame that wants at most `wanted` chunks. As many again are kept for turning back.
    pub fn begin(&mut self, wanted: usize) {
        self.capacity = self.capacity.max(2 * wanted);
        self.frame += 1;
    }

    pub fn get(&self, chunk: IVec2) -> Option<usize> {
        self.by_chunk.get(&chunk).copied()
    }

    /// Keeps a chunk through this frame, and says whether it is there.
    pub fn keep(&mut self, chunk: IVec2) -> bool {
        self.get(chunk).map(|slot| self.held[slot].1 = self.frame).is_some()
    }

    /// Finds a slot for a chunk that has none.
    pub fn admit(&mut self, chunk: IVec2) -> usize {
        let oldest = || (0..self.held.len()).min_by_key(|slot| self.held[*slot].1);
        let slot = if let Some(slot) = (self.held.len() >= self.capacity).then(oldest).flatten() {
            self.by_chunk.remove(&std::mem::replace(&mut self.held[slot], (chunk, self.frame)).0);
            slot
        } else {
            self.held.push((chunk, self.frame));
            self.held.len() - 1
        };
        self.by_chunk.insert(chunk, slot);
        slot
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::ivec2;

    use super::*;

    #[test]
    fn a_long_journey_reuses_slots_and_never_one_that_is_wanted() {
        let mut slots = Slots::default();
        for left in (0..500).chain([3, 400, 0]) {
            let wanted: Vec<_> = (left..left + 6).map(|x| ivec2(x, 0)).collect();
            slots.begin(wanted.len());
            let missing: Vec<_> = wanted.iter().filter(|chunk| !slots.keep(**chunk)).collect();
            missing.into_iter().for_each(|chunk| assert!(slots.admit(*chunk) < 12));
            assert!(
                wanted.iter().all(|chunk| slots.get(*chunk).is_some_and(|at| slots.held[at].0 == *chunk))
            );
        }
        assert_eq!(slots.by_chunk.len(), 12);
    }
}

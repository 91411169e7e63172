//! Which save was played last.

use super::{SLOTS, Store};
use crate::platform::files;

impl Store {
    /// None while no game is begun. Among saves that do not say, it is the one that was written last.
    pub fn last_played(&self) -> Option<usize> {
        let begun = (0..SLOTS).filter(|slot| self.slots[*slot].current.is_some());
        begun.max_by_key(|slot| {
            let save = &self.slots[*slot];
            (save.recency, files::modified(save.path()), save.played_ticks)
        })
    }

    pub fn mark_played(&mut self, slot: usize) {
        let others = (0..SLOTS).filter(|other| *other != slot).map(|other| self.slots[other].recency);
        let recency = others.max().unwrap_or_default().saturating_add(1);
        if self.slots[slot].recency < recency {
            self.slots[slot].change(move |save| save.recency = recency);
        }
    }
}

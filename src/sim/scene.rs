//! The part of the state that belongs to the level rather than to the player.

use smallvec::SmallVec;

use super::signal::Signals;
use super::{Class, ObjectId, Stage};

/// An object that is out of its usual condition: a crumbled block, a taken key, a carried note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub object: ObjectId,
    /// The clock when it was marked.
    pub since: u32,
}

/// Holds only what has changed, so that its size does not depend on the level's.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Scene {
    /// Ticks since the last spawn. All that moves is a function of this, and of the signals.
    pub clock: u32,
    /// Whether the blue flip blocks are the solid ones.
    pub flipped: bool,
    /// In order of object.
    pub marks: SmallVec<[Mark; 8]>,
    /// The notes and keepsakes that are hers for good, in order of object.
    pub banked: SmallVec<[ObjectId; 4]>,
    /// The checkpoint at which she restarts.
    pub checkpoint: Option<ObjectId>,
    /// The checkpoint at which this life began.
    pub born_at: Option<ObjectId>,
    pub signals: Signals,
}

// The derived clone would copy the lists one element at a time, and the solver clones millions.
impl Clone for Scene {
    fn clone(&self) -> Self {
        Self {
            marks: SmallVec::from_slice(&self.marks),
            banked: SmallVec::from_slice(&self.banked),
            signals: self.signals.clone(),
            ..*self
        }
    }
}

impl Scene {
    /// Ticks since `object` was marked, if it is.
    pub fn marked_for(&self, object: ObjectId) -> Option<u32> {
        let at = self.marks.binary_search_by_key(&object, |mark| mark.object).ok()?;
        Some(self.clock - self.marks[at].since)
    }

    pub fn is_marked(&self, object: ObjectId) -> bool {
        self.marked_for(object).is_some()
    }

    pub fn has_banked(&self, note: ObjectId) -> bool {
        self.banked.binary_search(&note).is_ok()
    }

    pub fn notes_banked(&self, stage: &Stage) -> usize {
        self.banked.iter().filter(|id| stage.object(**id).class == Class::Note).count()
    }

    /// False if it was marked already.
    pub fn mark(&mut self, object: ObjectId) -> bool {
        let free = self.marks.binary_search_by_key(&object, |mark| mark.object).err();
        free.inspect(|at| self.marks.insert(*at, Mark { object, since: self.clock })).is_some()
    }

    /// The ticks for which it had been marked, if it was.
    pub fn unmark(&mut self, object: ObjectId) -> Option<u32> {
        let at = self.marks.binary_search_by_key(&object, |mark| mark.object).ok()?;
        Some(self.clock - self.marks.remove(at).since)
    }

    /// As [`Self::unmark`], and then marks it.
    pub fn mark_anew(&mut self, object: ObjectId) -> Option<u32> {
        let age = self.unmark(object);
        self.mark(object);
        age
    }

    /// Resets everything except the checkpoint, the signals that it keeps, and what is banked.
    pub(super) fn begin_life(&mut self, stage: &Stage) {
        self.clock = 0;
        self.flipped = false;
        self.marks.clear();
        self.born_at = self.checkpoint;
        self.begin_with(self.signals.kept, stage);
    }
}

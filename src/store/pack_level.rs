//! A level's place in a pack, and what a save has opened.

use std::sync::Arc;

use crate::level::{Chapter, Entry, Pack};
use crate::store::Progress;

#[derive(Clone, Debug)]
pub struct PackLevel {
    pub pack: Arc<Pack>,
    pub chapter: usize,
    pub level: usize,
}

impl PackLevel {
    pub fn all(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        let chapters = pack.chapters.iter().enumerate();
        chapters
            .flat_map(|(chapter, it)| (0..it.levels.len()).map(move |level| (chapter, level)))
            .map(|(chapter, level)| Self { pack: pack.clone(), chapter, level })
    }

    /// Where a save has got to.
    pub fn current(pack: &Arc<Pack>, save: &Progress) -> Self {
        let named = Self::all(pack).find(|place| save.current.as_ref() == Some(&place.entry().key));
        let unpassed = || {
            Self::all(pack).find(|place| !place.is_encore() && !save.level(&place.entry().key).is_passed())
        };
        named.or_else(unpassed).unwrap_or(Self { pack: pack.clone(), chapter: 0, level: 0 })
    }

    pub fn chapter(&self) -> &Chapter {
        &self.pack.chapters[self.chapter]
    }

    pub fn entry(&self) -> &Entry {
        &self.chapter().levels[self.level]
    }

    pub fn is_encore(&self) -> bool {
        self.entry().encore_notes.is_some()
    }

    fn order(&self) -> (usize, usize) {
        (self.chapter, self.level)
    }

    /// The way on, which passes the encores by.
    pub fn next(&self) -> Option<Self> {
        Self::all(&self.pack)
            .find(|place| !self.is_encore() && !place.is_encore() && place.order() > self.order())
    }

    pub fn ends_story(&self) -> bool {
        self.pack.is_campaign() && !self.is_encore() && self.next().is_none()
    }

    /// The campaign opens a level at a time. In other packs only the encores are shut.
    pub fn is_open(&self, save: &Progress) -> bool {
        let is_passed = |place: &Self| save.level(&place.entry().key).is_passed();
        let before = || {
            Self::all(&self.pack).filter(|place| !place.is_encore() && place.order() < self.order()).last()
        };
        match self.entry().encore_notes {
            _ if is_passed(self) => true,
            Some(needed) => self.notes_toward_encore(save) >= needed,
            None => !self.pack.is_campaign() || before().is_none_or(|before| is_passed(&before)),
        }
    }

    pub fn notes_toward_encore(&self, save: &Progress) -> usize {
        let ordinary = self.chapter().levels.iter().filter(|level| level.encore_notes.is_none());
        ordinary.map(|level| save.level(&level.key).notes.len()).sum()
    }
}

/// For each note of `levels`, whether the save has it.
pub fn gathered<'a>(levels: impl IntoIterator<Item = &'a Entry>, save: &Progress) -> Vec<bool> {
    let notes = |level: &'a Entry| {
        (0..level.card().map_or(0, |card| card.notes))
            .map(|note| save.level(&level.key).notes.contains(&note))
    };
    levels.into_iter().flat_map(notes).collect()
}

//! A level's place in a pack, and what a save has opened.

use std::sync::Arc;

use crate::level::script::Script;
use crate::level::{Chapter, Cutscene, Entry, Medal, Pack};
use crate::store::{LevelProgress, Progress, Stored};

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

    pub fn first_of(pack: &Arc<Pack>, chapter: usize) -> Self {
        Self { pack: pack.clone(), chapter, level: 0 }
    }

    /// Where a save has got to.
    pub fn current(pack: &Arc<Pack>, save: &Progress) -> Self {
        let named = Self::all(pack).find(|place| save.current.as_ref() == Some(&place.entry().key));
        // A game that was finished goes on with the levels that have been added since.
        let is_new = |next: &Self| !save.level(&next.entry().key).is_passed();
        let after_ending = named.as_ref().filter(|place| save.endings.contains(&place.entry().key));
        let named = after_ending.and_then(Self::next).filter(is_new).or(named);
        let unpassed = || {
            Self::all(pack).find(|place| !place.is_encore() && !save.level(&place.entry().key).is_passed())
        };
        named.or_else(unpassed).unwrap_or_else(|| Self::first_of(pack, 0))
    }

    /// The same, unless she has seen the story out and is in no level: then there is only a list to choose from.
    pub fn to_continue(pack: &Arc<Pack>, save: &Progress) -> Option<Self> {
        let place = Self::current(pack, save);
        let level = save.level(&place.entry().key);
        (place.next().is_some() || !level.is_passed() || level.checkpoint.is_some()).then_some(place)
    }

    pub fn chapter(&self) -> &Chapter {
        &self.pack.chapters[self.chapter]
    }

    /// In the player's language.
    pub fn chapter_title(&self) -> &str {
        self.pack.translations.of(&self.chapter().title)
    }

    /// In the player's language. A map that cannot be read has only its file's name.
    pub fn title(&self) -> &str {
        self.entry().card().map_or(&self.entry().name, |card| card.info.shown_title())
    }

    pub fn entry(&self) -> &Entry {
        &self.chapter().levels[self.level]
    }

    /// Even if its pack has been read again since.
    pub fn is(&self, other: &Self) -> bool {
        self.entry().file == other.entry().file && self.order() == other.order()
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

    pub fn has_opening(&self) -> bool {
        self.level == 0 && !self.chapter().opening.is_empty()
    }

    /// None for a scene that is told every time.
    pub fn scene_key(&self, script: &Script) -> Option<String> {
        Some(format!("{}#{}", self.entry().key, script.name.as_ref()?))
    }

    pub fn ends_story(&self) -> bool {
        !self.pack.ending.is_empty() && !self.is_encore() && self.next().is_none()
    }

    /// For a save that ended here. If chapters have been added since, the pack's ending would give them away.
    pub fn ending(&self) -> &[Cutscene] {
        let is_last = self.chapter + 1 == self.pack.chapters.len();
        if is_last || self.chapter().ending.is_empty() { &self.pack.ending } else { &self.chapter().ending }
    }

    /// Gold opens it. Where there is none to win, finishing does.
    pub fn has_opened_fastest(&self, save: &Progress) -> bool {
        let level = save.level(&self.entry().key);
        self.entry().card().is_ok_and(|card| match card.info.medals.gold {
            Some(_) => level.best_medal(card) >= Some(Medal::Gold),
            None => level.finished,
        })
    }

    /// Whether its chapter offers the ending: where she reached it, or at the end if that level is gone.
    pub fn offers_ending(&self, save: &Progress) -> bool {
        // All other packs share one save, in which an unknown ending may be another's.
        let is_gone = |key: &String| self.pack.is_campaign() && self.pack.levels().all(|it| it.key != *key);
        !self.pack.ending.is_empty() && save.endings.contains(&self.entry().key)
            || self.ends_story()
                && (save.level(&self.entry().key).is_passed() || save.endings.iter().any(is_gone))
    }

    /// Moves the save on from this level, once it is finished or skipped.
    pub fn pass(&self, save: &mut Stored<Progress>) {
        let (key, ends_story) = (self.entry().key.clone(), self.ends_story());
        let next = self.next().map_or(key.clone(), |next| next.entry().key.clone());
        save.change(move |save| {
            save.level_mut(&key).leave_at(None);
            save.current = Some(next.clone());
            save.opened.remove(&key);
            save.endings.extend(ends_story.then(|| key.clone()));
        });
        self.keep_open(save);
    }

    /// Writes down which levels of its chapter have opened, and whether the next has, so that no change to
    /// the pack shuts them.
    pub fn keep_open(&self, save: &mut Stored<Progress>) {
        let near = Self::all(&self.pack).filter(|place| place.chapter == self.chapter).chain(self.next());
        let could_shut = |place: &Self| self.pack.in_order || place.is_encore();
        let keys: Vec<String> = near
            .filter(|place| !save.levels.is_empty() && could_shut(place) && place.is_open(save))
            .map(|place| place.entry().key.clone())
            .filter(|key| !save.opened.contains(key) && !save.level(key).is_passed())
            .collect();
        if !keys.is_empty() {
            save.change(move |save| save.opened.extend(keys.iter().cloned()));
        }
    }

    /// A pack that is `in_order` opens a level at a time. In others only the encores are shut.
    pub fn is_open(&self, save: &Progress) -> bool {
        let is_passed = |place: &Self| save.level(&place.entry().key).is_passed();
        let before = || {
            Self::all(&self.pack).filter(|place| !place.is_encore() && place.order() < self.order()).last()
        };
        let key = &self.entry().key;
        match self.entry().encore_notes {
            _ if is_passed(self) || save.opened.contains(key) || save.current.as_ref() == Some(key) => true,
            Some(needed) => self.notes_toward_encore(save) >= needed,
            None => !self.pack.in_order || before().is_none_or(|before| is_passed(&before)),
        }
    }

    pub fn notes_toward_encore(&self, save: &Progress) -> usize {
        let ordinary = self.chapter().levels.iter().filter(|level| level.encore_notes.is_none());
        count_notes(ordinary, save)
    }
}

/// For each note of `levels`, whether the save has it.
pub fn gathered<'a>(levels: impl IntoIterator<Item = &'a Entry>, save: &Progress) -> Vec<bool> {
    let cards = levels.into_iter().filter_map(|level| Some((&level.key, level.card().ok()?)));
    cards.flat_map(|(key, card)| save.level(key).gathered(card)).collect()
}

/// How many of the notes of `levels` the save has. It reads only the maps in which some were collected.
pub fn count_notes<'a>(levels: impl IntoIterator<Item = &'a Entry>, save: &Progress) -> usize {
    let has_any = |level: &LevelProgress| !(level.notes.is_empty() && level.notes_from_left.is_empty());
    let searched = levels.into_iter().filter(|level| has_any(save.level(&level.key)));
    gathered(searched, save).into_iter().filter(|has| *has).count()
}

//! What moves and sounds behind a menu: her walk on the world map, and the medal and notes of the results.

use super::Game;
use crate::audio::{Cue, Effect};
use crate::menu::{Award, Screen};
use crate::store::PackLevel;
use crate::view::ui::Walker;

impl Game {
    pub(super) fn sound_results(&self) {
        let Some(Screen::Results(outcome)) = self.menu.screen() else { return };
        let age = self.menu.position().2;
        if age == Award::MEDAL_LANDS && outcome.medal().is_some() {
            self.feedback.audio.play(Effect::Checkpoint);
        }
        let mut notes = outcome.notes.iter().take(Award::MOST_NOTES).enumerate();
        if let Some((note, _)) = notes.find(|(note, is_had)| **is_had && Award::note_rings(*note) == age) {
            // Its takes climb the scale.
            self.feedback.audio.hear(Cue { effect: Effect::Combination, take: Some(note) });
        }
    }

    /// She goes to the cursor's level or, if that is shut, to the last before it that is open.
    pub(super) fn walk(&mut self) {
        let Some(place) = self.place_on_map() else { return self.walker = None };
        let region = place.pack.world_map.as_ref().and_then(|map| map.regions.get(place.chapter));
        let Some(region) = region else { return self.walker = None };
        let walker = self.walker.get_or_insert_with(|| Walker::at(region, place.chapter, place.level));
        walker.tick(region, place.chapter, place.level);
    }

    /// For a map that has opened since the last tick.
    pub(super) fn find_walker(&mut self) {
        if self.walker.is_none() {
            self.walk();
        }
    }

    fn place_on_map(&self) -> Option<PackLevel> {
        let (pack, chapter) = match self.menu.screen()? {
            Screen::Chapter(pack, chapter) => (pack, *chapter),
            Screen::ChapterEnd(place) => return Some(place.clone()),
            _ => return None,
        };
        let place = |level| PackLevel { pack: pack.clone(), chapter, level };
        let (count, cursor) = (pack.chapters[chapter].levels.len(), self.menu.position().0);
        // While the cursor is on a button, she stays.
        let wanted = self.walker.as_ref().filter(|_| cursor >= count).map_or(cursor, |walker| walker.level);
        let reached = count.min(wanted + 1);
        let open = (0..reached).map(place).rfind(|place| place.is_open(self.context().save(pack)));
        Some(open.unwrap_or(place(0)))
    }
}

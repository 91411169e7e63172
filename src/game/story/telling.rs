//! Which scenes are told between levels, and what follows them.

use super::{Occasion, ScenePress, Story};
use crate::game::wipe::Wipe;
use crate::game::{Game, Mode};
use crate::level::Cutscene;
use crate::level::script::{Deed, Role, Step};
use crate::menu::{Screen, Shelf, credits_of};
use crate::store::{PackLevel, Progress, count_notes, gathered};
use crate::timing::Category;

/// What the save knows the scenes for all the notes by: they belong to no one level.
fn key_of_all_notes(place: &PackLevel) -> String {
    format!("{}##all-notes", place.pack.chapters[0].levels[0].key)
}

fn has_all_notes(place: &PackLevel, save: &Progress) -> bool {
    let mut levels = place.pack.levels();
    // Level by level, so that most saves are told apart without reading every map.
    !place.pack.all_notes.is_empty()
        && levels.all(|level| gathered([level], save).into_iter().all(|has| has))
        && count_notes(place.pack.levels(), save) > 0
}

fn uses_keepsakes(scene: &Cutscene) -> bool {
    let script = scene.script();
    let takes_them = |step: &Step| matches!(step, Step::Do { deed: Deed::Take(Role::Keepsakes), .. });
    !script.conditions.is_empty() || script.directs(Role::Keepsakes) || script.steps.iter().any(takes_them)
}

impl Game {
    /// Whether she has every note and has seen the ending, but not yet what those earn.
    pub(in crate::game) fn has_earned_scene(&self, place: &PackLevel) -> bool {
        let save = self.context().save(&place.pack);
        !save.scenes.contains(&key_of_all_notes(place))
            && (place.pack.ending.is_empty() || PackLevel::all(&place.pack).any(|it| it.offers_ending(save)))
            && has_all_notes(place, save)
    }

    pub(in crate::game) fn tell(&mut self, place: PackLevel, occasion: Occasion) {
        self.end_mode();
        if place.pack.is_campaign() {
            self.store.mark_played(self.slot);
        }
        let save = self.store.save(&place.pack, self.slot);
        let key_of = |scene: &Cutscene| place.scene_key(scene.script());
        let (mut scenes, mut keys) = (Vec::new(), Vec::new());
        if occasion == Occasion::Opening {
            // The save begins here, even if the player leaves during the scene.
            let key = place.entry().key.clone();
            save.change(move |save| save.current = Some(key.clone()));
            let is_new = |scene: &&Cutscene| key_of(scene).is_none_or(|key| !save.scenes.contains(&key));
            scenes.extend(place.chapter().opening.iter().filter(is_new).cloned());
            keys.extend(scenes.iter().filter_map(key_of));
            if scenes.is_empty() {
                return self.start(place, Category::Any);
            }
        } else {
            scenes.extend(place.ending().iter().filter(|_| occasion == Occasion::Ending).cloned());
            if has_all_notes(&place, save) {
                scenes.extend(place.pack.all_notes.iter().cloned());
                keys.push(key_of_all_notes(&place));
            }
        }
        // Finding them loads each map that has one.
        let shelf =
            scenes.iter().any(uses_keepsakes).then(|| Shelf::of(&place.pack, place.chapter().theme, save));
        let keepsakes = shelf.into_iter().flat_map(|shelf| shelf.places).filter_map(|it| it.found).collect();
        let (story, mistakes) =
            Story::new(&scenes, gathered(place.pack.levels(), save), keepsakes, place.clone(), occasion);
        mistakes.into_iter().for_each(|mistake| self.feedback.show(mistake));
        self.mode = Mode::Story(Box::new(Story { keys, ..story }));
    }

    pub(in crate::game) fn follow_story(&mut self) {
        let Mode::Story(story) = std::mem::take(&mut self.mode) else { return };
        let (place, keys) = (story.place.clone(), story.keys.clone());
        self.store.save(&place.pack, self.slot).change(move |save| save.scenes.extend(keys.iter().cloned()));
        self.wipe = Wipe::shut();
        match story.occasion {
            Occasion::Opening => self.start(place, Category::Any),
            Occasion::AllNotes => self.show_pack(&place),
            Occasion::Ending => {
                self.show_pack(&place);
                credits_of(&place.pack).into_iter().rev().for_each(|screen| self.menu.open(screen));
                self.menu.open(Screen::Totals(place.pack));
                self.mode = Mode::Credits(story.into_last_scene());
            }
        }
    }

    /// A scene is playing, with no menu over it.
    pub(in crate::game) fn is_telling(&self) -> bool {
        match &self.mode {
            Mode::Story(_) => true,
            Mode::Level(session) => session.is_talking() && self.menu.screen().is_none(),
            _ => false,
        }
    }

    pub(in crate::game) fn press_in_scene(&mut self, press: ScenePress) {
        match &mut self.mode {
            Mode::Story(story) => story.press(press),
            Mode::Level(session) => session.press_in_talk(press),
            _ => {}
        }
    }
}

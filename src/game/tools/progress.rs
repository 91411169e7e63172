//! Writes what happens in a level to the save, as it happens.

use std::sync::Arc;

use crate::game::feedback::Feedback;
use crate::level::script::Script;
use crate::level::{Card, Course, SignalNames};
use crate::menu::{Outcome, costume_name};
use crate::replay::{Attempt, fastest_route};
use crate::sim::{Class, Event, ObjectId, Stage, Tuning};
use crate::store::{Costume, Edition, PackLevel, Progress, Settings, Store, Stored};
use crate::text::text;
use crate::timing::{Category, claim_progress, update_level};

pub struct ProgressWriter {
    pub place: PackLevel,
    /// What each attempt begins in.
    pub category: Category,
    /// The ticks of the level's fastest known route.
    pub fastest: Option<u32>,
    slot: usize,
    /// Of the map as it is being played, which may have been edited since the menus read it.
    card: Card,
    /// The notes and keepsakes that the save had when the attempt began.
    pub owned: Vec<ObjectId>,
    /// Ticks played since the last write.
    unsaved_ticks: u64,
}

/// With the player's assists.
pub fn tuning_in(category: Category, course: &Course, settings: &Settings) -> Tuning {
    settings.tuning(&category.tuning(&course.stage.standard))
}

impl ProgressWriter {
    /// With an attempt from the checkpoint at which this level was left, if it was.
    pub fn open(
        place: PackLevel,
        category: Category,
        slot: usize,
        course: Arc<Course>,
        store: &mut Store,
    ) -> (Self, Attempt) {
        let mut attempt = Attempt::new(course.clone(), tuning_in(category, &course, &store.settings));
        claim_progress(&place.pack, store);
        store.warn_of(&place.pack);
        let (card, spawn) = (Card::of(&course.level), course.stage.spawn.in_tiles());
        let level = store.save(&place.pack, slot).level(&place.entry().key);
        if let Some(point) = level.resume_point(&card, spawn) {
            attempt.resume_at(point, level.signals.senders(&course));
        }
        let mut writer =
            Self { owned: Vec::new(), place, category, fastest: None, slot, card, unsaved_ticks: 0 };
        writer.write(store, |save, key| {
            // Its entry shows that she has been here, so that a chapter's scene is not told again.
            save.level_mut(key);
            save.current = Some(key.into());
        });
        (writer, attempt)
    }

    /// Takes up the level as it is opened, and each edit to it.
    pub fn follow_course(&mut self, course: &Arc<Course>, store: &mut Store) {
        self.card = Card::of(&course.level);
        self.fastest = fastest_route(course).map(|route| route.inputs.len() as u32);
        update_level(&self.place, course, self.slot, store);
        self.read_owned(&course.stage, store);
    }

    fn read_owned(&mut self, stage: &Stage, store: &mut Store) {
        let level = self.save(store).level(&self.place.entry().key);
        // A run for all notes has to take each of them again.
        let notes = stage.objects_of(Class::Note).zip(level.gathered(&self.card));
        let notes = notes.filter(|_| self.category != Category::AllNotes);
        let keepsakes = stage.objects_of(Class::Keepsake).zip(level.found(&self.card));
        self.owned = notes.chain(keepsakes).filter_map(|((id, _), has)| has.then_some(id)).collect();
    }

    fn save<'a>(&self, store: &'a mut Store) -> &'a mut Stored<Progress> {
        store.save(&self.place.pack, self.slot)
    }

    /// `change` is given the save and this level's key.
    fn write(&mut self, store: &mut Store, change: impl Fn(&mut Progress, &str) + Send + 'static) {
        let (key, ticks) = (self.place.entry().key.clone(), std::mem::take(&mut self.unsaved_ticks));
        self.save(store).change(move |save| {
            save.played_ticks += ticks;
            change(save, &key);
        });
    }

    pub fn tick(&mut self, events: &[Event], attempt: &Attempt, store: &mut Store, feedback: &mut Feedback) {
        // Ticks go on under the results, and are no play.
        if attempt.is_practice() || attempt.state.is_finished() && events.is_empty() {
            return;
        }
        self.unsaved_ticks += 1;
        if events.iter().any(|event| matches!(event, Event::NoteBanked(_))) {
            let notes = attempt.notes().into_iter().zip(&self.card.notes);
            let banked: Vec<_> = notes.filter_map(|(has, note)| has.then_some(*note)).collect();
            let before = self.open_encores(store);
            self.write(store, move |save, key| save.level_mut(key).notes.extend(&banked));
            if self.open_encores(store) > before {
                self.place.keep_open(self.save(store));
                feedback.show(text!("encore-opened"));
            }
        }
        for event in events {
            match event {
                Event::Death => self.write(store, |save, key| save.level_mut(key).count_death()),
                Event::Checkpoint(id) | Event::Keep(id) => {
                    let point = attempt.course.stage.restart_point(Some(*id)).in_tiles();
                    let checkpoint = self.card.checkpoints.iter().copied().find(|(_, it)| *it == point);
                    let signals = SignalNames::of(attempt.state.scene.signals.kept, &attempt.course);
                    self.write(store, move |save, key| {
                        let level = save.level_mut(key);
                        level.leave_at(checkpoint);
                        level.signals = signals.clone();
                    });
                }
                Event::Keepsake(id) => {
                    let mut keepsakes =
                        attempt.course.stage.objects_of(Class::Keepsake).zip(&self.card.keepsakes);
                    let found = keepsakes.find(|((it, _), _)| it == id).map(|(_, found)| found.clone());
                    self.write(store, move |save, key| save.level_mut(key).keepsakes.extend(found.clone()));
                }
                _ => {}
            }
        }
    }

    pub fn has_told(&self, script: &Script, store: &mut Store) -> bool {
        self.place.scene_key(script).is_some_and(|key| self.save(store).scenes.contains(&key))
    }

    pub fn keep_told(&mut self, script: &Script, store: &mut Store) {
        let key = self.place.scene_key(script);
        self.write(store, move |save, _| save.scenes.extend(key.clone()));
    }

    fn open_encores(&self, store: &mut Store) -> usize {
        let save = self.save(store);
        let chapter = PackLevel::all(&self.place.pack).filter(|place| place.chapter == self.place.chapter);
        chapter.filter(|place| place.is_encore() && place.is_open(save)).count()
    }

    /// Gives the next attempt. The checkpoint is forgotten, unless the one that is given up was practice.
    pub fn restart(&mut self, given_up: &Attempt, store: &mut Store) -> Attempt {
        self.read_owned(&given_up.course.stage, store);
        if !given_up.is_practice() {
            self.write(store, |save, key| save.level_mut(key).leave_at(None));
        }
        Attempt::new(given_up.course.clone(), tuning_in(self.category, &given_up.course, &store.settings))
    }

    /// Fills in the outcome's bests from before it.
    pub fn finish(
        &mut self,
        outcome: &mut Outcome,
        attempt: &Attempt,
        store: &mut Store,
        feedback: &mut Feedback,
    ) {
        if outcome.is_practice {
            return;
        }
        // The save's times and medals are for the level as it was made.
        let ticks = outcome.ticks.filter(|_| attempt.tuning.skates == attempt.course.stage.standard.skates);
        let (assisted, today) = (outcome.assisted, Edition::today(attempt.course.stage.hash));
        let before = self.save(store).level(&self.place.entry().key);
        (outcome.best, outcome.earlier_best) =
            (before.best(today, assisted), before.earlier_best(today, assisted));
        let medal = ticks.filter(|_| !assisted).and_then(|ticks| outcome.info.medals.earned_by(ticks));
        let is_deathless = outcome.ticks.is_some() && !assisted && outcome.deaths == 0;
        let had = self.costumes(store);
        self.pass(store, move |save, key| {
            let level = save.level_mut(key);
            level.deathless |= is_deathless;
            (level.finished, level.medal) = (true, level.medal.max(medal));
            if let Some(ticks) = ticks {
                level.add_time(ticks, assisted, today);
            }
        });
        if let Some(new) = self.costumes(store).into_iter().rfind(|costume| !had.contains(costume)) {
            feedback.show(text!("wardrobe-earned", costume = costume_name(new)));
        }
    }

    fn costumes(&self, store: &mut Store) -> Vec<Costume> {
        let (pack, save) = (&self.place.pack, self.save(store));
        Costume::ALL.into_iter().filter(|it| pack.is_campaign() && it.is_earned(pack, save)).collect()
    }

    pub fn skip(&mut self, store: &mut Store) {
        self.pass(store, |save, key| save.level_mut(key).skipped = true);
    }

    fn pass(&mut self, store: &mut Store, mark: impl Fn(&mut Progress, &str) + Send + 'static) {
        self.write(store, mark);
        self.place.pass(self.save(store));
    }

    /// Writes the time played.
    pub fn close(&mut self, store: &mut Store) {
        self.write(store, |_, _| {});
    }
}

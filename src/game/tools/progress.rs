//! Writes what happens in a level to the save, as it happens.

use crate::game::feedback::Feedback;
use crate::level::Pack;
use crate::menu::Outcome;
use crate::replay::Attempt;
use crate::sim::Event;
use crate::store::{PackLevel, Progress, Store, Stored};
use crate::text::text;

pub fn save_of<'a>(pack: &Pack, slot: usize, store: &'a mut Store) -> &'a mut Stored<Progress> {
    if pack.is_campaign() { &mut store.slots[slot] } else { &mut store.custom }
}

pub struct ProgressWriter {
    pub place: PackLevel,
    slot: usize,
    /// The notes that the save had when the attempt began, by their place from the left.
    pub owned_notes: Vec<usize>,
    /// Ticks played since the last write.
    unsaved_ticks: u64,
}

impl ProgressWriter {
    /// Moves `attempt` to the checkpoint at which this level was left, if it was.
    pub fn open(place: PackLevel, slot: usize, attempt: &mut Attempt, store: &mut Store) -> Self {
        let level = save_of(&place.pack, slot, store).level(&place.entry().key);
        if let Some(checkpoint) = level.checkpoint {
            attempt.resume_at(checkpoint);
        }
        let mut writer =
            Self { owned_notes: level.notes.iter().copied().collect(), place, slot, unsaved_ticks: 0 };
        writer.write(store, |save, key| {
            // Its entry shows that she has been here, so that a chapter's scene is not told again.
            save.level_mut(key);
            save.current = Some(key.into());
        });
        writer
    }

    fn save<'a>(&self, store: &'a mut Store) -> &'a mut Stored<Progress> {
        save_of(&self.place.pack, self.slot, store)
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
            let banked: Vec<usize> =
                attempt.notes().into_iter().zip(0..).filter_map(|(has, note)| has.then_some(note)).collect();
            let before = self.open_encores(store);
            self.write(store, move |save, key| save.level_mut(key).notes.extend(&banked));
            if self.open_encores(store) > before {
                feedback.show(text!("encore-opened"));
            }
        }
        for event in events {
            match event {
                Event::Death => self.write(store, |save, key| {
                    let level = save.level_mut(key);
                    level.deaths = level.deaths.saturating_add(1);
                }),
                Event::Checkpoint(id) => {
                    let checkpoint = attempt.course.stage.restart_point(Some(*id)).in_tiles();
                    self.write(store, move |save, key| save.level_mut(key).checkpoint = Some(checkpoint));
                }
                _ => {}
            }
        }
    }

    fn open_encores(&self, store: &mut Store) -> usize {
        let save = self.save(store);
        PackLevel::all(&self.place.pack).filter(|place| place.is_encore() && place.is_open(save)).count()
    }

    /// Forgets the checkpoint, unless the attempt that is given up was practice.
    pub fn restart(&mut self, given_up: &Attempt, store: &mut Store) {
        self.owned_notes = self.save(store).level(&self.place.entry().key).notes.iter().copied().collect();
        if !given_up.is_practice() {
            self.write(store, |save, key| save.level_mut(key).checkpoint = None);
        }
    }

    /// Fills in the outcome's earlier best.
    pub fn finish(&mut self, outcome: &mut Outcome, attempt: &Attempt, store: &mut Store) {
        if outcome.is_practice {
            return;
        }
        let (ticks, assisted, hash) = (outcome.ticks, outcome.assisted, attempt.course.stage.hash);
        outcome.best = self.save(store).level(&self.place.entry().key).best_on(hash, assisted);
        self.pass(store, move |save, key| {
            let level = save.level_mut(key);
            level.finished = true;
            if let Some(ticks) = ticks {
                level.add_time(ticks, assisted, hash);
            }
        });
    }

    pub fn skip(&mut self, store: &mut Store) {
        self.pass(store, |save, key| save.level_mut(key).skipped = true);
    }

    fn pass(&mut self, store: &mut Store, mark: impl Fn(&mut Progress, &str) + Send + 'static) {
        let next = self.place.next().unwrap_or(self.place.clone()).entry().key.clone();
        self.write(store, move |save, key| {
            mark(save, key);
            save.level_mut(key).checkpoint = None;
            save.current = Some(next.clone());
        });
    }

    /// Writes the time played.
    pub fn close(&mut self, store: &mut Store) {
        self.write(store, |_, _| {});
    }
}

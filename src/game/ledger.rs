//! Writes what happens in a level to the save, as it happens.

use super::desk::Desk;
use crate::menu::Outcome;
use crate::replay::Attempt;
use crate::sim::Event;
use crate::store::{PackLevel, Progress};

pub struct Ledger {
    pub spot: PackLevel,
    /// Ticks played since the last write.
    unsaved_ticks: u64,
}

impl Ledger {
    /// Moves `attempt` to the checkpoint at which this level was left, if it was.
    pub fn open(spot: PackLevel, attempt: &mut Attempt, desk: &mut Desk) -> Self {
        if let Some(checkpoint) = desk.save(&spot.pack).level(&spot.entry().key).checkpoint {
            attempt.resume_at(checkpoint);
        }
        let mut ledger = Self { spot, unsaved_ticks: 0 };
        ledger.write(desk, |save, key| {
            // Its entry shows that she has been here, so that a chapter's scene is not told again.
            save.level_mut(key);
            save.current = Some(key.into());
        });
        ledger
    }

    /// `change` is given the save and this level's key.
    pub fn write(&mut self, desk: &mut Desk, change: impl Fn(&mut Progress, &str) + Send + 'static) {
        let (key, ticks) = (self.spot.entry().key.clone(), std::mem::take(&mut self.unsaved_ticks));
        desk.save(&self.spot.pack).change(move |save| {
            save.played_ticks += ticks;
            change(save, &key);
        });
    }

    pub fn follow(&mut self, attempt: &Attempt, events: &[Event], desk: &mut Desk) {
        // Ticks go on under the results, and are no play.
        if attempt.is_practice() || attempt.state.is_finished() && events.is_empty() {
            return;
        }
        self.unsaved_ticks += 1;
        if events.iter().any(|event| matches!(event, Event::NoteBanked(_))) {
            let banked: Vec<usize> =
                attempt.notes().into_iter().zip(0..).filter_map(|(has, note)| has.then_some(note)).collect();
            let before = self.open_encores(desk);
            self.write(desk, move |save, key| save.level_mut(key).notes.extend(&banked));
            if self.open_encores(desk) > before {
                desk.show("This chapter's encore is open.");
            }
        }
        for event in events {
            match event {
                Event::Death => self.write(desk, |save, key| {
                    let level = save.level_mut(key);
                    level.deaths = level.deaths.saturating_add(1);
                }),

                Event::Checkpoint(id) => {
                    let checkpoint = attempt.course.stage.restart_point(Some(*id)).in_tiles();
                    self.write(desk, move |save, key| save.level_mut(key).checkpoint = Some(checkpoint));
                }
                _ => {}
            }
        }
    }

    fn open_encores(&self, desk: &mut Desk) -> usize {
        let save = desk.save(&self.spot.pack);
        PackLevel::all(&self.spot.pack).filter(|spot| spot.is_encore() && spot.is_open(save)).count()
    }

    /// The notes that the save has, by their place from the left.
    pub fn notes(&self, desk: &mut Desk) -> Vec<usize> {
        desk.save(&self.spot.pack).level(&self.spot.entry().key).notes.iter().copied().collect()
    }

    pub fn forget_checkpoint(&mut self, desk: &mut Desk) {
        self.write(desk, |save, key| save.level_mut(key).checkpoint = None);
    }

    /// Fills in the outcome's earlier best.
    pub fn finish(&mut self, outcome: &mut Outcome, hash: u64, desk: &mut Desk) {
        if outcome.is_practice {
            return;
        }
        let Outcome { ticks, assisted, .. } = *outcome;
        let before = desk.save(&self.spot.pack).level(&self.spot.entry().key);
        outcome.best = before.best_on(hash, assisted);
        self.pass(desk, move |save, key| {
            let level = save.level_mut(key);
            level.finished = true;
            if let Some(ticks) = ticks {
                level.add_time(ticks, assisted, hash);
            }
        });
    }

    pub fn skip(&mut self, desk: &mut Desk) {
        self.pass(desk, |save, key| save.level_mut(key).skipped = true);
    }

    fn pass(&mut self, desk: &mut Desk, mark: impl Fn(&mut Progress, &str) + Send + 'static) {
        let next = self.spot.next().unwrap_or(self.spot.clone()).entry().key.clone();
        self.write(desk, move |save, key| {
            mark(save, key);
            save.level_mut(key).checkpoint = None;
            save.current = Some(next.clone());
        });
    }
}

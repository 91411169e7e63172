//! Beginning an attempt, what the menus ask of one, and closing the last.

use std::sync::Arc;

use super::{Purpose, Session};
use crate::analysis::lab::LabState;
use crate::game::feedback::Feedback;
use crate::game::tools::{Help, Overlays, Practice};
use crate::replay::{Attempt, ReplayError};
use crate::store::Store;
use crate::timing::{Category, Timing, carry_records};

impl Session {
    /// Tells the tools of a new attempt: the first, a restart, or one carried over to an edited map.
    pub fn begin(&mut self, store: &mut Store, timing: &mut Timing, feedback: &mut Feedback) {
        self.follow_course(store);
        // First, since it may move her, and the run is then not timed.
        if let Purpose::Design(designer) = &mut self.purpose {
            designer.begin(&mut self.attempt, feedback);
        }
        let is_live = !self.is_replay();
        self.timer.begin(&mut self.attempt, self.purpose.progress(), is_live, timing, store, feedback);
        self.talks.interrupt();
        self.ghosts.begin(&self.attempt);
        self.reload.begin(&self.attempt.course, feedback);
        (self.guide, self.stuck) = Default::default();
        match &mut self.purpose {
            Purpose::Replay(viewer) => viewer.follow_file(feedback),
            Purpose::Lab(lab) => lab.begin(&mut self.attempt),
            Purpose::Pack(_) | Purpose::Design(_) | Purpose::TakeOver(_) | Purpose::Race => {}
        }
        if let Some(practice) = &self.practice {
            practice.begin(&mut self.attempt);
        }
        self.view.catch_up(&self.attempt);
    }

    pub(super) fn follow_course(&mut self, store: &mut Store) {
        let course = &self.attempt.course;
        if self.known_course.as_ptr() == Arc::as_ptr(course) {
            return;
        }
        match &mut self.purpose {
            Purpose::Pack(progress) => progress.follow_course(course, store),
            // An edit in mid-run is not timed, and the next may come before any run is.
            Purpose::Design(_) if self.attempt.state.tick == 0 => carry_records(course, store),
            Purpose::Race => carry_records(course, store),
            Purpose::Design(_) | Purpose::Replay(_) | Purpose::TakeOver(_) | Purpose::Lab(_) => return,
        }
        self.known_course = Arc::downgrade(course);
    }

    pub(super) fn start_afresh(&mut self, attempt: Attempt) {
        self.view.begin(&attempt);
        (self.attempt, self.outcome) = (attempt, None);
        self.buttons.lock();
    }

    pub fn restart(&mut self, store: &mut Store, timing: &mut Timing, feedback: &mut Feedback) {
        self.timer.give_up(&self.attempt, timing, &store.records, feedback);
        let attempt = match &mut self.purpose {
            Purpose::Pack(progress) => progress.restart(&self.attempt, store),
            Purpose::Replay(viewer) => viewer.start_of(0),
            Purpose::TakeOver(take_over) => {
                self.is_waiting = true;
                take_over.again(&self.attempt)
            }
            Purpose::Design(_) | Purpose::Lab(_) | Purpose::Race => {
                self.attempt.again_on(&self.attempt.course)
            }
        };
        self.start_afresh(attempt);
        self.begin(store, timing, feedback);
    }

    /// From the next restart on.
    pub fn choose_category(&mut self, category: Category) {
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.category = category;
        }
    }

    /// For the rest of the session.
    pub fn practise(&mut self) {
        self.practice.insert(Practice::throughout()).begin(&mut self.attempt);
        (self.overlays, self.help) = (Some(Overlays::with_readout()), Some(Help::practising()));
    }

    pub fn show_way(&mut self) {
        self.attempt.assists.insert("guide");
        self.guide.ask(&self.attempt);
    }

    pub fn skip(&mut self, store: &mut Store) {
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.skip(store);
        }
    }

    /// Takes up a change of the Lab's station or tuning.
    pub fn follow_lab(&mut self, lab_state: &LabState) {
        if let Purpose::Lab(lab) = &mut self.purpose
            && let Some(attempt) = lab.catch_up(&self.attempt, lab_state)
        {
            self.start_afresh(attempt);
        }
    }

    pub fn close(mut self, store: &mut Store) -> Result<(), ReplayError> {
        if let Purpose::Pack(progress) = &mut self.purpose {
            progress.close(store);
        }
        self.recording.map_or(Ok(()), |recording| recording.close(&self.attempt))
    }
}

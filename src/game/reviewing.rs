//! Opens the input windows over the results or a replay, and closes them.

use super::review::Review;
use super::session::Purpose;
use super::{Game, Mode};
use crate::menu::{Cue, Nav, Screen};

impl Game {
    pub(super) fn offers_review(&self) -> bool {
        let is_offered = match self.menu.screen() {
            Some(screen) => matches!(screen, Screen::Results(_) | Screen::Watched(..)),
            None => self.mode.session().is_some_and(|session| session.is_replay()),
        };
        is_offered && !self.wipe.is_closing()
    }

    pub(super) fn begin_review(&mut self) {
        self.mode = match std::mem::take(&mut self.mode) {
            Mode::Level(mut session) => {
                if let Purpose::Replay(viewer) = &mut session.purpose {
                    viewer.lingers = true;
                }
                let last = session.last_review.take();
                let review = Review::open(&session.attempt, session.script(), last);
                Mode::Review(session, review)
            }
            other => other,
        };
        self.controls.stop_repeating();
    }

    pub(super) fn navigate_review(&mut self, nav: Nav) -> Option<Cue> {
        let cue;
        (self.mode, cue) = match std::mem::take(&mut self.mode) {
            Mode::Review(mut session, review) if nav == Nav::Back => {
                session.last_review = Some(review);
                (Mode::Level(session), Some(Cue::Back))
            }
            Mode::Review(session, mut review) => {
                let cue = review.step(nav).then_some(Cue::Move);
                (Mode::Review(session, review), cue)
            }
            other => (other, None),
        };
        cue
    }
}

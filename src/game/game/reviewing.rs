//! Opens the input windows over the results or a replay, and gives them the controls.

use super::Game;
use crate::audio::Effect;
use crate::game::review::Review;
use crate::game::session::Session;
use crate::menu::{Nav, Screen};
use crate::store::Action;

impl Game {
    /// Only while it is on the screen.
    pub fn open_review(&mut self) -> Option<&mut Review> {
        self.review.as_mut().filter(|review| review.is_open)
    }

    pub(super) fn begin_review(&mut self) {
        let Some(Session { play, .. }) = &mut self.session else { return };
        play.lingers |= play.script.is_some();
        self.review = Some(Review::open(play, self.review.take()));
        self.desk.controls.stop_repeating();
    }

    /// True if the press opened the review, or was made in it.
    pub(super) fn press_in_review(&mut self, action: Option<Action>, nav: Option<Nav>) -> bool {
        let is_its_key = action == Some(Action::Windows) && nav.is_none();
        if self.open_review().is_some() {
            if let Some(nav) = nav.or(is_its_key.then_some(Nav::Back)) {
                self.navigate(nav);
            }
            return true;
        }
        let is_offered = match self.menu.screen() {
            Some(screen) => matches!(screen, Screen::Results(_)),
            None => self.session.as_ref().is_some_and(Session::is_replay),
        };
        let opens = is_its_key && is_offered && self.after_wipe.is_none();
        if opens {
            self.begin_review();
            self.desk.audio.play(Effect::MenuConfirm);
        }
        opens
    }

    /// True if the review is open, and so has taken it.
    pub(super) fn navigate_review(&mut self, nav: Nav) -> bool {
        let Some(review) = self.open_review() else { return false };
        if nav == Nav::Back {
            review.is_open = false;
            self.desk.audio.play(Effect::MenuBack);
        } else if review.step(nav) {
            self.desk.audio.play(Effect::MenuMove);
        }
        true
    }
}

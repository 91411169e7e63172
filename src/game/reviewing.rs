//! Opens the input windows or the coach over the results or a replay, and closes them.

use super::review::Review;
use super::session::Purpose;
use super::{Game, Mode};
use crate::audio::Effect;
use crate::menu::{Command, MenuSound, Nav, Screen, Topic};
use crate::platform::{Control, Device};
use crate::store::{Action, PackLevel};

impl Game {
    /// False if `control` does not open a topic here, nor close one.
    pub(super) fn press_for_review(&mut self, control: Control) -> bool {
        let is_at_rest = matches!(self.menu.screen(), Some(Screen::Results(_) | Screen::Watched(..)));
        let topic = match self.store.settings.bindings.action(control) {
            Some(Action::Windows) => Topic::Windows,
            Some(Action::Coach) => Topic::Coach,
            // A pad has no button to spare, and this one has nothing to freeze.
            Some(Action::Freeze) if is_at_rest && control.device() == Device::Gamepad => Topic::Coach,
            _ => return false,
        };
        let is_offered = match &self.mode {
            Mode::Review(_, review) if review.topic == topic => {
                self.navigate(Nav::Back);
                return true;
            }
            Mode::Review(..) => true,
            Mode::Level(session) => is_at_rest || self.menu.screen().is_none() && session.is_replay(),
            Mode::Menus | Mode::Story(_) | Mode::Credits(_) => false,
        } && !self.wipe.is_closing();
        if is_offered {
            self.begin_review(topic);
            self.feedback.audio.play(Effect::MenuConfirm);
        }
        is_offered
    }

    pub(super) fn begin_review(&mut self, topic: Topic) {
        self.end_review();
        self.mode = match std::mem::take(&mut self.mode) {
            Mode::Level(mut session) => {
                if let Purpose::Replay(viewer) = &mut session.purpose {
                    viewer.lingers = true;
                }
                let last = session.last_review.take();
                let is_open = |place: &PackLevel| place.has_opened_fastest(self.context().save(&place.pack));
                let review =
                    Review::open(topic, &session, session.playing().place.is_some_and(is_open), last);
                Mode::Review(session, review)
            }
            other => other,
        };
        self.controls.stop_repeating();
    }

    fn end_review(&mut self) {
        self.mode = match std::mem::take(&mut self.mode) {
            Mode::Review(mut session, mut review) => {
                review.close();
                session.last_review = Some(review);
                Mode::Level(session)
            }
            other => other,
        };
    }

    pub(super) fn navigate_review(&mut self, nav: Nav) -> (Option<MenuSound>, Option<Command>) {
        let Mode::Review(session, review) = &mut self.mode else { return (None, None) };
        let races = nav == Nav::Confirm && review.topic == Topic::Coach && !session.is_replay();
        if let Some(ghost) = review.coach.as_ref().filter(|_| races).and_then(|coach| coach.ghost()) {
            session.ghosts.add(ghost, &session.attempt.course);
            self.end_review();
            (Some(MenuSound::Confirm), Some(Command::Restart))
        } else if nav == Nav::Back {
            self.end_review();
            (Some(MenuSound::Back), None)
        } else {
            (review.step(nav).then_some(MenuSound::Move), None)
        }
    }
}

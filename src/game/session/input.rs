//! Presses and the pointer, which the tools are offered before she is.

use super::{Purpose, Session};
use crate::analysis::lab::LabState;
use crate::game::devices::{Prompts, button_of};
use crate::game::feedback::Feedback;
use crate::game::tools::{Placing, Pointer};
use crate::store::Action;
use crate::view::PictureOptions;
use crate::view::ui::lab::arrow_at;

impl Session {
    pub fn press(&mut self, action: Action, prompts: Prompts, feedback: &mut Feedback) {
        if self.guide.is_busy() && matches!(action, Action::Jump | Action::Retry) {
            self.guide.stop();
            if action == Action::Jump {
                return;
            }
        }
        if action == Action::Retry && self.is_replay() {
            return self.take_over();
        }
        let (picture, is_recorded) = (self.view.picture(PictureOptions::default()), self.recording.is_some());
        let attempt = &mut self.attempt;
        let is_taken = self.overlays.as_mut().is_some_and(|overlays| overlays.press(action))
            || match &mut self.purpose {
                Purpose::Design(designer) => {
                    designer.press(action, Placing { attempt, picture, is_recorded, feedback })
                }
                Purpose::Replay(viewer) => viewer.press(action, attempt),
                Purpose::Pack(_) | Purpose::TakeOver(_) | Purpose::Lab(_) | Purpose::Race => false,
            }
            || self.practice.as_mut().is_some_and(|it| it.press(action, attempt, prompts, feedback))
            || self.help.as_mut().is_some_and(|help| help.press(action));
        if let Some(button) = button_of(action).filter(|_| !is_taken) {
            self.buttons.press(button);
        }
        self.view.catch_up(&self.attempt);
    }

    pub fn release(&mut self, action: Action) {
        match &mut self.purpose {
            Purpose::Replay(viewer) => viewer.transport.release(action),
            Purpose::Design(designer) => designer.overview.iter_mut().for_each(|it| it.release(action)),
            Purpose::Pack(_) | Purpose::TakeOver(_) | Purpose::Lab(_) | Purpose::Race => {}
        }
        if let Some(practice) = &mut self.practice {
            practice.transport.release(action);
        }
        if let Some(button) = button_of(action) {
            self.buttons.release(button);
        }
    }

    /// Play begins or goes on. Held directions count at once. A held Jump goes on with the jump that she was in,
    /// but starts none.
    pub fn take_controls(&mut self, is_held: impl Fn(Action) -> bool) {
        for action in [Action::Left, Action::Right, Action::Up, Action::Down, Action::Jump] {
            let Some(button) = button_of(action).filter(|_| is_held(action)) else { continue };
            self.buttons.forget_release(button);
            if action != Action::Jump {
                self.buttons.press(button);
            }
        }
    }

    /// The wheel opens the overview of a level that is being designed, and zooms it.
    pub fn turn_wheel(&mut self, is_away: bool) {
        if let Purpose::Design(designer) = &mut self.purpose {
            designer.zoom(is_away, self.view.picture(PictureOptions::default()), &self.attempt);
            self.is_waiting = false;
        }
    }

    /// False if it was not open.
    pub fn close_overview(&mut self) -> bool {
        let Purpose::Design(designer) = &mut self.purpose else { return false };
        designer.overview.take().is_some()
    }

    pub fn point(
        &mut self,
        pointer: Pointer,
        options: PictureOptions,
        lab_state: &mut LabState,
        feedback: &mut Feedback,
    ) {
        match (&mut self.purpose, pointer) {
            (Purpose::Design(designer), _) => {
                let (picture, is_recorded) = (self.view.picture(options), self.recording.is_some());
                designer
                    .point(pointer, Placing { attempt: &mut self.attempt, picture, is_recorded, feedback });
            }
            (Purpose::Replay(viewer), _) => viewer.point(pointer, &mut self.attempt),
            (Purpose::Lab(_), Pointer::Down(at)) if let Some(way) = arrow_at(at) => {
                lab_state.go_to(lab_state.station.neighbours()[way]);
                self.follow_lab(lab_state);
            }
            _ => {}
        }
        self.view.catch_up(&self.attempt);
    }
}

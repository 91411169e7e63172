//! Sends each device event to the menu or to the level.

use super::Game;
use crate::audio::Effect;
use crate::game::devices::nav_of;
use crate::game::session::Session;
use crate::game::tools::Pointer;
use crate::menu::{Command, Cue, LabScreen, Nav, Screen};
use crate::platform::{Control, DeviceEvent};
use crate::store::{Action, Knob};
use crate::view::ui::lab::opens_panel;

/// For this long a new window's focus may come and go by itself.
const SETTLING_TICKS: u32 = 90;

impl Game {
    pub fn handle(&mut self, event: DeviceEvent) {
        let dead_zone = self.desk.store.settings.share(Knob::DeadZone);
        for (control, down) in self.desk.controls.take(&event, dead_zone) {
            if down { self.press(control) } else { self.release(control) }
        }
        if let (Some(story), DeviceEvent::Click(_) | DeviceEvent::RightClick) = (&mut self.story, &event) {
            story.skip();
        }
        match event {
            DeviceEvent::FocusLost => self.is_away = self.is_touched(),
            DeviceEvent::Click(_) | DeviceEvent::RightClick => {
                (self.is_away, self.has_clicked) = (false, true)
            }
            _ => {}
        }
        let is_in_lab = self.is_in_lab();
        match event {
            DeviceEvent::Click(at) if let Some(review) = self.open_review() => review.click(at),
            DeviceEvent::Pointer(_) | DeviceEvent::Dropped(_) | DeviceEvent::FocusLost
                if self.open_review().is_some() => {}
            // The designer has gone to the editor, and wants to see the level from there.
            DeviceEvent::FocusLost if self.is_designing() && !is_in_lab => {
                self.uncover();
                self.is_waiting |=
                    self.menu.screen().is_none() && (self.is_touched() || self.tick > SETTLING_TICKS);
            }
            // The click that brings the window back does not place her.
            DeviceEvent::Click(_) if self.is_waiting => self.is_waiting = false,
            DeviceEvent::Unclick => self.point(Pointer::Up),
            // The focus comes and goes while a new window settles, before anyone has touched it.
            DeviceEvent::FocusLost
                if self.is_touched() && !self.session.as_ref().is_some_and(Session::is_replay) =>
            {
                self.pause()
            }
            DeviceEvent::PadLost => {
                self.pause();
                self.desk.show("The gamepad is disconnected.");
            }
            DeviceEvent::Click(at) if self.menu.screen().is_none() && is_in_lab && opens_panel(at) => {
                self.pause()
            }
            DeviceEvent::Pointer(at) if self.menu.screen().is_none() => self.point(Pointer::Move(at)),
            DeviceEvent::Click(at) if self.menu.screen().is_none() => self.point(Pointer::Down(at)),
            DeviceEvent::Pointer(at) | DeviceEvent::Click(at) => {
                let Some((row, nav)) = self.hotspots.at(at) else { return };
                if let Some(row) = row {
                    self.navigate(Nav::Point(row));
                }
                if matches!(event, DeviceEvent::Click(_)) {
                    self.navigate(nav);
                }
            }
            DeviceEvent::RightClick => self.navigate(Nav::Back),
            DeviceEvent::Wheel(turn) if turn != 0.0 => {
                self.navigate(if turn > 0.0 { Nav::Up } else { Nav::Down })
            }
            DeviceEvent::Dropped(path) => self.open_dropped(&path),
            _ => {}
        }
    }

    fn is_touched(&self) -> bool {
        self.has_clicked || self.desk.controls.device.is_some()
    }

    fn is_designing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.ledger.is_none() && !session.is_replay())
    }

    /// Takes away the pause menu or the results, and leaves the level waiting.
    pub(super) fn uncover(&mut self) {
        if matches!(self.menu.screen(), Some(Screen::Pause | Screen::Results(_))) && self.after_wipe.is_none()
        {
            self.menu.close_all();
            self.hand_over_controls();
            self.is_waiting = true;
        }
    }

    fn point(&mut self, pointer: Pointer) {
        if let Some(session) = &mut self.session {
            session.point(pointer, &mut self.desk);
        }
    }

    fn press(&mut self, control: Control) {
        (self.is_waiting, self.is_away) = (false, false);
        let settings = &self.desk.store.settings;
        let (action, nav) = (settings.bindings.action(control), nav_of(control, &settings.bindings));
        if self.menu.is_capturing() {
            self.desk.controls.stop_repeating();
            return self.navigate(Nav::Capture(control));
        }
        if control == Control::Key("F11") {
            return self.obey(Command::Set(Knob::Fullscreen, u16::from(!settings.is_on(Knob::Fullscreen))));
        }
        // Not by the jump key alone: a hand may still be on it from the level.
        let skips = nav == Some(Nav::Back) || nav == Some(Nav::Confirm) && action != Some(Action::Jump);
        if let Some(story) = self.story.as_mut().filter(|_| skips) {
            return story.skip();
        }
        if self.press_in_review(action, nav) {
            return;
        }
        match (self.menu.screen(), action, &mut self.session) {
            (Some(Screen::Results(_)), Some(Action::Restart | Action::Retry), _) if nav.is_none() => {
                self.obey(Command::Restart)
            }
            (
                Some(Screen::Results(outcome)),
                Some(action @ (Action::LoadState | Action::Rewind)),
                Some(session),
            ) if outcome.is_practice || session.ledger.is_none() => {
                self.resume(|session, desk| {
                    // Or the results would be back on a frame that is too short to rewind a tick.
                    session.play.show_cut();
                    session.press(action, desk);
                });
            }
            (Some(_), ..) => {
                if let Some(nav) = nav {
                    self.navigate(nav);
                }
            }
            (None, Some(Action::Pause), _) => self.pause(),
            (None, Some(Action::Restart), Some(_)) => self.obey(Command::Restart),
            (None, Some(action), Some(session)) => session.press(action, &mut self.desk),
            _ => {}
        }
    }

    fn release(&mut self, control: Control) {
        let bindings = &self.desk.store.settings.bindings;
        let action = bindings.action(control).filter(|action| !self.desk.controls.holds(*action, bindings));
        if let Some((action, session)) = action.zip(self.session.as_mut()) {
            session.release(action, &mut self.desk);
        }
    }

    /// Play begins or goes on. Held directions count at once; a jump needs a fresh press.
    pub(super) fn hand_over_controls(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| !session.is_replay()) else { return };
        for action in [Action::Left, Action::Right, Action::Up, Action::Down] {
            let is_held = self.desk.controls.holds(action, &self.desk.store.settings.bindings);
            if is_held {
                session.press(action, &mut self.desk)
            } else {
                session.release(action, &mut self.desk)
            }
        }
        session.play.buttons.lock();
    }

    fn pause(&mut self) {
        if self.menu.screen().is_none()
            && self.session.as_ref().is_some_and(|session| session.outcome.is_none() || session.is_replay())
        {
            self.is_waiting = false;
            let screen = if self.is_in_lab() { Screen::Lab(LabScreen::Panel) } else { Screen::Pause };
            self.menu.open(screen);
            self.desk.controls.stop_repeating();
            self.desk.audio.play(Effect::Pause);
        }
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        if self.navigate_review(nav) || self.after_wipe.is_some() {
            return;
        }
        let (cue, command) =
            self.menu.handle(nav, self.desk.context(self.session.as_ref().map(Session::playing)));
        if let Some(command) = command {
            self.obey(command);
        }
        let effect = cue.map(|cue| match cue {
            Cue::Move => Effect::MenuMove,
            Cue::Confirm => Effect::MenuConfirm,
            Cue::Back => Effect::MenuBack,
            Cue::Refuse => Effect::MenuRefuse,
        });
        if let Some(effect) = effect {
            self.desk.audio.play(effect);
        }
    }
}

//! Sends each device event to the menu or to the mode.

use macroquad::math::Vec2;

use super::devices::{button_of, nav_of};
use super::draw::picture_options;
use super::story::{ScenePress, Staging};
use super::tools::Pointer;
use super::{Focus, Game, Mode};
use crate::audio::Effect;
use crate::menu::{Command, LabScreen, MenuSound, Nav, RunCommand, Screen};
use crate::platform::{Control, DeviceEvent};
use crate::store::{Action, Knob};
use crate::text::text;
use crate::view::ui::lab::opens_panel;

/// For this long a new window's focus may come and go by itself.
const SETTLING_TICKS: u32 = 90;

impl Game {
    pub(super) fn handle(&mut self, event: DeviceEvent) {
        for (control, down) in self.controls.take(&event, self.store.settings.share(Knob::DeadZone)) {
            if down { self.press(control) } else { self.release(control) }
        }
        match event {
            DeviceEvent::FocusLost if self.focus == Focus::Here => self.focus = Focus::Away,
            DeviceEvent::Click(_) | DeviceEvent::RightClick => self.focus = Focus::Here,
            _ => {}
        }
        let is_telling = self.is_telling() && !self.mode.session().is_some_and(|session| session.is_waiting);
        match (event, &mut self.mode) {
            (DeviceEvent::Click(at), _) if is_telling => self.press_in_scene(ScenePress::by_click(at)),
            (DeviceEvent::RightClick, _) if is_telling => self.press_in_scene(ScenePress::Skip),
            (DeviceEvent::Click(at), Mode::Review(_, review)) => {
                review.click(at).into_iter().for_each(|nav| self.navigate(nav))
            }
            (
                DeviceEvent::Pointer(_) | DeviceEvent::Dropped(_) | DeviceEvent::FocusLost,
                Mode::Review(..),
            ) => {}
            // The click that brings the window back does not place her.
            (DeviceEvent::Click(_), Mode::Level(session)) if session.is_waiting => session.is_waiting = false,
            (DeviceEvent::Click(at), Mode::Level(session)) if self.menu.screen().is_none() => {
                if session.is_in_lab() && opens_panel(at) {
                    self.pause()
                } else {
                    self.point(Pointer::Down(at))
                }
            }
            (DeviceEvent::Pointer(at), _) if self.menu.screen().is_none() => self.point(Pointer::Move(at)),
            (DeviceEvent::Pointer(at), _) => self.point_in_menu(at, false),
            (DeviceEvent::Click(at), _) => self.point_in_menu(at, true),
            (DeviceEvent::Unclick, _) => self.point(Pointer::Up),
            (DeviceEvent::RightClick, _) => self.navigate(Nav::Back),
            (DeviceEvent::Wheel(turn), Mode::Level(session))
                if turn != 0.0 && self.menu.screen().is_none() =>
            {
                session.turn_wheel(turn > 0.0)
            }
            (DeviceEvent::Wheel(turn), _) if turn != 0.0 => {
                self.navigate(if turn > 0.0 { Nav::Up } else { Nav::Down })
            }
            (DeviceEvent::FocusLost, _) => self.lose_focus(),
            (DeviceEvent::PadLost, _) => {
                self.pause();
                self.feedback.show(text!("gamepad-lost"));
            }
            (DeviceEvent::NamelessKey, _) if self.menu.is_capturing() => {
                self.feedback.show(text!("controls-nameless"))
            }
            (DeviceEvent::NamelessKey, Mode::Level(session)) => session.is_waiting = false,
            (DeviceEvent::Dropped(path), _) => self.open_dropped(&path),
            _ => {}
        }
    }

    fn lose_focus(&mut self) {
        let Mode::Level(session) = &mut self.mode else { return };
        let is_touched = self.focus != Focus::Untouched;
        if session.is_designing() {
            // The designer has gone to the editor, and wants to see the level from there.
            session.is_waiting |= self.menu.screen().is_none() && (is_touched || self.tick > SETTLING_TICKS);
            self.uncover();
        } else if is_touched && !session.is_replay() {
            self.pause();
        }
    }

    /// Takes away the pause menu or the results, and leaves the level waiting.
    pub(super) fn uncover(&mut self) {
        if matches!(self.menu.screen(), Some(Screen::Pause | Screen::Results(_)))
            && !self.wipe.is_closing()
            && let Some(session) = self.resume()
        {
            session.is_waiting = true;
        }
    }

    fn point(&mut self, pointer: Pointer) {
        if let Mode::Level(session) = &mut self.mode {
            session.point(pointer, picture_options(&self.store.settings), &mut self.lab, &mut self.feedback);
        }
    }

    fn point_in_menu(&mut self, at: Vec2, is_click: bool) {
        let Some((row, nav)) = self.hotspots.at(at) else { return };
        row.map(Nav::Point).into_iter().chain(is_click.then_some(nav)).for_each(|nav| self.navigate(nav));
    }

    fn press(&mut self, control: Control) {
        self.focus = Focus::Here;
        if let Some(session) = self.mode.session_mut() {
            session.is_waiting = false;
        }
        let settings = &self.store.settings;
        let (action, nav) = (settings.bindings.action(control), nav_of(control, &settings.bindings));
        if self.menu.is_capturing() {
            self.controls.stop_repeating();
            return self.navigate(Nav::Capture(control));
        }
        if self.controls.asks_for_fullscreen(control, &settings.bindings) {
            return self.obey(Command::Set(Knob::Fullscreen, u16::from(!settings.is_on(Knob::Fullscreen))));
        }
        if let (Mode::Story(story), Some(button)) = (&mut self.mode, action.and_then(button_of)) {
            story.buttons.press(button);
            if story.scene().is_some_and(Staging::is_played) {
                return;
            }
        }
        match (action, nav) {
            _ if !self.is_telling() => {}
            (Some(Action::Pause), _) => return self.press_in_scene(ScenePress::Skip),
            (Some(Action::Jump), _) | (_, Some(Nav::Confirm)) => {
                return self.press_in_scene(ScenePress::Hurry);
            }
            (_, Some(Nav::Back)) => return self.press_in_scene(ScenePress::Skip),
            (Some(Action::Left | Action::Right | Action::Up | Action::Down), _) => {}
            _ => return,
        }
        if nav.is_none() && self.press_for_review(control) {
            return;
        }
        match (&mut self.mode, self.menu.screen(), action) {
            (Mode::Level(_), Some(Screen::Results(_)), Some(Action::Restart | Action::Retry))
                if nav.is_none() =>
            {
                self.obey(Command::Restart)
            }
            (Mode::Level(_), Some(Screen::RunResults), Some(Action::Restart)) if nav.is_none() => {
                self.obey(Command::Run(RunCommand::Reset))
            }
            (
                Mode::Level(session),
                Some(Screen::Results(_)),
                Some(action @ (Action::LoadState | Action::Rewind)),
            ) if session.practice.is_some() => {
                // Or the results would be back on a frame that is too short to rewind a tick.
                session.view.cut_to(&session.attempt);
                self.resume();
                self.press_in_level(action);
            }
            (Mode::Level(session), None, Some(Action::Pause)) => {
                if !session.close_overview() {
                    self.pause()
                }
            }
            (Mode::Level(_), None, Some(Action::Restart)) => self.press_restart(),
            (Mode::Level(_), None, Some(action)) => self.press_in_level(action),
            _ => nav.into_iter().for_each(|nav| self.navigate(nav)),
        }
    }

    fn release(&mut self, control: Control) {
        let bindings = &self.store.settings.bindings;
        if let Some(action) = bindings.action(control).filter(|it| !self.controls.holds(*it, bindings)) {
            if action == Action::Restart {
                self.release_restart();
            }
            if let (Mode::Story(story), Some(button)) = (&mut self.mode, button_of(action)) {
                story.buttons.release(button);
            }
            self.release_in_level(action);
        }
    }

    pub(super) fn press_in_level(&mut self, action: Action) {
        if let Mode::Level(session) = &mut self.mode {
            session.press(action, self.controls.prompts(&self.store.settings), &mut self.feedback);
        }
    }

    pub(super) fn release_in_level(&mut self, action: Action) {
        if let Some(session) = self.mode.session_mut() {
            session.release(action);
        }
    }

    fn pause(&mut self) {
        let Mode::Level(session) = &mut self.mode else { return };
        if self.menu.screen().is_none() && (session.outcome.is_none() || session.is_replay()) {
            session.is_waiting = false;
            self.menu.open(if session.is_in_lab() { Screen::Lab(LabScreen::Panel) } else { Screen::Pause });
            self.controls.stop_repeating();
            self.feedback.audio.play(Effect::Pause);
        }
    }

    pub(super) fn navigate(&mut self, nav: Nav) {
        let (sound, command) = match self.mode {
            Mode::Review(..) => self.navigate_review(nav),
            _ if self.wipe.is_closing() => return,
            _ => {
                let mut menu = std::mem::take(&mut self.menu);
                let answer = menu.handle(nav, self.context());
                self.menu = menu;
                answer
            }
        };
        if let Some(command) = command {
            self.obey(command);
        }
        if let Some(sound) = sound {
            self.feedback.audio.play(match sound {
                MenuSound::Move => Effect::MenuMove,
                MenuSound::Confirm => Effect::MenuConfirm,
                MenuSound::Back => Effect::MenuBack,
                MenuSound::Refuse => Effect::MenuRefuse,
            });
        }
    }
}

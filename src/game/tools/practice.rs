//! Savestates and control of time. An attempt that has used them is practice, and counts for nothing.

use std::sync::Arc;
use std::time::Duration;

use super::Tool;
use super::transport::Transport;
use crate::audio::Effect;
use crate::game::desk::Desk;
use crate::game::play::Play;
use crate::replay::Attempt;
use crate::store::Action;
use crate::text::clock_time;
use crate::view::Canvas;
use crate::view::aids::panels;

const SLOTS: usize = 3;

pub struct Practice {
    /// Whether every attempt is practice, even one that uses no tool.
    is_throughout: bool,
    transport: Transport,
    /// Whole attempts, so that loading one brings back the recording that led to it.
    states: [Option<Attempt>; SLOTS],
    slot: usize,
}

impl Practice {
    pub fn at_hand() -> Self {
        Self { is_throughout: false, transport: Transport::new(false), states: Default::default(), slot: 0 }
    }

    pub fn throughout() -> Self {
        Self { is_throughout: true, ..Self::at_hand() }
    }

    fn load(&self, play: &mut Play, desk: &mut Desk) {
        let Some(saved) = &self.states[self.slot] else {
            let key = desk.context(None).prompt(Action::SaveState);
            return desk.show(format_args!("State {} is empty. {key} saves one.", self.slot + 1));
        };
        play.cut_to(Attempt::clone(saved));
        play.attempt.practise();
    }
}

impl Tool for Practice {
    fn press(&mut self, action: Action, play: &mut Play, desk: &mut Desk) -> bool {
        match action {
            Action::SaveState if !play.attempt.state.is_finished() => {
                self.states[self.slot] = Some(play.attempt.clone());
                desk.audio.play(Effect::MenuConfirm);
            }
            Action::LoadState => self.load(play, desk),
            Action::NextState => self.slot = (self.slot + 1) % SLOTS,
            _ if !self.transport.press(action, play) => return false,
            _ if self.transport.is_in_use() => play.attempt.practise(),
            _ => {}
        }
        true
    }

    fn release(&mut self, action: Action, _: &mut Play, _: &mut Desk) {
        self.transport.release(action);
    }

    fn frame(&mut self, frame: Duration, play: &mut Play, desk: &mut Desk) -> f32 {
        if let Some(action) = self.transport.repeat(frame) {
            self.press(action, play, desk);
        }
        self.transport.frame(frame, play)
    }

    fn begin(&mut self, play: &mut Play, _: &mut Desk) {
        if self.is_throughout || self.transport.is_in_use() {
            play.attempt.practise();
        }
    }

    /// States follow the map through its edits. In a recorded run, one that its input no longer leads to is dropped.
    fn watch(&mut self, play: &mut Play, _: &mut Desk) -> super::Change {
        let course = &play.attempt.course;
        for slot in &mut self.states {
            if let Some(mut old) = slot.take_if(|saved| !Arc::ptr_eq(&saved.course, course)) {
                *slot = if old.course.stage.hash == course.stage.hash {
                    old.course = course.clone();
                    Some(old)
                } else {
                    old.replayed_on(course).or_else(|| (!play.is_recorded).then(|| old.moved_to(course)))
                };
            }
        }
        super::Change::None
    }

    fn draw_screen(&self, screen: Canvas, play: &Play, _: &Desk) {
        let saved = self.states[self.slot].as_ref().map(|saved| clock_time(saved.state.tick));
        if play.attempt.is_practice() || saved.is_some() || self.slot > 0 {
            let mode = if play.attempt.is_practice() { "   Practice" } else { "" };
            let state = format!("State {}: {}", self.slot + 1, saved.as_deref().unwrap_or("empty"));
            panels::status(screen, &format!("{}{state}{mode}", self.transport.status()), 0);
        }
    }
}

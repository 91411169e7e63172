//! Savestates and control of time. An attempt that has used them is practice, and counts for nothing.

use std::sync::Arc;
use std::time::Duration;

use super::transport::{Pace, Transport};
use crate::audio::Effect;
use crate::game::devices::Prompts;
use crate::game::feedback::Feedback;
use crate::level::Course;
use crate::replay::Attempt;
use crate::store::Action;
use crate::text::{clock_time, text};
use crate::view::Canvas;

const SLOTS: usize = 3;

pub struct Practice {
    /// Whether every attempt is practice, even one that uses no tool.
    is_throughout: bool,
    pub transport: Transport,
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

    /// False if the action is none of its own.
    pub fn press(
        &mut self,
        action: Action,
        attempt: &mut Attempt,
        prompts: Prompts,
        feedback: &mut Feedback,
    ) -> bool {
        match (action, &mut self.states[self.slot]) {
            (Action::SaveState, state) if !attempt.state.is_finished() => {
                *state = Some(attempt.clone());
                feedback.audio.play(Effect::MenuConfirm);
            }
            (Action::LoadState, Some(saved)) => {
                let used_since = std::mem::replace(attempt, saved.clone()).assists;
                attempt.assists.extend(used_since);
                attempt.practise();
            }
            (Action::LoadState, None) => {
                feedback.show(text!("state-none", slot = self.slot + 1, key = prompts.of(Action::SaveState)))
            }
            (Action::NextState, _) => self.slot = (self.slot + 1) % SLOTS,
            _ => {
                let Some(back) = self.transport.press(action) else { return false };
                rewind(back, attempt);
                if self.transport.is_in_use() {
                    attempt.practise();
                }
            }
        }
        true
    }

    pub fn frame(&mut self, frame: Duration, attempt: &mut Attempt) -> Pace {
        if let Some(back) = self.transport.repeat(frame).and_then(|action| self.transport.press(action)) {
            rewind(back, attempt);
        }
        rewind(self.transport.rewound(frame), attempt);
        self.transport.pace()
    }

    pub fn begin(&self, attempt: &mut Attempt) {
        if self.is_throughout || self.transport.is_in_use() {
            attempt.practise();
        }
    }

    /// States follow the map through its edits. In a recorded run, one that its input no longer leads to is dropped.
    pub fn follow_course(&mut self, course: &Arc<Course>, is_recorded: bool) {
        for slot in &mut self.states {
            if let Some(mut old) = slot.take_if(|saved| !Arc::ptr_eq(&saved.course, course)) {
                *slot = if old.course.stage.hash == course.stage.hash {
                    old.course = course.clone();
                    Some(old)
                } else {
                    old.replayed_on(course).or_else(|| (!is_recorded).then(|| old.moved_to(course)))
                };
            }
        }
    }

    pub fn draw(&self, screen: Canvas, attempt: &Attempt) {
        let (saved, slot) = (&self.states[self.slot], self.slot + 1);
        if attempt.is_practice() || saved.is_some() || self.slot > 0 {
            let state = match saved {
                Some(saved) => text!("state-saved", slot = slot, time = clock_time(saved.state.tick)),
                None => text!("state-empty", slot = slot),
            };
            let mode = attempt.is_practice().then(|| text!("practice-mark"));
            self.transport.draw_status(screen, [state].into_iter().chain(mode));
        }
    }
}

fn rewind(ticks: u32, attempt: &mut Attempt) {
    if ticks > 0 {
        attempt.rewind_to(attempt.state.tick.saturating_sub(ticks));
    }
}

//! Playing levels one after another, live or from a replay.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use macroquad::math::vec2;

use super::buttons::Buttons;
use super::keyboard::{self, Signal};
use super::pace::Pacer;
use crate::replay::ReplayError;
use crate::run::{Attempt, Course, clock_time};
use crate::sim::{Event, Input, Material, Tuning};
use crate::view::art::PALETTE;
use crate::view::text::Align;
use crate::view::{Animation, Canvas, LevelPainter, Looks, Moment, PICTURE};

/// She takes her bow before a press can go on.
const BOW_TICKS: u32 = 40;

pub struct Programme {
    /// Never empty.
    pub courses: Vec<Arc<Course>>,
    pub tuning: Tuning,
    /// Played in place of the keyboard.
    pub replay: Option<Vec<Input>>,
    pub record: Option<PathBuf>,
}

pub struct Play {
    programme: Programme,
    index: usize,
    pub attempt: Attempt,
    animation: Animation,
    /// Made at the first frame, since it needs the window.
    painter: Option<LevelPainter>,
    buttons: Buttons,
    pacer: Pacer,
    paused: bool,
    left: bool,
    /// How writing the last finished run went.
    recorded: Option<Result<(), ReplayError>>,
}

impl Play {
    pub fn new(programme: Programme) -> Self {
        let attempt = Attempt::new(programme.courses[0].clone(), programme.tuning.clone());
        Self {
            programme,
            index: 0,
            animation: Animation::new(&attempt.course, &attempt.state, &attempt.tuning),
            attempt,
            painter: None,
            buttons: Buttons::default(),
            pacer: Pacer::default(),
            paused: false,
            left: false,
            recorded: None,
        }
    }

    pub fn handle(&mut self, signal: Signal) {
        match signal {
            Signal::Press(Input::JUMP) if self.has_bowed() => self.begin_next(),
            Signal::Press(button) => self.buttons.press(button),
            Signal::Release(button) => self.buttons.release(button),
            Signal::Pause => self.paused = !self.paused,
            Signal::FocusLost => self.paused |= self.programme.replay.is_none(),
            Signal::Quit => self.left |= self.paused || self.has_bowed(),
        }
        if self.paused {
            self.buttons.lock();
        }
    }

    fn has_bowed(&self) -> bool {
        self.attempt.state.is_finished() && self.animation.tick >= self.attempt.state.tick + BOW_TICKS
    }

    fn begin_next(&mut self) {
        self.index = (self.index + 1) % self.programme.courses.len();
        self.attempt =
            Attempt::new(self.programme.courses[self.index].clone(), self.programme.tuning.clone());
        self.animation = Animation::new(&self.attempt.course, &self.attempt.state, &self.attempt.tuning);
        self.painter = None;
        self.buttons.lock();
    }

    pub fn advance(&mut self, frame: Duration, hear: impl Fn(&[Event], Option<Material>)) {
        let ticks = if self.paused { 0 } else { self.pacer.ticks_in(frame) };
        for _ in 0..ticks {
            let live = self.buttons.next_tick();
            let state = &self.attempt.state;
            let input = match &self.programme.replay {
                Some(inputs) if !state.is_finished() => inputs.get(state.tick as usize).copied(),
                _ => Some(live),
            };
            let Some(input) = input else { return self.left = true };
            let events = self.attempt.tick(input);
            hear(&events, self.animation.follow(&self.attempt.course.stage, &self.attempt.state, &events));
            if events.contains(&Event::Finish) {
                self.recorded = Some(self.record());
            }
        }
    }

    fn record(&self) -> Result<(), ReplayError> {
        self.programme.record.as_ref().map_or(Ok(()), |path| self.attempt.save_replay(path))
    }

    pub fn is_over(&self) -> bool {
        self.left || self.programme.replay.is_some() && self.has_bowed()
    }

    /// An unfinished run is recorded too, but never over a finished one.
    pub fn leave(mut self) -> Result<(), ReplayError> {
        self.recorded.take().unwrap_or_else(|| self.record())
    }

    pub fn draw(&mut self, canvas: Canvas) {
        let Attempt { course, state, .. } = &self.attempt;
        let moment = Moment {
            stage: &course.stage,
            state,
            animation: &self.animation,
            blend: self.pacer.blend(),
            looks: Looks::default(),
        };
        self.painter.get_or_insert_with(|| LevelPainter::new(course)).draw(
            &moment,
            canvas,
            keyboard::binding,
        );
        let card = |lines: &[&str]| {
            canvas.fill(canvas.view, PALETTE.night[0].with_alpha(0.7));
            for (row, line) in lines.iter().enumerate() {
                let colour = if row == 0 { PALETTE.gold[3] } else { PALETTE.stone[3] };
                canvas.text(line, vec2(PICTURE.x / 2.0, 64.0 + 16.0 * row as f32), Align::Centre, colour);
            }
        };
        if self.paused {
            card(&["Paused", "Escape goes on, Q quits"]);
        } else if self.has_bowed() {
            let result = format!("{}    deaths {}", clock_time(state.tick), state.deaths);
            card(&[&course.level.info.title, &result, "Space goes on, Q quits"]);
        }
    }
}

//! An attempt as it is played and seen: buttons in, ticks at the right pace, and a picture out.

use std::time::Duration;

use macroquad::math::Vec2;

use super::devices::Buttons;
use super::pace::Pacer;
use crate::audio::{Audio, Effect};
use crate::menu::Context;
use crate::replay::Attempt;
use crate::sim::{Events, Input};
use crate::store::Action;
use crate::view::{Animation, Canvas, LevelPainter, Looks, Moment};

/// She takes her bow for this long before anything covers her.
const BOW_TICKS: u32 = 50;

pub struct Play {
    pub attempt: Attempt,
    pub animation: Animation,
    pub buttons: Buttons,
    /// Played in place of the buttons, from tick 1.
    pub script: Option<Vec<Input>>,
    /// Whether the run is written to a file, and so has to stay one run from the spawn.
    pub is_recorded: bool,
    /// Whether the window stays open at the end of the script.
    pub lingers: bool,
    /// See [`Moment::owned_notes`].
    pub owned_notes: Vec<usize>,
    /// Played on the next frame, whatever the speed.
    pub owed_ticks: u32,
    /// The picture is then the last tick exactly.
    is_still: bool,
    /// Made at the first frame, since it needs the window.
    painter: Option<LevelPainter>,
    pacer: Pacer,
    ticks_since_finish: u32,
}

impl Play {
    pub fn new(attempt: Attempt) -> Self {
        Self {
            animation: Animation::new(&attempt.course, &attempt.state, &attempt.tuning),
            attempt,
            buttons: Buttons::default(),
            script: None,
            is_recorded: false,
            lingers: false,
            owned_notes: Vec::new(),
            owed_ticks: 0,
            is_still: false,
            painter: None,
            pacer: Pacer::default(),
            ticks_since_finish: 0,
        }
    }

    /// Goes on with another attempt. On the same course, what is ready to draw is kept.
    pub fn begin(&mut self, attempt: Attempt) {
        let painter =
            self.painter.take().filter(|_| std::sync::Arc::ptr_eq(&attempt.course, &self.attempt.course));
        *self = Self {
            painter,
            script: self.script.take(),
            is_recorded: self.is_recorded,
            lingers: self.lingers,
            owned_notes: std::mem::take(&mut self.owned_notes),
            buttons: std::mem::take(&mut self.buttons),
            ..Self::new(attempt)
        };
        self.buttons.lock();
    }

    /// Goes on from another moment or another version of the course, with the buttons as they are.
    pub fn cut_to(&mut self, attempt: Attempt) {
        self.painter.take_if(|_| !std::sync::Arc::ptr_eq(&attempt.course, &self.attempt.course));
        self.attempt = attempt;
        self.show_cut();
    }

    pub fn rewind(&mut self, ticks: u32) {
        if ticks > 0 {
            self.attempt.rewind_to(self.attempt.state.tick.saturating_sub(ticks));
            self.show_cut();
        }
    }

    /// For when the attempt's state has changed other than by a tick.
    pub fn show_cut(&mut self) {
        self.animation.cut_to(&self.attempt.course, &self.attempt.state, &self.attempt.tuning);
        (self.ticks_since_finish, self.is_still) = (0, true);
    }

    /// `speed` scales the ticks in a second, and nothing else.
    pub fn ticks_in(&mut self, frame: Duration, speed: f32) -> u32 {
        self.is_still = speed == 0.0;
        if self.is_still {
            self.buttons.settle();
        }
        self.pacer.ticks_in(frame, speed) + std::mem::take(&mut self.owed_ticks)
    }

    fn blend(&self) -> f32 {
        if self.is_still { 1.0 } else { self.pacer.blend() }
    }

    /// The top left of the picture, in the level.
    pub fn corner(&self, looks: Looks) -> Vec2 {
        self.animation.corner(self.blend(), looks)
    }

    pub fn tick(&mut self, audio: &Audio) -> Events {
        if self.has_run_out() {
            return Events::new();
        }
        let live = self.buttons.next_tick();
        let scripted =
            |script: &Vec<Input>| script.get(self.attempt.state.tick as usize).copied().unwrap_or_default();
        self.ticks_since_finish += u32::from(self.attempt.state.is_finished());
        let events = self.attempt.tick(self.script.as_ref().map_or(live, scripted));
        let footstep = self.animation.follow(&self.attempt.course.stage, &self.attempt.state, &events);
        audio.hear(&events);
        if let Some(floor) = footstep {
            audio.play(Effect::footstep(floor));
        }
        events
    }

    /// The script has ended short of the exit.
    pub fn has_run_out(&self) -> bool {
        let state = &self.attempt.state;
        !state.is_finished() && self.script.as_ref().is_some_and(|script| state.tick as usize >= script.len())
    }

    /// For each note from the left, whether this attempt or the save has it.
    pub fn notes(&self) -> Vec<bool> {
        self.attempt
            .notes()
            .into_iter()
            .zip(0..)
            .map(|(has, note)| has || self.owned_notes.contains(&note))
            .collect()
    }

    pub fn has_bowed(&self) -> bool {
        self.ticks_since_finish >= BOW_TICKS
    }

    pub fn moment(&self, looks: Looks) -> Moment<'_> {
        let Attempt { course, state, .. } = &self.attempt;
        Moment {
            stage: &course.stage,
            state,
            animation: &self.animation,
            blend: self.blend(),
            looks,
            owned_notes: &self.owned_notes,
        }
    }

    /// Another moment of the same course, wherever `world` looks.
    pub fn draw_moment(&mut self, moment: &Moment, world: Canvas, context: Context) {
        let painter = self.painter.get_or_insert_with(|| LevelPainter::new(&self.attempt.course));
        painter.draw_region(moment, world, |name| Some(context.prompt(Action::named(name)?)));
    }

    /// Gives the canvas as the camera has it, for drawing more in the level.
    pub fn draw<'a>(&mut self, screen: Canvas<'a>, looks: Looks, context: Context) -> Canvas<'a> {
        let painter = self.painter.take().unwrap_or_else(|| LevelPainter::new(&self.attempt.course));
        painter.draw(&self.moment(looks), screen, |name| Some(context.prompt(Action::named(name)?)));
        self.painter = Some(painter);
        screen.scrolled_to(self.corner(looks))
    }
}

//! An attempt as it is seen and heard. It notices by itself when the attempt has jumped in time or been reloaded.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use macroquad::math::Rect;

use super::devices::Prompts;
use super::pace::Pacer;
use crate::audio::{Audio, Effect};
use crate::level::Course;
use crate::replay::Attempt;
use crate::sim::{Event, ObjectId, State};
use crate::view::{Animation, Canvas, LevelPainter, Moment, PictureOptions};

/// She takes her bow for this long before anything covers her.
const BOW_TICKS: u32 = 50;

pub struct LevelView {
    course: Arc<Course>,
    state: State,
    pub animation: Animation,
    /// Made at the first frame, since it needs the window.
    painter: OnceCell<LevelPainter>,
    pacer: Pacer,
    /// The picture is then the last tick exactly.
    is_still: bool,
    ticks_since_finish: u32,
}

impl LevelView {
    pub fn new(Attempt { course, state, tuning, .. }: &Attempt) -> Self {
        Self {
            course: course.clone(),
            state: state.clone(),
            animation: Animation::new(course, state, tuning),
            painter: OnceCell::new(),
            pacer: Pacer::default(),
            is_still: false,
            ticks_since_finish: 0,
        }
    }

    /// For a new attempt. On the same course, what is ready to draw is kept.
    pub fn begin(&mut self, attempt: &Attempt) {
        self.follow_course(attempt);
        *self = Self { painter: std::mem::take(&mut self.painter), ..Self::new(attempt) };
    }

    /// Cuts to the attempt if it has changed other than by a tick.
    pub fn catch_up(&mut self, attempt: &Attempt) {
        if self.state != attempt.state || !Arc::ptr_eq(&self.course, &attempt.course) {
            self.cut_to(attempt);
        }
    }

    pub fn cut_to(&mut self, attempt: &Attempt) {
        self.follow_course(attempt);
        self.animation.cut_to(&attempt.course, &attempt.state, &attempt.tuning);
        (self.state, self.ticks_since_finish, self.is_still) = (attempt.state.clone(), 0, true);
    }

    fn follow_course(&mut self, attempt: &Attempt) {
        if !Arc::ptr_eq(&self.course, &attempt.course) {
            (self.course, self.painter) = (attempt.course.clone(), OnceCell::new());
        }
    }

    /// `speed` scales the ticks in a second, and nothing else.
    pub fn ticks_in(&mut self, frame: Duration, speed: f32) -> u32 {
        self.is_still = speed == 0.0;
        self.pacer.ticks_in(frame, speed)
    }

    /// Shows and sounds the tick that led to `state`.
    pub fn follow(&mut self, state: &State, events: &[Event], audio: &Audio) {
        self.ticks_since_finish += u32::from(self.state.is_finished());
        let is_veiled =
            |state: &State| self.course.veils().iter().any(|veil| veil.overlaps(state.player.body()));
        if is_veiled(state) && !is_veiled(&self.state) {
            audio.play(Effect::Veil);
        }
        self.state.clone_from(state);
        let footfall = self.animation.follow(&self.course.stage, state, events);
        audio.hear(events);
        if let Some(footfall) = footfall {
            audio.play(Effect::footfall(footfall));
        }
    }

    pub fn has_bowed(&self) -> bool {
        self.ticks_since_finish >= BOW_TICKS
    }

    /// How far the present is into the next tick.
    pub fn blend(&self) -> f32 {
        if self.is_still { 1.0 } else { self.pacer.blend() }
    }

    /// The part of the level that is shown.
    pub fn picture(&self, options: PictureOptions) -> Rect {
        self.animation.picture(self.blend(), options)
    }

    pub fn moment(&self, options: PictureOptions) -> Moment<'_> {
        let Self { course, state, animation, .. } = self;
        Moment { stage: &course.stage, state, animation, blend: self.blend(), options, owned: &[] }
    }

    pub fn painter(&self) -> &LevelPainter {
        self.painter.get_or_init(|| LevelPainter::new(&self.course))
    }

    /// Gives the canvas as the camera has it, for drawing more in the level.
    pub fn draw<'a>(
        &self,
        screen: Canvas<'a>,
        options: PictureOptions,
        owned: &[ObjectId],
        prompts: Prompts,
    ) -> Canvas<'a> {
        self.painter().draw(&Moment { owned, ..self.moment(options) }, screen, |it| prompts.named(it));
        screen.showing(self.picture(options))
    }
}

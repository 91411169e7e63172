//! An attempt as it is seen and heard. It notices by itself when the attempt has jumped in time or been reloaded.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use macroquad::math::Rect;

use super::devices::Prompts;
use super::pace::Pacer;
use crate::audio::{Audio, cues_of_tick};
use crate::level::Course;
use crate::replay::Attempt;
use crate::sim::{Event, ObjectId, Player, State, Tuning};
use crate::view::{Animation, Canvas, Dancer, LevelPainter, Moment, PictureOptions, pixels};

/// She takes her bow for this long before anything covers her.
const BOW_TICKS: u32 = 50;
/// In a scene, a move of more pixels than this in one tick is a cut.
const LONGEST_STEP: f32 = 24.0;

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
        let footfall = self.animation.follow(&self.course.stage, state, events);
        let cues = cues_of_tick(&self.course, [&self.state.player, &state.player], events, footfall);
        cues.into_iter().for_each(|cue| audio.hear(cue));
        self.state.clone_from(state);
    }

    /// Shows a tick of a scene, in which the level is at `state` and she is as `her`.
    pub fn act(&mut self, state: &State, her: Player, tuning: &Tuning, audio: &Audio) {
        if self.animation.dancer.feet(1.0).distance(pixels(her.feet)) > LONGEST_STEP {
            self.animation.dancer = Dancer::new(&her, tuning);
        }
        let acted = State { player: her, controls: Default::default(), ..state.clone() };
        let footfall = self.animation.follow(&self.course.stage, &acted, &[]);
        cues_of_tick(&self.course, [&her; 2], &[], footfall).into_iter().for_each(|cue| audio.hear(cue));
        self.state.clone_from(state);
    }

    /// Nothing is drawn between ticks until they are next counted.
    pub fn hold_still(&mut self) {
        self.is_still = true;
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

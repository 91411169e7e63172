//! Pictures and clips from the real renderer, drawn off screen.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageOutputFormat, RgbaImage};
use macroquad::window::next_frame;

use super::clip::Clip;
use crate::level::Course;
use crate::platform::Device;
use crate::platform::WindowMode;
use crate::platform::window::{self, NoDisplay};
use crate::sim::{Input, State, Tuning, step};
use crate::store::{Action, Bindings};
use crate::view::{Animation, Graphics, LevelPainter, Moment, PICTURE, PictureOptions, art, pixel_rect};

/// A clip has 30 frames a second: GIF players slow anything near 60.
const TICKS_A_FRAME: u32 = 2;
/// The frames from which a clip's colours are chosen.
const SAMPLE_FRAMES: u32 = 12;

pub struct Shot {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub start: State,
    /// After its end, nothing is held.
    pub inputs: Vec<Input>,
    pub tick: u32,
    /// For a clip, its length.
    pub clip_ticks: Option<u32>,
    pub whole: bool,
    pub shows_her: bool,
    pub scale: u32,
}

pub type Encoded = Result<Vec<u8>, Box<dyn std::error::Error>>;

/// The run at some tick.
#[derive(Clone)]
struct Take<'a> {
    shot: &'a Shot,
    state: State,
    animation: Animation,
}

impl Shot {
    /// In pixels of the file.
    pub fn size(&self) -> [u64; 2] {
        let size = if self.whole { pixel_rect(self.course.stage.bounds).size() } else { PICTURE };
        size.to_array().map(|side| side.ceil() as u64 * u64::from(self.scale))
    }

    /// The bytes of a PNG or GIF file. `on_progress` is told the share of a clip that is done.
    pub fn render(self, on_progress: fn(f32)) -> Result<Encoded, NoDisplay> {
        off_screen(async move || self.encode(on_progress).await)
    }

    async fn encode(&self, on_progress: fn(f32)) -> Encoded {
        let (graphics, mut painter) = (Graphics::new(), LevelPainter::new(&self.course));
        painter.shows_her = self.shows_her;
        let mut take = Take {
            shot: self,
            state: self.start.clone(),
            animation: Animation::new(&self.course, &self.start, &self.tuning),
        };
        take.advance(self.tick);
        let Some(length) = self.clip_ticks else {
            let mut bytes = Cursor::new(Vec::new());
            take.picture(&graphics, &painter).write_to(&mut bytes, ImageOutputFormat::Png)?;
            return Ok(bytes.into_inner());
        };
        let mut rehearsal = take.clone();
        let mut clip = Clip::new((0..SAMPLE_FRAMES).map(|_| {
            rehearsal.advance(length / SAMPLE_FRAMES);
            rehearsal.picture(&graphics, &painter)
        }))?;
        for tick in (0..=length).step_by(TICKS_A_FRAME as usize) {
            on_progress(tick as f32 / length.max(1) as f32);
            clip.add(&take.picture(&graphics, &painter))?;
            take.advance(TICKS_A_FRAME);
            // Lets macroquad free the frame's render target.
            next_frame().await;
        }
        Ok(clip.finish()?)
    }
}

impl Take<'_> {
    fn advance(&mut self, ticks: u32) {
        let Shot { course, tuning, inputs, .. } = self.shot;
        for _ in 0..ticks {
            let input = inputs.get(self.state.tick as usize).copied().unwrap_or_default();
            let events = step(&mut self.state, &course.stage, tuning, input);
            self.animation.follow(&course.stage, &self.state, &events);
        }
    }

    fn picture(&self, graphics: &Graphics, painter: &LevelPainter) -> RgbaImage {
        let (stage, scale) = (&self.shot.course.stage, self.shot.scale);
        let moment = Moment {
            owned: &[],
            stage,
            state: &self.state,
            animation: &self.animation,
            blend: 1.0,
            options: PictureOptions::default(),
        };
        let level = pixel_rect(stage.bounds);
        if self.shot.whole {
            graphics.capture(level.size(), scale, |canvas| {
                painter.draw_region(&moment, canvas.scrolled_to(level.point()), usual_key)
            })
        } else {
            graphics.capture(PICTURE, scale, |canvas| {
                painter.draw(&moment, canvas, usual_key);
                painter.draw_find(&moment, canvas);
            })
        }
    }
}

/// Drawing needs a window, though nothing is shown in it.
pub(super) fn off_screen<T: 'static>(draw: impl AsyncFnOnce() -> T + 'static) -> Result<T, NoDisplay> {
    let smallest = WindowMode { picture: PICTURE.as_uvec2(), scale: 1, fullscreen: false, vsync: false };
    window::run(smallest, &art::icon(), async move |_| draw().await)
}

/// Not the player's own, so that a picture is the same for everyone.
pub(super) fn usual_key(action: &str) -> Option<String> {
    Some(Bindings::default().prompt(Action::named(action)?, Device::Keyboard))
}

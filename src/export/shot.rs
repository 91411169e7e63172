//! Pictures, clips and the frames and sound of videos, from the real renderer, drawn off screen.

use std::io::Cursor;
use std::sync::Arc;

use image::{ImageOutputFormat, RgbaImage};
use macroquad::window::next_frame;

use super::clip::Clip;
use super::filming::Filming;
use crate::audio::{Music, Soundtrack};
use crate::level::Course;
use crate::platform::Device;
use crate::platform::WindowMode;
use crate::platform::window::{self, NoDisplay};
use crate::replay::{NamedRun, Position};
use crate::sim::{Input, State, Tuning};
use crate::store::{Action, Bindings};
use crate::view::{Graphics, PICTURE, art, pixel_rect};

/// A GIF has 30 frames a second: its players slow anything near 60.
const TICKS_A_FRAME: u32 = 2;
/// The frames from which a GIF's colours are chosen.
const SAMPLE_FRAMES: u32 = 12;

/// A run's part on one level.
pub struct Leg {
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub start: State,
    /// The next leg follows at once. After the last, nothing is held.
    pub inputs: Vec<Input>,
}

pub struct Shot {
    pub legs: Vec<Leg>,
    /// That of the run, if there is one.
    pub name: Option<String>,
    pub ghosts: Vec<NamedRun>,
    /// The first frame.
    pub from: Position,
    /// The length of a clip or a video.
    pub ticks: u32,
    pub whole: bool,
    pub shows_her: bool,
    pub shows_inputs: bool,
    pub shows_timer: bool,
    pub scale: u32,
}

pub type Encoded = Result<Vec<u8>, Box<dyn std::error::Error>>;

impl Shot {
    /// In pixels of the file.
    pub fn size(&self) -> [u64; 2] {
        let level = pixel_rect(self.legs[self.from.part].course.stage.bounds);
        let size = if self.whole { level.size() } else { PICTURE };
        size.to_array().map(|side| side.ceil() as u64 * u64::from(self.scale))
    }

    pub fn png(self) -> Result<Encoded, NoDisplay> {
        off_screen(async move || png_of(&Filming::cued(&self).picture(&Graphics::new())))
    }

    /// `on_progress` is told the share that is done.
    pub fn gif(self, on_progress: fn(f32)) -> Result<Encoded, NoDisplay> {
        off_screen(async move || {
            let (graphics, mut rehearsal) = (Graphics::new(), Filming::cued(&self));
            let mut clip = Clip::new((0..SAMPLE_FRAMES).map(|_| {
                rehearsal.advance(self.ticks / SAMPLE_FRAMES);
                rehearsal.picture(&graphics)
            }))?;
            drop(rehearsal);
            let frames = self.ticks / TICKS_A_FRAME + 1;
            self.film(&graphics, frames, TICKS_A_FRAME, on_progress, |frame| clip.add(frame)).await?;
            Ok(clip.finish()?)
        })
    }

    /// Gives `take_frame` a frame for each tick, until it fails.
    pub fn frames<E: 'static>(
        self,
        on_progress: fn(f32),
        take_frame: impl FnMut(&RgbaImage) -> Result<(), E> + 'static,
    ) -> Result<Result<(), E>, NoDisplay> {
        off_screen(async move || self.film(&Graphics::new(), self.ticks, 1, on_progress, take_frame).await)
    }

    async fn film<E>(
        &self,
        graphics: &Graphics,
        frames: u32,
        ticks_a_frame: u32,
        on_progress: fn(f32),
        mut take_frame: impl FnMut(&RgbaImage) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut filming = Filming::cued(self);
        for frame in 0..frames {
            on_progress(frame as f32 / frames as f32);
            take_frame(&filming.picture(graphics))?;
            filming.advance(ticks_a_frame);
            // Lets macroquad free the frame's render target.
            next_frame().await;
        }
        Ok(())
    }

    /// Gives `write` the stereo samples that go with each of [`Self::frames`], and the share that is done. They
    /// are the same wherever the video starts, so the run is heard from its beginning.
    pub fn sound<E>(&self, mut write: impl FnMut(&[i16], f32) -> Result<(), E>) -> Result<(), E> {
        let (mut filming, mut track) = (Filming::new(self, 0), Soundtrack::new());
        let start = Filming::new(self, self.from.part).time() + self.from.tick;
        let mut cues = Vec::new();
        while filming.time() < start + self.ticks {
            let info = &filming.leg().course.level.info;
            track.set_music(filming.time(), Music::of(info.music.as_ref(), info.theme.unwrap_or_default()));
            track.add_layers(filming.layers());
            cues.into_iter().for_each(|cue| track.add(filming.time(), cue));
            cues = filming.tick();
        }
        track.mix(start..start + self.ticks, |tick, samples| {
            write(samples, (tick - start) as f32 / self.ticks as f32)
        })
    }
}

pub(super) fn png_of(picture: &RgbaImage) -> Encoded {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageOutputFormat::Png)?;
    Ok(bytes.into_inner())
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

//! A whole level with a playtest's findings over it.

use std::sync::Arc;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::window::next_frame;

use super::shot::{Encoded, off_screen, png_of, usual_key};
use crate::level::Course;
use crate::platform::window::NoDisplay;
use crate::sim::{State, Tuning};
use crate::view::aids::findings::Findings;
use crate::view::aids::overview::surround;
use crate::view::art::PALETTE;
use crate::view::text::Align;
use crate::view::{Animation, Graphics, LevelPainter, Moment, PictureOptions, pixel_rect};

/// In the art's pixels: the least width, which the legend needs, the title's strip, and the room over a route.
const NARROWEST: f32 = 480.0;
const TITLE: f32 = 14.0;
const HEADROOM: f32 = 32.0;
const MOST_HEADROOM: f32 = 200.0;
/// Words are a pixel larger for each of this many pixels of the longer side, to be read with all of it in view.
const SIDE_A_WORD_PIXEL: f32 = 1100.0;
const MOST_PIXELS: f32 = 100e6;

pub struct PlaytestPicture {
    /// With its scenery.
    pub course: Arc<Course>,
    pub tuning: Tuning,
    pub findings: Findings,
}

/// The bytes of a PNG file for each. A process can open only one window, so all are drawn at once.
pub fn render_all(pictures: Vec<PlaytestPicture>) -> Result<Vec<Encoded>, NoDisplay> {
    off_screen(async move || {
        let (graphics, mut files) = (Graphics::new(), Vec::new());
        for picture in pictures {
            files.push(picture.encode(&graphics));
            // Lets macroquad free the render target.
            next_frame().await;
        }
        files
    })
}

impl PlaytestPicture {
    fn encode(&self, graphics: &Graphics) -> Encoded {
        let Self { course, tuning, findings } = self;
        let (stage, level) = (&course.stage, pixel_rect(course.stage.bounds));
        let scale = if level.w * level.h * 8.0 > MOST_PIXELS { 1.0 } else { 2.0 };
        let zoom = (level.size().max_element() * scale / SIDE_A_WORD_PIXEL).round().clamp(scale, 8.0) / scale;
        let width = level.w.max(NARROWEST * zoom).ceil();
        let heading = ((TITLE + findings.legend_height(width / zoom)) * zoom).ceil();
        let top =
            findings.top().map_or(level.y, |top| (top - HEADROOM).clamp(level.y - MOST_HEADROOM, level.y));
        let corner = vec2(level.center().x - width / 2.0, top - heading).floor();
        let size = vec2(width, level.bottom() - corner.y).ceil();
        if size.element_product() * scale * scale > MOST_PIXELS {
            return Err(format!("the picture would pass the limit of {MOST_PIXELS} pixels").into());
        }

        let (state, painter) = (&State::new(stage, tuning), LevelPainter::new(course));
        let animation = &Animation::new(course, state, tuning);
        let moment =
            Moment { stage, state, animation, blend: 1.0, options: PictureOptions::default(), owned: &[] };
        let picture = graphics.capture(size, scale as u32, |canvas| {
            let (world, words) = (
                canvas.scrolled_to(corner),
                canvas.showing(Rect::new(0.0, 0.0, size.x / zoom, size.y / zoom)),
            );
            painter.draw_region(&moment, world, usual_key);
            surround(world, level);
            findings.draw(world, words);
            words.fill(Rect { h: heading / zoom, ..words.view }, PALETTE.night[0]);
            findings.draw_legend(words, TITLE);
            words.text(&course.level.info.title, Vec2::splat(6.0), Align::Left, PALETTE.gold[4]);
        });
        png_of(&picture)
    }
}

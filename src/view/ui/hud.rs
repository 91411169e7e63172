//! The few words that are shown over play.

use macroquad::prelude::{Color, Rect, vec2};

use super::{accent, plain};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align};
use crate::view::{Canvas, PICTURE, grown};

pub const BANNER_TICKS: f32 = 170.0;
const FADE_TICKS: f32 = 25.0;
const MOST_MESSAGE_LINES: usize = 5;

/// The level's name, for the first seconds.
pub fn banner(canvas: Canvas, title: &str, age: f32) {
    let alpha = (age.min(BANNER_TICKS - age) / FADE_TICKS).min(1.0);
    if alpha > 0.0 {
        let title = text::shortened(title, PICTURE.x - 100.0);
        let (middle, half) = (PICTURE.x / 2.0, (text::width(&title) / 2.0).round() + 8.0);
        canvas
            .fill(Rect::new(middle - half, 12.0, 2.0 * half, 15.0), PALETTE.night[0].with_alpha(alpha * 0.6));
        canvas.text(&title, vec2(middle, 16.0), Align::Centre, PALETTE.gold[4].with_alpha(alpha));
        canvas.fill(
            Rect::new(middle - half * alpha, 27.0, 2.0 * half * alpha, 1.0),
            accent().with_alpha(alpha * 0.7),
        );
    }
}

/// A line on a dark tab in a top corner or the top middle. `row` counts down from 0.
pub fn tab(canvas: Canvas, words: &str, align: Align, row: u8) {
    tinted_tab(canvas, words, align, row, PALETTE.stone[4]);
}

pub fn tinted_tab(canvas: Canvas, words: &str, align: Align, row: u8, colour: Color) {
    let width = text::width(words);
    let left = match align {
        Align::Left => 5.0,
        Align::Centre => ((PICTURE.x - width) / 2.0).round(),
        Align::Right => PICTURE.x - 5.0 - width,
    };
    let rect = Rect::new(left, 5.0 + 13.0 * f32::from(row), width, 8.0);
    canvas.fill(grown(rect, 2.0), PALETTE.night[0].with_alpha(0.65));
    canvas.text(words, rect.point(), Align::Left, colour);
}

/// A prompt over a bar, which is filled from 0 to 1.
pub fn gauge(canvas: Canvas, words: &str, fill: f32) {
    let width = text::width(words);
    let rect = Rect::new(((PICTURE.x - width) / 2.0).round(), 32.0, width, 15.0);
    canvas.fill(grown(rect, 4.0), PALETTE.night[0].with_alpha(0.85));
    canvas.text(words, rect.point(), Align::Left, PALETTE.stone[4]);
    let bar = Rect { y: rect.bottom() - 3.0, h: 3.0, ..rect };
    canvas.fill(bar, PALETTE.stone[0]);
    canvas.fill(Rect { w: bar.w * fill, ..bar }, accent());
}

/// A few lines along the bottom, which do not stop play. They hide whatever words are there.
pub fn message(canvas: Canvas, words: &str) {
    let mut lines = text::wrap(words, PICTURE.x - 12.0);
    if lines.len() > MOST_MESSAGE_LINES {
        lines.truncate(MOST_MESSAGE_LINES);
        lines[MOST_MESSAGE_LINES - 1] = "…".into();
    }
    let top = PICTURE.y - lines.len() as f32 * text::line_height() - 5.0;
    canvas.fill(Rect::new(0.0, top, PICTURE.x, PICTURE.y), PALETTE.night[0]);
    canvas.lines(&lines, vec2(PICTURE.x / 2.0, top + 4.0), Align::Centre, plain());
}

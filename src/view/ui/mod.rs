//! The menus and what is shown over play.

mod backgrounds;
pub mod hud;
pub mod keepsakes;
pub mod lab;
mod map;
mod page;
mod results;
pub mod splits;
mod wardrobe;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

pub use backgrounds::{draw_behind, draw_sunrise, playing_box};
pub use map::{MapView, Walker};
pub use page::{Hotspots, PageView};

use super::art::{Frame, PALETTE, Sprite};
use super::text::{Align, line_height};
use super::{Canvas, Style, rect_at};

/// The side of each corner of the panel's sprite.
const CORNER: f32 = 8.0;

pub fn plain() -> Color {
    PALETTE.stone[3]
}

pub fn accent() -> Color {
    PALETTE.gold[3]
}

impl Canvas<'_> {
    /// Lines down from `corner`. The part of one after a tab is set at the right of `width`.
    fn figures(&self, lines: &[String], corner: Vec2, width: f32) {
        for (index, line) in lines.iter().enumerate() {
            let (start, end) = line.split_once('\t').unwrap_or((line, ""));
            let at = corner + index as f32 * line_height() * Vec2::Y;
            self.text(start, at, Align::Left, PALETTE.stone[2]);
            self.text(end, at + width * Vec2::X, Align::Right, PALETTE.stone[4]);
        }
    }

    /// With the title over a rule, which stops `padding` short of each side.
    fn titled_panel(&self, rect: Rect, title: &str, padding: f32) {
        self.panel(rect);
        self.text(title, vec2(rect.center().x, rect.y + 8.0), Align::Centre, PALETTE.gold[4]);
        self.fill(Rect::new(rect.x + padding, rect.y + 19.0, rect.w - 2.0 * padding, 1.0), PALETTE.gold[0]);
    }

    /// The dark, gilt-framed box behind a menu.
    pub fn panel(&self, rect: Rect) {
        #[cfg(test)]
        super::fit::panel(self, rect);
        let frame = Sprite::UiPanel.frame(0);
        let span = |part: u8, length: f32| {
            [(0.0, CORNER), (CORNER, length - 2.0 * CORNER), (length - CORNER, CORNER)][usize::from(part)]
        };
        for (column, row) in (0..9).map(|part| (part % 3, part / 3)) {
            let ((x, width), (y, height)) = (span(column, rect.w), span(row, rect.h));
            let source =
                rect_at(frame.source.point() + vec2(column.into(), row.into()) * CORNER, Vec2::splat(CORNER));
            let style = Style { stretch: vec2(width, height) / CORNER, ..Style::PLAIN };
            self.styled(Frame { source, ..frame }, rect.point() + vec2(x, y), style);
        }
    }
}

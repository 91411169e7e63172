//! A signpost and its speech panel. The panel is drawn behind her, and thins when she is before it.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use crate::sim::objects::sign::Sign;
use crate::view::art::{PALETTE, Sprite};
use crate::view::text::{self, Align};
use crate::view::{Canvas, Moment, PICTURE, grown, pixel_rect, pixels, rect_at};

const TEXT_WIDTH: f32 = 150.0;
const PADDING: Vec2 = vec2(8.0, 6.0);
/// From the foot of the post up to the panel: room for her to stand.
const HEADROOM: f32 = 30.0;

pub struct Signpost {
    pub sign: Sign,
    /// False if the map gives it a picture.
    pub has_post: bool,
}

impl Signpost {
    /// It can be read from outside the picture.
    pub fn reach(&self) -> Rect {
        grown(pixel_rect(self.sign.bounds), PICTURE.x)
    }

    pub fn draw_post(&self, canvas: Canvas) {
        if self.has_post {
            LocalCanvas::new(canvas).sprite(Sprite::Sign.frame(0), pixels(self.sign.bounds.bottom_centre()));
        }
    }

    pub fn draw_panel(&self, moment: &Moment, canvas: Canvas, binding: impl Fn(&str) -> Option<String>) {
        let memory = &moment.animation.objects;
        let open = 1.0 - (1.0 - memory.lately(|body| self.sign.is_read_by(body))).powi(2);
        let lines =
            if open > 0.0 { text::wrap(self.sign.text(binding).trim(), TEXT_WIDTH) } else { Vec::new() };
        let Some(widest) = lines.iter().map(|line| text::width(line)).reduce(f32::max) else { return };
        let size = vec2(widest, lines.len() as f32 * text::line_height() - 3.0) + 2.0 * PADDING;
        let base = pixels(self.sign.bounds.bottom_centre());
        let panel = place(size, base, canvas.view).offset(Vec2::Y * 6.0 * (1.0 - open));
        let alpha = open * (1.0 - 0.6 * memory.lately(|body| grown(pixel_rect(body), 5.0).overlaps(&panel)));
        let local = LocalCanvas::new(canvas).faded(alpha);
        local.fill(grown(panel, -2.0), PALETTE.night[1].with_alpha(0.94));
        local.sliced(Sprite::SignPanel.frame(0), panel, Vec2::splat(6.0));
        if panel.bottom() < base.y && (panel.x + 9.0..panel.right() - 9.0).contains(&base.x) {
            local.sprite(Sprite::SignTail.frame(0), vec2(base.x, panel.bottom()));
        }
        for (row, line) in lines.iter().enumerate() {
            let at =
                panel.point() + vec2((size.x / 2.0).floor(), PADDING.y + row as f32 * text::line_height());
            canvas.text(line, at, Align::Centre, PALETTE.gold[4].with_alpha(alpha));
        }
    }
}

/// Above the post, or below it where the picture has no room above.
fn place(size: Vec2, base: Vec2, view: Rect) -> Rect {
    let room = grown(view, -3.0);
    let above = base.y - HEADROOM - size.y;
    let corner =
        vec2(base.x - (size.x / 2.0).floor(), if above + 8.0 < room.y { base.y + 6.0 } else { above });
    rect_at(corner.min(room.point() + room.size() - size).max(room.point()), size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_panel_stays_in_view_and_clear_of_her_at_the_post() {
        let view = rect_at(Vec2::ZERO, PICTURE);
        for base in (20..180).step_by(4).flat_map(|y| [4.0, 160.0, 316.0].map(|x| vec2(x, y as f32))) {
            let panel = place(vec2(166.0, 40.0), base, view);
            assert_eq!(view.combine_with(panel), view, "{base}");
            assert!(!panel.overlaps(&Rect::new(base.x - 8.0, base.y - 20.0, 16.0, 20.0)), "{base}");
        }
    }
}

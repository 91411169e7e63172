//! The wind-up soldier. Wider bounds hold a rank of them, and taller ones a taller hat.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use super::{Appearance, ObjectArt};
use crate::view::art::{Frame, Sprite};
use crate::view::{Canvas, Style};

/// The bounds that the sprites are drawn for.
const SIZE: Vec2 = vec2(8.0, 12.0);
/// The row of the hat that repeats.
const HAT_ROW: f32 = 3.0;
const SQUASH_TICKS: f32 = 16.0;

pub struct Toy;

impl ObjectArt for Toy {
    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let (rect, velocity) = (object.rect, object.velocity());
        let frame = if object.since_event < SQUASH_TICKS {
            Sprite::ToySquashed.once(object.since_event as u32)
        } else if velocity == Vec2::ZERO {
            Sprite::ToyTurn.looping(object.own_tick())
        } else {
            Sprite::ToyMarch.looping(object.own_tick())
        };
        let fit = (rect.size() / SIZE).min_element();
        let scale = if fit < 1.0 { fit } else { fit.floor() };
        let style = Style { stretch: Vec2::splat(scale), ..Style::PLAIN }.mirrored(velocity.x < 0.0);
        let hat = if object.since_event < SQUASH_TICKS { 0.0 } else { (rect.h / scale - SIZE.y).floor() };
        let rank = (rect.w / (SIZE.x * scale.max(1.0))).round().max(1.0);
        let file = vec2(rect.w / rank, 2.0 * rect.h);
        for cell in LocalCanvas::new(canvas).clipped(rect).cells(rect.point(), file) {
            if cell.y == 0.0 && (0.0..rank).contains(&cell.x) {
                draw_soldier(
                    frame,
                    vec2(rect.x + (cell.x + 0.5) * file.x, rect.bottom()),
                    hat,
                    style,
                    canvas,
                );
            }
        }
    }
}

fn draw_soldier(frame: Frame, feet: Vec2, hat: f32, style: Style, canvas: Canvas) {
    let rows = |from: f32, count: f32, raised: f32, style: Style| {
        let source = Rect { y: frame.source.y + from, h: count, ..frame.source };
        let top = feet - Vec2::Y * (frame.origin.y - from + raised) * style.stretch.x.abs();
        canvas.styled(Frame { source, origin: frame.origin * Vec2::X, ..frame }, top, style);
    };
    rows(0.0, HAT_ROW, hat, style);
    if hat > 0.0 {
        rows(HAT_ROW, 1.0, hat, Style { stretch: style.stretch * vec2(1.0, hat), ..style });
    }
    rows(HAT_ROW, frame.source.h - HAT_ROW, 0.0, style);
}

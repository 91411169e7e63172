//! A rival, at its perch or on its way to the next.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::{Appearance, ObjectArt, Vanishes};
use crate::sim::objects::rival::{Perch, perch};
use crate::view::art::PALETTE;
use crate::view::{Canvas, grown, pixel_rect, rect_at};

pub struct Rival;

impl ObjectArt for Rival {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenAway
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        match perch(object.id, &object.moment.state.scene, object.moment.stage) {
            Perch::Empty => {}
            Perch::Held { ticks, is_guarded } => {
                draw_mask(object.rect, is_guarded || ticks % 180 > 170, canvas)
            }
            Perch::Struck { ticks, left, from, to } => {
                let way = pixel_rect(to.unwrap_or(from)).point() - pixel_rect(from).point();
                let flown = ticks as f32 / (ticks + left) as f32;
                draw_mask(pixel_rect(from).offset(way * flown), true, canvas);
            }
        }
    }
}

fn draw_mask(rect: Rect, has_eyes_shut: bool, canvas: Canvas) {
    canvas.fill(rect, PALETTE.crimson[2]);
    canvas.fill(grown(rect, -2.0), PALETTE.ice[3]);
    for side in [-0.2, 0.2] {
        let size = vec2(3.0, if has_eyes_shut { 1.0 } else { 4.0 });
        canvas.fill(rect_at(rect.center() + Vec2::X * side * rect.w - size / 2.0, size), PALETTE.night[0]);
    }
}

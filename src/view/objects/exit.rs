//! A doorway full of light.

use macroquad::prelude::{Vec2, vec2};

use super::parts::waymark::{draw_motes, draw_rays, flicker};
use super::{Appearance, ObjectArt};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, rect_at};

/// From its foot to its middle.
const DOORWAY: Vec2 = vec2(0.0, -11.0);

pub struct Exit;

impl ObjectArt for Exit {
    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let middle = object.base() + DOORWAY;
        let welcome = if object.since_event.is_finite() { 1.0 - object.recency(20.0) } else { 0.0 };
        canvas.glow(
            middle,
            38.0 * flicker(object) + 8.0 * welcome,
            PALETTE.flame[0].with_alpha(0.38 + 0.25 * welcome),
        );
        canvas.glow(middle, 20.0 + 12.0 * welcome, PALETTE.gold[3].with_alpha(0.3 + 0.3 * welcome));
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        canvas.sprite(Sprite::Exit.looping(object.time as u32), object.base());
        let around = rect_at(object.base() - vec2(13.0, 34.0), vec2(26.0, 32.0));
        draw_motes(object, around.combine_with(object.rect), 9, canvas);
        draw_rays(object, object.base() + DOORWAY, canvas);
    }
}

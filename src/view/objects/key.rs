//! A turning key, and its outline while it is away.

use macroquad::prelude::{Vec2, WHITE};

use super::parts::pickup::{centre, glow};
use super::{Appearance, ObjectArt, Vanishes};
use crate::sim::objects::key::Key;
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Style};

impl ObjectArt for Key {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenTaken
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        glow(object, PALETTE.ice[2], canvas);
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        if let Some(age) = object.marked_for {
            let wound = age as f32 / self.return_ticks as f32;
            let style = Style::tinted(WHITE.with_alpha(0.3 + 0.4 * wound));
            return canvas.styled(Sprite::KeyAway.frame(0), object.rect.center(), style);
        }
        let style = Style { stretch: Vec2::splat(1.0 + 0.4 * object.recency(8.0)), ..Style::PLAIN };
        canvas.styled(Sprite::Key.looping(object.own_tick()), centre(object), style);
    }
}

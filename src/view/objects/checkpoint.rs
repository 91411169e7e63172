//! A lantern, lit while it is hers.

use macroquad::prelude::{Vec2, vec2};

use super::parts::waymark::{KINDLE_TICKS, draw_motes, draw_rays, flicker};
use super::{Appearance, ObjectArt};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Style, rect_at};

/// From the foot of the lantern to its flame.
const FLAME: Vec2 = vec2(0.5, -11.0);

pub struct Checkpoint;

impl ObjectArt for Checkpoint {
    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let (flame, flare) = (object.base() + FLAME, object.recency(KINDLE_TICKS).powi(2));
        if !is_lit(object) {
            return canvas.glow(flame, 12.0, PALETTE.blue[2].with_alpha(0.22));
        }
        canvas.glow(
            flame,
            30.0 * flicker(object) + 16.0 * flare,
            PALETTE.flame[0].with_alpha(0.35 + 0.3 * flare),
        );
        canvas.glow(flame, 11.0 + 10.0 * flare, PALETTE.gold[3].with_alpha(0.4));
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        if !is_lit(object) {
            return canvas.sprite(Sprite::CheckpointOff.frame(0), object.base());
        }
        let jolt = 0.25 * object.recency(20.0) * (object.since_event.min(20.0) * 0.5).sin();
        let style = Style { stretch: vec2(1.0 - jolt, 1.0 + jolt), ..Style::PLAIN };
        canvas.styled(Sprite::CheckpointOn.looping(object.own_tick()), object.base(), style);
        draw_motes(object, rect_at(object.base() + FLAME - vec2(5.0, 18.0), vec2(10.0, 15.0)), 3, canvas);
        draw_rays(object, object.base() + FLAME, canvas);
    }
}

fn is_lit(lantern: &Appearance) -> bool {
    lantern.moment.state.scene.checkpoint == Some(lantern.id)
}

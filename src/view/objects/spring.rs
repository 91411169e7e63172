//! A cushion on coils. At rest it fills the half of its bounds that throws her.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use super::{Appearance, ObjectArt};
use crate::sim::objects::spring::Spring;
use crate::view::Canvas;
use crate::view::art::Sprite;

/// Pixels beyond its rest, on each tick after it fires.
const RECOIL: [f32; 18] =
    [-3.0, -2.0, 4.0, 7.0, 8.0, 8.0, 7.0, 6.0, 4.0, 2.0, 0.0, -1.0, -2.0, -1.0, 0.0, 1.0, 1.0, 0.0];

impl ObjectArt for Spring {
    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let (local, size) = LocalCanvas::over(canvas, object.rect, self.direction);
        let recoil = RECOIL.get(object.since_event as usize).copied().unwrap_or(0.0);
        // The cushion stands a little proud, since she sinks into it.
        let top = (size.y / 2.0).floor() - 4.0 - recoil;
        let coil = (if recoil > 2.0 { Sprite::SpringCoilOpen } else { Sprite::SpringCoil }).frame(0).source;
        let coils = (size.x / coil.w).floor().max(1.0);
        let under = Rect::new(
            ((size.x - coils * coil.w) / 2.0).floor(),
            top + 3.0,
            coils * coil.w,
            size.y - top - 4.0,
        );
        local.repeat(coil, under, under.point());
        for (sprite, y) in [(Sprite::SpringBase, size.y - 2.0), (Sprite::SpringCushion, top)] {
            let frame = sprite.frame(0);
            local.sliced(frame, Rect::new(-1.0, y, size.x + 2.0, frame.source.h), Vec2::X * 3.0);
        }
        let rise = (object.own_tick() % 70) as f32 / 40.0;
        let hint = vec2((size.x / 2.0).floor(), top - 2.0 - 5.0 * rise);
        local.faded(0.7 * (1.0 - rise)).sprite(Sprite::SpringHint.frame(0), hint);
    }
}

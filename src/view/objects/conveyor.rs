//! A belt round rollers, with arrows that travel at its speed.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use super::{Appearance, ObjectArt};

use crate::sim::objects::conveyor::Conveyor;
use crate::view::art::Sprite;
use crate::view::{Canvas, pixel_length};

/// The height of the belt and its rollers. Below that is casing.
const HEIGHT: f32 = 8.0;

impl ObjectArt for Conveyor {
    fn draw(&self, object: &Appearance, canvas: Canvas) {
        object.by_strips(canvas, |object, local| draw_belt(*self, object, local));
    }
}

fn draw_belt(conveyor: Conveyor, object: &Appearance, local: LocalCanvas) {
    let (rect, local) = (object.rect, local.clipped(object.rect));
    let gone = (pixel_length(conveyor.pace) * object.time).floor();
    let run = |sprite: Sprite, frame: usize, top: f32, inset: f32, shift: f32| {
        let source = sprite.frame(frame).source;
        let area = Rect::new(rect.x + inset, rect.y + top, rect.w - 2.0 * inset, source.h.min(HEIGHT - top));
        local.repeat(source, area, area.point() + Vec2::X * shift.rem_euclid(source.w));
    };
    let casing = Rect { y: rect.y + HEIGHT - 1.0, h: rect.h - HEIGHT + 1.0, ..rect };
    if casing.h > 1.0 {
        local.sliced(Sprite::ConveyorCasing.frame(0), casing, Vec2::splat(3.0));
    }
    local.sliced(Sprite::Conveyor.frame(0), Rect { h: HEIGHT, ..rect }, vec2(4.0, 0.0));
    run(Sprite::ConveyorBelt, 0, 0.0, 1.0, gone);
    run(Sprite::ConveyorBelt, 1, HEIGHT - 1.0, 2.0, -gone);
    if conveyor.pace != 0 {
        run(
            Sprite::ConveyorArrows,
            usize::from(conveyor.pace < 0),
            2.0,
            if rect.w > 16.0 { 6.0 } else { 1.0 },
            gone,
        );
    }
    if rect.w > 16.0 {
        let roller = Sprite::ConveyorRoller.frame((gone / 2.0).rem_euclid(4.0) as usize);
        for x in [rect.x + 1.0, rect.right() - 6.0] {
            local.piece(roller.source, vec2(x, rect.y + 2.0));
        }
    }
}

//! A belt round rollers, with arrows that travel at its speed.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Look;
use super::pen::Pen;
use crate::sim::Point;
use crate::sim::objects::conveyor::Conveyor;
use crate::view::art::sprite;
use crate::view::pixels;

/// The height of the belt and its rollers. Below that is casing.
const HEIGHT: f32 = 8.0;

pub fn draw(conveyor: Conveyor, look: &Look, pen: Pen) {
    let (rect, pen) = (look.rect, pen.clipped(look.rect));
    let gone = (pixels(Point::new(conveyor.pace, 0)).x * look.time).floor();
    let run = |name: &str, frame: usize, top: f32, inset: f32, shift: f32| {
        let source = sprite(name).frame(frame).source;
        let area = Rect::new(rect.x + inset, rect.y + top, rect.w - 2.0 * inset, source.h.min(HEIGHT - top));
        pen.repeat(source, area, area.point() + Vec2::X * shift.rem_euclid(source.w));
    };
    let casing = Rect { y: rect.y + HEIGHT - 1.0, h: rect.h - HEIGHT + 1.0, ..rect };
    if casing.h > 1.0 {
        pen.sliced(sprite("conveyor.casing").frame(0), casing, Vec2::splat(3.0));
    }
    pen.sliced(sprite("conveyor").frame(0), Rect { h: HEIGHT, ..rect }, vec2(4.0, 0.0));
    run("conveyor.belt", 0, 0.0, 1.0, gone);
    run("conveyor.belt", 1, HEIGHT - 1.0, 2.0, -gone);
    if conveyor.pace != 0 {
        run(
            "conveyor.arrows",
            usize::from(conveyor.pace < 0),
            2.0,
            if rect.w > 16.0 { 6.0 } else { 1.0 },
            gone,
        );
    }
    if rect.w > 16.0 {
        let roller = sprite("conveyor.roller").frame((gone / 2.0).rem_euclid(4.0) as usize);
        for x in [rect.x + 1.0, rect.right() - 6.0] {
            pen.piece(roller.source, vec2(x, rect.y + 2.0));
        }
    }
}

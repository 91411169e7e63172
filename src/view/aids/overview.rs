//! The marks of a level seen from afar. They keep their size on the screen, whatever the zoom.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::panels::tag;
use crate::sim::Point;
use crate::sim::player::body_at;
use crate::view::art::PALETTE;
use crate::view::ui::accent;
use crate::view::{Canvas, pixel_rect, pixels};

/// Outlines the level, and darkens all that is outside it.
pub fn surround(world: Canvas, level: Rect) {
    let view = world.view;
    let (top, bottom) = (level.y.max(view.y), level.bottom().min(view.bottom()));
    for side in [
        Rect { h: top - view.y, ..view },
        Rect { y: bottom, h: view.bottom() - bottom, ..view },
        Rect::new(view.x, top, level.x - view.x, bottom - top),
        Rect::new(level.right(), top, view.right() - level.right(), bottom - top),
    ] {
        if side.w > 0.0 && side.h > 0.0 {
            world.fill(side, PALETTE.night[0].with_alpha(0.88));
        }
    }
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO];
    world.stroke(&corners.map(|corner| level.point() + corner * level.size()), 1.0, PALETTE.stone[1]);
}

/// An arrowhead over her, since she is hard to find from afar.
pub fn here(world: Canvas, screen: Canvas, feet: Point) {
    let (canvas, body) = (screen.small_print(), pixel_rect(body_at(feet)));
    let tip = (world.on_screen(vec2(body.center().x, body.y - 4.0)) / canvas.scale).round() - 2.0 * Vec2::Y;
    for (margin, colour) in [(1.0, PALETTE.night[0]), (0.0, WHITE)] {
        for row in [0.0, 1.0, 2.0, 3.0, 4.0] {
            let half = row + margin;
            canvas.fill(
                Rect::new(tip.x - half, tip.y - row - margin, 2.0 * half + 1.0, 1.0 + 2.0 * margin),
                colour,
            );
        }
    }
}

/// A cross at `at` in the picture, and her outline with its tile where there is `room`.
pub fn cursor(world: Canvas, screen: Canvas, at: Vec2, room: Option<Point>) {
    let canvas = screen.small_print();
    let at = (at * screen.scale / canvas.scale).round();
    let colour = if room.is_some() { accent() } else { PALETTE.crimson[3] };
    for arm in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        canvas.line(at + 5.0 * arm, at + 8.0 * arm, colour);
    }
    let Some(feet) = room else { return };
    world.figure(&body_at(feet).corners().map(pixels), colour, 0.45);
    let [x, y] = feet.in_tiles().map(|tiles| (tiles * 10.0).round() / 10.0);
    tag(canvas, &format!("{x},{y}"), at + vec2(13.0, 9.0), colour);
}

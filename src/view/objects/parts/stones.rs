//! A block as separate stones, which can fall apart.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::view::art::Frame;
use crate::view::objects::Appearance;
use crate::view::objects::local_canvas::LocalCanvas;
use crate::view::{rect_at, scatter};

pub const BORDER: Vec2 = Vec2::splat(2.0);
const FALL_TICKS: f32 = 24.0;

/// The stones in view, each as near to `side` square as fits, with a number of its own.
pub fn stones(object: &Appearance, local: LocalCanvas, side: f32) -> impl Iterator<Item = (Rect, i32)> {
    let rect = object.rect;
    let count = (rect.size() / side).round().max(Vec2::ONE);
    let size = rect.size() / count;
    let cells = local.clipped(rect).cells(rect.point(), size);
    cells.filter(move |cell| cell.cmpge(Vec2::ZERO).all() && cell.cmplt(count).all()).map(move |cell| {
        let (from, to) = ((cell * size).round(), ((cell + 1.0) * size).round());
        let number = scatter(&[object.seed, cell.x as i32, cell.y as i32]) * 1000.0;
        (rect_at(rect.point() + from, to - from), number as i32)
    })
}

/// The four quarters of a stone, `age` ticks after they parted at `speed`.
pub fn draw_debris(frame: Frame, (stone, number): (Rect, i32), age: f32, speed: f32, local: LocalCanvas) {
    let (half, local) =
        (frame.source.size() / 2.0, local.faded((2.0 - 2.0 * age / FALL_TICKS).clamp(0.0, 1.0)));
    for (index, corner) in (0..).zip([Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]) {
        let random = |salt| scatter(&[number, index, salt]);
        let velocity = (corner - vec2(0.5, 0.8)) * speed * vec2(0.4 + random(0), 0.4 + random(1));
        let moved = velocity * age + Vec2::Y * (0.035 + 0.03 * random(2)) * age * age;
        local.piece(
            rect_at(frame.source.point() + corner * half, half),
            stone.point() + corner * half + moved,
        );
    }
}

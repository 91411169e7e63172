//! Moving air.

use macroquad::prelude::{Vec2, vec2};

use crate::view::art::{PALETTE, Sprite};
use crate::view::objects::Appearance;
use crate::view::objects::local_canvas::{LocalCanvas, steps};
use crate::view::{Canvas, rect_at, scatter};

/// How long air takes to start and stop with a signal.
pub const WIND_UP_TICKS: f32 = 10.0;

/// One depth of streaks, flying toward the canvas's top.
#[derive(Clone, Copy)]
pub struct Streaks {
    /// Each cell of this size holds one.
    pub cell: Vec2,
    /// Pixels a tick.
    pub speed: f32,
    pub length: f32,
    pub alpha: f32,
    /// Drawn in place of a streak.
    pub sprite: Option<Sprite>,
}

impl Streaks {
    pub const fn new(cell: [f32; 2], speed: f32, length: f32, alpha: f32) -> Self {
        Self { cell: Vec2::from_array(cell), speed, length, alpha, sprite: None }
    }

    pub fn draw(self, object: &Appearance, local: LocalCanvas) {
        self.draw_within(object, local, |_| true);
    }

    pub fn draw_within(self, object: &Appearance, local: LocalCanvas, is_allowed: impl Fn(Vec2) -> bool) {
        if self.alpha <= 0.0 {
            return;
        }
        let (local, view) = (local.faded(self.alpha).made_legible(), local.view);
        let [tail, tip] = [PALETTE.ice[3].with_alpha(0.45), PALETTE.stone[4]].map(|it| local.legible(it));
        for lane in steps(view.x, view.right(), self.cell.x) {
            let random =
                |place: i32, salt: i32| scatter(&[object.seed, lane, place, salt, self.cell.y as i32]);
            let gone = object.time * self.speed * (0.8 + 0.4 * random(0, 0)) + random(0, 1) * self.cell.y;
            for place in steps(view.y + gone - self.length, view.bottom() + gone, self.cell.y) {
                let head = (vec2(lane as f32 + random(place, 2), place as f32 + random(place, 3))
                    * self.cell)
                    .floor()
                    - Vec2::Y * gone;
                if !is_allowed(head) || !is_inside(object, local.in_level(head)) {
                    continue;
                }
                if let Some(sprite) = self.sprite {
                    local
                        .sprite(sprite.looping((object.time + 99.0 * random(place, 5)) as u32), head.round());
                    continue;
                }
                let length = (self.length * (0.5 + 0.5 * random(place, 4))).ceil();
                local.fill(rect_at(head, vec2(1.0, length)), tail);
                local.fill(rect_at(head, vec2(1.0, (length / 3.0).ceil())), tip);
            }
        }
    }
}

fn is_inside(object: &Appearance, point: Vec2) -> bool {
    let point = point - object.rect.point();
    let column = &object.strips[object.strips.partition_point(|strip| strip.right() <= point.x)..];
    object.strips.is_empty()
        || column.iter().take_while(|strip| strip.x <= point.x).any(|strip| strip.contains(point))
}

pub fn wash(object: &Appearance, canvas: Canvas, alpha: f32) {
    let (local, colour) = (LocalCanvas::new(canvas), canvas.legible(PALETTE.ice[2]).with_alpha(alpha));
    if object.strips.is_empty() {
        local.fill(object.rect, colour);
    }
    object.strips.iter().for_each(|strip| local.fill(strip.offset(object.rect.point()), colour));
}

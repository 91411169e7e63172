//! A fan, and the updraft over it.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::LocalCanvas;
use super::parts::air::{Streaks, WIND_UP_TICKS, wash};
use super::parts::signal::{activity, draw_badge};
use super::{Appearance, ObjectArt};
use crate::sim::Direction;
use crate::view::art::Sprite;
use crate::view::{Canvas, grown, rect_at};

const FAN_HEIGHT: f32 = 7.0;
const ROTOR_WIDTH: f32 = 20.0;
const CURL_RADIUS: f32 = 3.0;

pub struct Fan;

impl ObjectArt for Fan {
    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        let (local, size) = LocalCanvas::over(canvas, object.rect, Direction::Up);
        let (blowing, lift) = (activity(object.id, object.moment, WIND_UP_TICKS), lift(object));
        let local = local.clipped(rect_at(Vec2::ZERO, size)).faded(blowing);
        wash(object, canvas, (0.13 + 0.1 * lift) * blowing);
        if object.strips.is_empty() {
            let (side, local) =
                (Sprite::FanSide.frame(0).source, local.faded(0.25 + 0.35 * lift).made_legible());
            for x in [0.0, size.x - 1.0] {
                local.repeat(
                    side,
                    Rect::new(x, 0.0, 1.0, size.y),
                    vec2(x, -(object.time * 0.75 % side.h).floor()),
                );
            }
        }
        // Plain streaks would pass for rain. These keep clear of the sides, which would cut them.
        let middle = Rect::new(CURL_RADIUS, -32.0, size.x - 2.0 * CURL_RADIUS, size.y + 32.0);
        for (sprite, cell, speed, alpha) in [
            (Sprite::FanCurl, [11.0, 40.0], 0.9, 0.75),
            (Sprite::FanWhirl, [18.0, 60.0], 0.6, 0.5),
            (Sprite::FanScrap, [12.0, 56.0], 1.4, 1.0),
        ] {
            let carried = Streaks { sprite: Some(sprite), ..Streaks::new(cell, speed, 20.0, alpha) };
            carried.draw_within(object, local, |head| middle.contains(head));
        }
        Streaks::new([5.0, 52.0], 3.0, 24.0, 0.8 * lift).draw(object, local);
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let rect = object.rect;
        let housing = Rect::new(rect.x, rect.bottom() - FAN_HEIGHT, rect.w, FAN_HEIGHT);
        let local = LocalCanvas::new(canvas).clipped(grown(housing, 1.0));
        let rotors = (rect.w / ROTOR_WIDTH).floor().max(1.0);

        let tick = object.time as u32 * (u32::from(object.is_working()) + u32::from(lift(object) > 0.5));
        local.sliced(Sprite::FanHousing.frame(0), housing, vec2(4.0, 0.0));
        for cell in local.clipped(housing).cells(housing.point(), vec2(rect.w / rotors, 2.0 * FAN_HEIGHT)) {
            let at = vec2(rect.x + (rect.w * (cell.x + 0.5) / rotors).round(), housing.y);
            local.sprite(Sprite::FanRotor.looping(tick), at);
        }
        draw_badge(object, housing.point() + vec2(2.0, 3.0), canvas);
    }
}

/// From 0 to 1, as it lifts her.
fn lift(fan: &Appearance) -> f32 {
    if fan.is_near_her(16.0) { fan.memory().lift } else { 0.0 }
}

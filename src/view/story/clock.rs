//! The tower clock, and the notes of its tune.

use std::f32::consts::{PI, TAU};

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::Figure;
use crate::level::script::Pose;
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, eased, scatter};

const RADIUS: f32 = 30.0;
const FREEZING_TICKS: f32 = 30.0;
/// The hands take this long to come round to twelve, and each stroke to spread.
const STROKE_TICKS: f32 = 90.0;
const SCATTERED: i32 = 24;
/// More than this many notes share places in the ring.
const MOST_IN_RING: usize = 48;

pub fn draw(canvas: Canvas, &Figure { at, pose, age, running, has_been_grand, .. }: &Figure) {
    let frozen = if pose == Pose::Low { eased(age as f32 / FREEZING_TICKS) } else { 0.0 };
    let struck = if pose == Pose::Grand { age as f32 / STROKE_TICKS } else { 0.0 };
    let lit = |warm: Color, cold: Color| Color::from_vec(warm.to_vec().lerp(cold.to_vec(), frozen));
    let on_dial = |turn, radius| on_ring(at, turn, radius).round();
    canvas.additive(|| {
        canvas.glow(at, 3.0 * RADIUS, PALETTE.gold[3].with_alpha(0.4 * (1.0 - frozen)));
        canvas.glow(
            at,
            60.0 + 200.0 * struck.fract(),
            PALETTE.gold[4].with_alpha(0.4 * (PI * struck.fract()).sin()),
        );
    });
    let (rim, face) = (lit(PALETTE.gold[2], PALETTE.stone[1]), lit(PALETTE.gold[4], PALETTE.stone[2]));
    let ink = lit(PALETTE.gold[0], PALETTE.night[3]);
    for (inset, colour) in
        [(-1.0, PALETTE.night[0]), (0.0, rim), (2.0, ink), (3.0, face), (12.0, rim), (13.0, face)]
    {
        disc(canvas, at, RADIUS - inset, colour);
    }
    for hour in 0..12_u8 {
        let (turn, length) = (f32::from(hour) / 12.0, if hour.is_multiple_of(3) { 5.0 } else { 2.0 });
        canvas.line(on_dial(turn, RADIUS - 5.0), on_dial(turn, RADIUS - 5.0 - length), ink);
    }
    let seconds = (running / 60) as f32;
    let come_round = if pose == Pose::Grand { eased(struck) } else { has_been_grand.into() };
    let minutes = 55.0 + 5.0 * come_round + seconds / 60.0;
    for (turn, length) in [((11.0 + minutes / 60.0) / 12.0, 14.0), (minutes / 60.0, 22.0)] {
        for side in [Vec2::ZERO, Vec2::NEG_X] {
            canvas.line(at + side, on_dial(turn, length) + side, PALETTE.night[1]);
        }
    }
    canvas.line(at, on_dial((seconds + 37.0) / 60.0, 25.0), lit(PALETTE.flame[0], PALETTE.ice[3]));
    disc(canvas, at, 2.5, PALETTE.gold[1]);
    icicles(canvas, at, frozen);
}

fn icicles(canvas: Canvas, dial: Vec2, grown: f32) {
    for column in (-13..=13).filter(|_| grown > 0.0) {
        let x = 2.0 * column as f32;
        let rim = (RADIUS.powi(2) - x.powi(2)).sqrt().round();
        let length = (grown * (2.0 + 11.0 * scatter(&[column, 3]).powi(3))).round();
        canvas.fill(
            Rect::new(dial.x + x - 1.0, dial.y + rim - 2.0, 2.0, (length / 2.0).ceil()),
            PALETTE.ice[2],
        );
        canvas.fill(Rect::new(dial.x + x - 1.0, dial.y + rim - 2.0, 1.0, length), PALETTE.ice[3]);
        let cap = (grown * (2.0 + 2.0 * scatter(&[column, 5]))).round();
        canvas.fill(Rect::new(dial.x + x - 1.0, dial.y - rim - 1.0, 2.0, cap), PALETTE.stone[4]);
    }
}

/// They burst away on the wind; or those that are `gathered` come in to a turning ring, with gaps for the rest.
pub fn notes(canvas: Canvas, &Figure { at, pose, age, .. }: &Figure, gathered: &[bool]) {
    let (age, icon) = (age as f32, Sprite::IconNote.frame(0));
    if pose == Pose::Grand {
        let places = gathered.len().min(MOST_IN_RING);
        for place in (0..places).filter(|place| gathered[place * gathered.len() / places]) {
            let far = 260.0 * (1.0 - eased((age - 60.0 * scatter(&[place as i32])) / 110.0));
            let radius = RADIUS + 11.0 + 9.0 * (place % 2) as f32 + far;
            let middle = on_ring(at, place as f32 / places as f32 + age / 2400.0 - far / 900.0, radius);
            canvas.sprite(icon, middle + icon.origin - icon.source.size() / 2.0);
        }
        return;
    }
    for note in 0..SCATTERED {
        let way = Vec2::from_angle(-PI * scatter(&[note, 1])) * (40.0 + 130.0 * scatter(&[note, 2]));
        let blown = vec2(age * age / 300.0, 3.0 * (age / 20.0 + note as f32).sin());
        canvas.sprite(icon, at + way * (1.0 - (-age / 50.0).exp()) + blown);
    }
}

fn disc(canvas: Canvas, middle: Vec2, radius: f32, colour: Color) {
    for row in (-radius as i32..radius as i32).map(|row| row as f32) {
        let half = (radius.powi(2) - (row + 0.5).powi(2)).sqrt().round();
        canvas.fill(Rect::new(middle.x - half, middle.y + row, 2.0 * half, 1.0), colour);
    }
}

/// `turn` is clockwise from twelve.
fn on_ring(middle: Vec2, turn: f32, radius: f32) -> Vec2 {
    middle + Vec2::from_angle(TAU * turn - PI / 2.0) * radius
}

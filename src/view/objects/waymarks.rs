//! The checkpoint's lantern and the exit's doorway, with their light.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Look;
use crate::view::art::{PALETTE, sprite};
use crate::view::{Canvas, Style, rect_at, scatter};

/// From the foot of the lantern to its flame, and of the doorway to its middle.
const FLAME: Vec2 = vec2(0.5, -11.0);
const DOORWAY: Vec2 = vec2(0.0, -11.0);
const KINDLE_TICKS: f32 = 36.0;

fn flicker(look: &Look) -> f32 {
    1.0 + 0.05 * (look.time / 9.0).sin() + 0.04 * (look.time / 23.0).sin()
}

pub fn light_checkpoint(look: &Look, canvas: Canvas) {
    let (flame, flare) = (look.base() + FLAME, look.afterglow(KINDLE_TICKS).powi(2));
    if look.excitement == 0.0 {
        return canvas.glow(flame, 12.0, PALETTE.blue[2].with_alpha(0.22));
    }
    canvas.glow(flame, 30.0 * flicker(look) + 16.0 * flare, PALETTE.flame[0].with_alpha(0.35 + 0.3 * flare));
    canvas.glow(flame, 11.0 + 10.0 * flare, PALETTE.gold[3].with_alpha(0.4));
}

pub fn draw_checkpoint(look: &Look, canvas: Canvas) {
    if look.excitement == 0.0 {
        return canvas.sprite(sprite("checkpoint.off").frame(0), look.base());
    }
    let jolt = 0.25 * look.afterglow(20.0) * (look.since_event.min(20.0) * 0.5).sin();
    let style = Style { stretch: vec2(1.0 - jolt, 1.0 + jolt), ..Style::PLAIN };
    canvas.styled(sprite("checkpoint.on").looping(look.own_tick()), look.base(), style);
    draw_motes(look, rect_at(look.base() + FLAME - vec2(5.0, 18.0), vec2(10.0, 15.0)), 3, canvas);
    draw_rays(look, look.base() + FLAME, canvas);
}

pub fn light_exit(look: &Look, canvas: Canvas) {
    let middle = look.base() + DOORWAY;
    let welcome = if look.since_event.is_finite() { 1.0 - look.afterglow(20.0) } else { 0.0 };
    canvas.glow(
        middle,
        38.0 * flicker(look) + 8.0 * welcome,
        PALETTE.flame[0].with_alpha(0.38 + 0.25 * welcome),
    );
    canvas.glow(middle, 20.0 + 12.0 * welcome, PALETTE.gold[3].with_alpha(0.3 + 0.3 * welcome));
}

pub fn draw_exit(look: &Look, canvas: Canvas) {
    canvas.sprite(sprite("exit").looping(look.time as u32), look.base());
    let around = rect_at(look.base() - vec2(13.0, 34.0), vec2(26.0, 32.0));
    draw_motes(look, around.combine_with(look.rect), 9, canvas);
    draw_rays(look, look.base() + DOORWAY, canvas);
}

fn draw_motes(look: &Look, area: Rect, count: i32, canvas: Canvas) {
    for mote in 0..count {
        let age = look.time / 110.0 + mote as f32 / count as f32;
        let (across, risen) = (scatter(&[look.seed, mote, age as i32]), age.fract());
        let at = area.point() + area.size() * vec2(across, 1.0 - risen) + Vec2::X * (age * 9.0).sin();
        canvas.fill(rect_at(at, Vec2::ONE), PALETTE.gold[4].with_alpha((risen * TAU / 2.0).sin()));
    }
}

/// A ring of stars that opens as it lights up.
fn draw_rays(look: &Look, centre: Vec2, canvas: Canvas) {
    let left = look.afterglow(KINDLE_TICKS);
    for ray in (0..8).filter(|_| left > 0.0) {
        let way = Vec2::from_angle(TAU * ray as f32 / 8.0 - left * 0.6);
        let star = sprite("glint").once(4 + look.since_event as u32 / 2);
        canvas.sprite(star, centre + way * (22.0 - 18.0 * left * left));
    }
}

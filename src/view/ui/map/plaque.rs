//! The plaque under each stop: its medal, a pip for each note, and its keepsakes.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::menu::{Stop, icon_of};
use crate::text::Icon;
use crate::view::Canvas;
use crate::view::art::{PALETTE, Sprite};
use crate::view::text::Align;

/// With more notes than this, the pips show the share of them.
const PIPS: usize = 3;

/// What the pointer can take it by: the plaque, and where she would stand.
pub fn reach(at: Vec2) -> Rect {
    Rect::new(at.x - 13.0, at.y - 22.0, 26.0, 42.0)
}

pub fn draw(canvas: Canvas, stop: &Stop, number: usize, at: Vec2, is_chosen: bool) {
    if !(stop.is_open || stop.is_encore || is_chosen) {
        return canvas.sprite(Sprite::MapShut.frame(0), at);
    }
    canvas.sprite(Sprite::MapPlaque.frame(if is_chosen { 2 } else { usize::from(stop.is_encore) }), at);
    let mark = match stop.medal {
        _ if !stop.is_open => Icon::Lock.to_string(),
        Some(_) => icon_of(stop.medal).to_string(),
        None if stop.is_finished => Icon::Check.to_string(),
        None => number.to_string(),
    };
    canvas.text(
        &mark,
        at + vec2(0.0, if stop.notes.is_empty() { 6.0 } else { 4.0 }),
        Align::Centre,
        PALETTE.stone[4],
    );
    let (count, had) = (stop.notes.len().min(PIPS), stop.notes.iter().filter(|it| **it).count());
    for pip in 0..count {
        let is_had =
            if stop.notes.len() > PIPS { pip < had * PIPS / stop.notes.len() } else { stop.notes[pip] };
        let corner = at + vec2(4.0 * pip as f32 - 2.0 * count as f32 + 1.0, 13.0);
        canvas.sprite(Sprite::MapPip.frame(usize::from(is_had)), corner);
    }
    // One that is still hidden is hinted at once the level has been finished.
    let is_found = !stop.keepsakes.contains(&false);
    if !stop.keepsakes.is_empty() && (is_found || stop.is_finished) {
        canvas.sprite(Sprite::MapKeepsake.frame(usize::from(is_found)), at + vec2(8.0, 4.0));
    }
}

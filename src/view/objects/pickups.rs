//! Notes and keys, and the notes that trail after her.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::Look;
use super::memory::FLIGHT_TICKS;
use crate::sim::objects::Kind;
use crate::sim::objects::key::Key;
use crate::view::art::{PALETTE, sprite};
use crate::view::{Canvas, Moment, Style};

const GLINT_PERIOD: u32 = 130;

fn bob(time: f32, seed: i32) -> Vec2 {
    Vec2::Y * 1.5 * (TAU * time / 100.0 + seed as f32).sin()
}

fn centre(look: &Look) -> Vec2 {
    look.rect.center() + bob(look.time, look.seed)
}

fn is_owned(note: &Look) -> bool {
    note.excitement > 0.0
}

pub fn light(look: &Look, canvas: Canvas) {
    let colour =
        if matches!(look.kind, Kind::Note) && !is_owned(look) { PALETTE.flame[1] } else { PALETTE.ice[2] };
    if !look.is_gone {
        let strength = 0.3 + 0.05 * (look.time / 14.0).sin() + 0.4 * look.afterglow(14.0);
        canvas.glow(centre(look), 12.0 + look.rect.size().min_element() / 2.0, colour.with_alpha(strength));
    }
}

pub fn draw_note(look: &Look, canvas: Canvas) {
    if look.is_gone {
        return;
    }
    if is_owned(look) {
        canvas.styled(sprite("note").frame(0), centre(look), Style::tinted(PALETTE.ice[2].with_alpha(0.6)));
    } else {
        let tick = look.own_tick() % GLINT_PERIOD;
        canvas.sprite(sprite("note").once(tick), centre(look));
        canvas.sprite(sprite("glint").once(tick.saturating_sub(10)), centre(look) + vec2(4.0, -4.0));
    }
}

pub fn draw_key(key: Key, look: &Look, canvas: Canvas) {
    if let Some(age) = look.marked_for {
        let wound = age as f32 / key.return_ticks as f32;
        let style = Style::tinted(WHITE.with_alpha(0.3 + 0.4 * wound));
        return canvas.styled(sprite("key.away").frame(0), look.rect.center(), style);
    }
    let style = Style { stretch: Vec2::splat(1.0 + 0.4 * look.afterglow(8.0)), ..Style::PLAIN };
    canvas.styled(sprite("key").looping(look.own_tick()), centre(look), style);
}

/// Where each note of the trail is, and how much of its flight is over.
fn trail(moment: &Moment) -> impl Iterator<Item = (Vec2, f32)> {
    moment.animation.objects.trail.iter().map(|note| {
        let at = note.before.lerp(note.at, moment.blend) + bob(moment.time(), note.id.index() as i32);
        (at, note.flown.map_or(0.0, |ticks| (ticks as f32 + moment.blend) / FLIGHT_TICKS as f32))
    })
}

pub fn light_trail(moment: &Moment, canvas: Canvas) {
    for (at, flown) in trail(moment) {
        canvas.glow(at, 14.0 + 14.0 * flown, PALETTE.flame[1].with_alpha(0.3 * (1.0 - flown)));
    }
}

pub fn draw_trail(moment: &Moment, canvas: Canvas) {
    for (at, flown) in trail(moment) {
        let tint = WHITE.with_alpha((3.0 - 3.0 * flown).min(1.0));
        let style = Style { stretch: vec2((flown * flown * 2.0 * TAU).cos(), 1.0), ..Style::tinted(tint) };
        canvas.styled(sprite("note").once((flown * FLIGHT_TICKS as f32) as u32), at, style);
    }
}

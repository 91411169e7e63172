//! A note in its place, and those that trail after her.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::memory::FLIGHT_TICKS;
use super::parts::pickup::{bob, centre, glow};
use super::{Appearance, ObjectArt, Vanishes};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Moment, Style};

const GLINT_PERIOD: u32 = 130;

pub struct Note;

impl ObjectArt for Note {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenTaken
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        glow(object, if object.is_owned() { PALETTE.ice[2] } else { PALETTE.flame[1] }, canvas);
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        if object.is_gone {
            return;
        }
        if object.is_owned() {
            canvas.styled(
                Sprite::Note.frame(0),
                centre(object),
                Style::tinted(PALETTE.ice[2].with_alpha(0.6)),
            );
        } else {
            let tick = object.own_tick() % GLINT_PERIOD;
            canvas.sprite(Sprite::Note.once(tick), centre(object));
            canvas.sprite(Sprite::Glint.once(tick.saturating_sub(10)), centre(object) + vec2(4.0, -4.0));
        }
    }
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
        canvas.styled(Sprite::Note.once((flown * FLIGHT_TICKS as f32) as u32), at, style);
    }
}

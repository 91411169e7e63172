//! A rival. [`Acting`] says what any creature is doing, and a [`CreatureArt`] shows it with a [`Puppet`]'s parts.

mod acting;
mod corporal;
mod face;
mod frost;
mod herald;
mod horse;
mod mouse;
mod owl;
mod pike;
mod puppet;
mod swan;
mod tower;

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, vec2};

use self::acting::{Acting, Landing, Mood};
pub use self::herald::draw_herald;
use self::puppet::Puppet;
use super::{Appearance, ObjectArt, Vanishes, usual_reach};
use crate::sim::Stage;
use crate::sim::objects::Object;
use crate::sim::objects::rival::{Creature, Rival};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Style, grown, pixel_rect, scatter};

const SHED_TICKS: f32 = 60.0;
const FLASH_TICKS: f32 = 7.0;

/// All that is particular to one creature.
struct CreatureArt {
    /// Of the bounds that it is drawn for, in pixels.
    size: Vec2,
    /// What flies off it when it is struck.
    sheds: Sprite,
    draw: fn(&Acting, Puppet),
}

fn art_of(creature: Creature) -> CreatureArt {
    match creature {
        Creature::Owl => owl::ART,
        Creature::Swan => swan::ART,
        Creature::Mouse => mouse::ART,
        Creature::Corporal => corporal::ART,
        Creature::Frost => frost::ART,
        Creature::Bell => tower::BELL,
        Creature::Clock => tower::CLOCK,
        Creature::Pike => pike::ART,
        Creature::Horse => horse::ART,
    }
}

/// Whole, unless the bounds are far too small for it.
fn scale_in(bounds: Rect, art: &CreatureArt) -> f32 {
    let fit = (bounds.size() / art.size).min_element();
    if fit < 0.7 { fit } else { (fit + 0.3).floor() }
}

impl ObjectArt for Rival {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenAway
    }

    fn reach(&self, object: &Object, stage: &Stage) -> Rect {
        let next = object.wires.as_ref().and_then(|wires| wires.next).map_or(object, |id| stage.object(id));
        let wings = pixel_rect(object.bounds).size().max_element();
        grown(usual_reach(object).combine_with(usual_reach(next)), wings + acting::HIGHEST_ARC)
    }

    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        if let Some(Acting { landing: Some(landing), .. }) = Acting::of(*self, object) {
            let colour = if landing.kills { PALETTE.crimson[2] } else { canvas.legible(PALETTE.gold[3]) };
            let radius = landing.place.size().max_element() / 2.0 + 2.0 + 14.0 * (1.0 - landing.share);
            for turn in (0..16_u8).map(|dot| f32::from(dot) / 16.0 + object.time / 200.0) {
                let at = landing.place.center() + (Vec2::from_angle(TAU * turn) * radius).round();
                let style = Style::tinted(colour.with_alpha((4.0 * landing.share).min(1.0)));
                canvas.styled(Sprite::EffectSpark.frame(if landing.share < 0.5 { 2 } else { 0 }), at, style);
            }
        }
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let Some(acting) = Acting::of(*self, object).filter(|it| it.apart_for.is_none()) else { return };
        if let Some(Landing { place, share, kills: true }) = acting.landing {
            canvas.glow(
                place.center(),
                place.size().min_element(),
                PALETTE.crimson[2].with_alpha(0.6 * share),
            );
        }
        let (colour, strength) = match acting.mood {
            Mood::WindingUp if acting.kills => (PALETTE.crimson[2], 0.6),
            _ if acting.is_guarded => (PALETTE.blue[3], 0.25),
            _ => (PALETTE.gold[3], 0.22),
        };
        canvas.glow(acting.centre, 1.1 * object.rect.size().min_element(), colour.with_alpha(strength));
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let Some(acting) = Acting::of(*self, object) else { return };
        let art = art_of(self.creature);
        let scale = scale_in(object.rect, &art);
        let is_hurt = acting.mood == Mood::Reeling && object.moment.options.flashes;
        let flash = if is_hurt { (1.5 - 1.5 * acting.ticks / FLASH_TICKS).clamp(0.0, 1.0) } else { 0.0 };
        (art.draw)(&acting, Puppet::new(canvas, acting.centre, scale, flash, acting.apart_for));
        if acting.mood == Mood::Reeling && !self.creature.stays() {
            draw_stars(acting.centre - Vec2::Y * art.size.y * 0.7 * scale, acting.time, canvas);
        }
        for age in [object.marked_for.map(|it| it as f32 + object.moment.blend), acting.apart_for] {
            age.inspect(|age| draw_shed(art.sheds, acting.perch, *age, canvas));
        }
    }
}

fn draw_stars(centre: Vec2, time: f32, canvas: Canvas) {
    for star in [0.0, 1.0, 2.0] {
        let at = Vec2::from_angle(TAU * (star / 3.0 + time / 30.0)) * vec2(15.0, 4.0);
        let style = Style::tinted(canvas.legible(PALETTE.gold[4]));
        canvas.styled(Sprite::EffectSpark.frame(usize::from(at.y < 0.0)), centre + at, style);
    }
}

/// They burst out, and then rock as they sink.
fn draw_shed(sprite: Sprite, from: Rect, age: f32, canvas: Canvas) {
    let style = Style::tinted(PALETTE.stone[4].with_alpha((4.0 - 4.0 * age / SHED_TICKS).clamp(0.0, 1.0)));
    for piece in (0..9).filter(|_| age < SHED_TICKS) {
        let chance = scatter(&[piece]);
        let way = Vec2::from_angle(TAU * (piece as f32 + 0.6 * chance) / 9.0);
        let far = from.size().min_element() / 3.0 + (14.0 + 18.0 * chance) * (1.0 - 0.86_f32.powf(age));
        let sunk = vec2(3.0 * (age / 7.0 + TAU * chance).sin(), 0.005 * age * age);
        let frame = sprite.looping(age as u32 + 5 * piece as u32);
        canvas.styled(frame, from.center() + way * far + sunk, style.mirrored(way.x < 0.0));
    }
}

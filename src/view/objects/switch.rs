//! A bell: steel while it is off, and gold and swinging while it is on.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::local_canvas::LocalCanvas;
use super::parts::signal::Emblem;
use super::{Appearance, ObjectArt};
use crate::sim::objects::switch::{HURRY_TICKS, Switch};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Style, grown, rect_at};

const RING_TICKS: f32 = 48.0;
const SWAY_TICKS: f32 = 14.0;
const LONGEST_BELL: f32 = 24.0;
const DIAL_MARKS: u32 = 12;
const DIAL_RADIUS: f32 = 13.0;
const WHIRL: Vec2 = vec2(13.0, 3.5);

impl ObjectArt for Switch {
    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let colour = emblem(object).map_or(PALETTE.gold[3], Emblem::colour);
        let strength = if is_on(object) { 0.42 + 0.4 * object.recency(20.0) } else { 0.2 };
        if can_ring(object) {
            canvas.glow(centre(object), if is_on(object) { 24.0 } else { 16.0 }, colour.with_alpha(strength));
        }
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let (centre, asks_for_spin) = (centre(object), self.needs_spin && !is_on(object));
        let style = Style::tinted(WHITE.with_alpha(if can_ring(object) { 1.0 } else { 0.4 }));
        // Hard when it is rung, and then gently for as long as it is on.
        let hard = 8.0 * (1.0 - object.recency(RING_TICKS).powi(2));
        let gentle =
            if object.since_event.is_finite() { object.since_event } else { object.time } / SWAY_TICKS;
        let swing = if is_on(object) { (hard + gentle).ceil() as usize } else { 0 };
        draw_cord(object, LocalCanvas::new(canvas).tinted(style.tint));
        if self.on_ticks > 0 {
            draw_dial(*self, object, canvas);
        }
        if asks_for_spin {
            draw_whirl(object, false, canvas);
        }
        let bell = if is_on(object) { Sprite::ChimeOn } else { Sprite::ChimeOff };
        canvas.styled(bell.frame(swing), centre, style);
        if let Some(emblem) = emblem(object) {
            let aside = [0.0, 1.0, 0.0, -1.0][swing % 4];
            canvas.styled(emblem.frame(), centre + vec2(aside, -1.0), style);
        }
        if asks_for_spin {
            draw_whirl(object, true, canvas);
        }
    }
}

fn centre(object: &Appearance) -> Vec2 {
    object.rect.center().round()
}

fn is_on(object: &Appearance) -> bool {
    object.moment.state.scene.signals.sent.meets(object.placed.sends())
}

fn can_ring(object: &Appearance) -> bool {
    is_on(object) || object.placed.can_send(object.moment.state.scene.signals.sent)
}

fn emblem(object: &Appearance) -> Option<Emblem> {
    Emblem::of(object.placed.wires.as_ref()?.fellows, object.moment.stage)
}

/// A switch that is much longer than its bell has a cord along it, to show where it can be rung.
fn draw_cord(object: &Appearance, local: LocalCanvas) {
    let (rect, centre) = (object.rect, centre(object));
    let cord = Sprite::ChimeCord.frame(0).source;
    if rect.h > LONGEST_BELL {
        local.repeat(cord, Rect::new(centre.x - 1.0, rect.y, 2.0, rect.h), centre);
    }
    if rect.w > LONGEST_BELL {
        local.repeat(cord, Rect::new(rect.x, centre.y - 8.0, rect.w, 2.0), centre);
    }
}

/// A clock's marks, which go out as its time does.
fn draw_dial(switch: Switch, object: &Appearance, canvas: Canvas) {
    let left = object.marked_for.map_or(0, |age| switch.on_ticks.saturating_sub(age));
    let unlit = PALETTE.stone[if is_on(object) || !can_ring(object) { 0 } else { 3 }];
    let lit = if left < HURRY_TICKS { PALETTE.flame[1] } else { PALETTE.gold[4] };
    for mark in 0..DIAL_MARKS {
        let way = Vec2::from_angle(-TAU * (0.25 + mark as f32 / DIAL_MARKS as f32));
        let place = rect_at(centre(object) + (way * DIAL_RADIUS).round() - 1.0, Vec2::splat(2.0));
        canvas.fill(grown(place, 1.0), PALETTE.night[0].with_alpha(0.45));
        canvas.fill(place, if mark * switch.on_ticks < left * DIAL_MARKS { lit } else { unlit });
    }
}

/// Two ribbons go round it, as hers does in a spin. This is their near half or their far one.
fn draw_whirl(object: &Appearance, is_near: bool, canvas: Canvas) {
    const LENGTH: u8 = 28;
    for (ribbon, step) in [0.0, 0.5].into_iter().flat_map(|it| (0..LENGTH).rev().map(move |step| (it, step)))
    {
        let behind = f32::from(step) / f32::from(LENGTH);
        let way = Vec2::from_angle(TAU * (object.time / 50.0 + ribbon - 0.34 * behind));
        if (way.y > 0.0) == is_near {
            let at = centre(object) + (way * WHIRL + vec2(-0.5, 1.0 - 2.5 * way.x)).round();
            canvas.pixel(at + Vec2::Y, PALETTE.dusk[2]);
            canvas.pixel(at, if behind < 0.4 { WHITE } else { PALETTE.dusk[4] });
        }
    }
}

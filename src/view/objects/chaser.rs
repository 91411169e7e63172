//! The wall of frost, or the river breaking up behind the pike. Its canvas has the front at y = 0 and the wall below that.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::local_canvas::{LocalCanvas, steps};
use super::parts::signal::activity;
use super::rival::draw_herald;
use crate::sim::geometry::approach;
use crate::sim::objects::Kind;
use crate::sim::objects::rival::Creature;
use crate::sim::{ObjectId, Phase, Point};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, Moment, pixels, scatter, unit_vector};

/// How far outside the picture it is when the warning begins.
const WARNING_DISTANCE: f32 = 96.0;
/// Where the solid ice begins, behind the ferns.
const BODY: f32 = 26.0;
/// How long it takes to come and go with a signal.
const THAW_TICKS: f32 = 12.0;

/// How a chaser that keeps up has been hurrying.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surge {
    /// Grid units, in this life and on the last tick.
    gained: i32,
    last_gain: i32,
    /// Eases between 0 and 1.
    haste: f32,
}

impl Surge {
    pub fn at_rest(gained: i32) -> Self {
        Self { gained, ..Self::default() }
    }

    pub fn follow(&mut self, gained: i32) {
        let last_gain = gained - self.gained;
        *self = Self { gained, last_gain, haste: approach(self.haste, f32::from(last_gain > 0), 0.05) };
    }
}

pub fn draw(id: ObjectId, moment: &Moment, canvas: Canvas) {
    let (object, scene) = (moment.stage.object(id), &moment.state.scene);
    let Kind::Chaser(chaser) = object.kind else { return };
    let front = |clock| -> Point { chaser.direction.by(chaser.front(object, moment.stage, scene, clock)) };
    let before = scene.clock.saturating_sub(u32::from(!moment.state.is_finished()));
    let surge = moment.animation.objects.surge(id);
    let origin = pixels(front(before) - chaser.direction.by(surge.last_gain))
        .lerp(pixels(front(scene.clock)), moment.blend);
    let presence = activity(id, moment, THAW_TICKS);
    let local = LocalCanvas::facing(canvas, origin, chaser.direction).faded(presence);
    draw_warning(local, moment.time());
    draw_blizzard(local.faded(surge.haste), moment.time());
    if local.view.bottom() > -32.0 {
        let swallowed =
            (origin - moment.animation.dancer.feet(moment.blend)).dot(unit_vector(chaser.direction));
        let is_alive = moment.state.player.phase != Phase::Dead;
        let draw_body = if chaser.creature == Some(Creature::Pike) { draw_break_up } else { draw_wall };
        draw_body(local.faded(if is_alive { opacity(swallowed) } else { 1.0 }), moment.time());
    }
    if let Some(creature) = chaser.creature.filter(|_| presence > 0.0) {
        draw_herald(creature, origin, unit_vector(chaser.direction), moment, canvas.faded(presence));
    }
}

/// With her this many pixels behind the front. Only an invincible player gets there, and has to see her way.
fn opacity(swallowed: f32) -> f32 {
    1.0 - 0.85 * ((swallowed - 4.0) / 12.0).clamp(0.0, 1.0)
}

fn band(local: LocalCanvas, top: f32, depth: f32) -> Rect {
    Rect::new(local.view.x.floor(), top, local.view.w.ceil() + 1.0, depth)
}

/// From `top` to beyond the view.
fn behind(local: LocalCanvas, top: f32) -> Rect {
    band(local, top, local.view.bottom().ceil().max(0.0))
}

fn draw_wall(local: LocalCanvas, time: f32) {
    let view = local.view;
    for depth in [3.0, 7.0, 12.0, 18.0, 26.0] {
        local.fill(band(local, -depth, depth + BODY), PALETTE.ice[3].with_alpha(0.05));
    }
    // The gaps between the ferns kill too, so they are glazed up to the front.
    local.fill(band(local, 0.0, BODY), PALETTE.ice[0].with_alpha(0.85));
    local.fill(band(local, 0.0, 1.0), PALETTE.crimson[2]);
    local.fill(band(local, 1.0, 2.0), PALETTE.crimson[1].with_alpha(0.6));
    local.repeat(Sprite::FrostBody.frame(0).source, behind(local, BODY), Vec2::Y * BODY);
    let ranks = [
        (Sprite::FrostFern, 11.0, -2.0, 3.0),
        (Sprite::FrostRime, 15.0, 17.0, 4.0),
        (Sprite::FrostStar, 37.0, 36.0, 1.0),
    ];
    for (rank, (sprite, spacing, depth, sway)) in (0..).zip(ranks) {
        for place in steps(view.x - spacing, view.right() + spacing, spacing) {
            let random = |salt| scatter(&[rank, place, salt]);
            let thrust = (TAU * (time / 70.0 + random(0))).sin().max(0.0);
            let tip = vec2((place as f32 * spacing + 3.0 * random(1)).floor(), depth + sway * thrust);
            local.sprite(sprite.frame((random(2) * 12.0) as usize), tip);
        }
    }
    for place in steps(view.x, view.right(), 9.0) {
        let age = time / 50.0 + scatter(&[place]);
        let x = (place as f32 + scatter(&[place, age as i32])) * 9.0;
        local
            .faded(1.0 - age.fract())
            .sprite(Sprite::FrostFlake.frame(place as usize), vec2(x, 4.0 - 34.0 * age.fract()));
    }
}

/// Slabs rear up along the front, and fall back as floes into open water.
fn draw_break_up(local: LocalCanvas, time: f32) {
    const FLOE_CELL: Vec2 = vec2(19.0, 30.0);
    const SLAB_SPACING: f32 = 14.0;
    let view = local.view;
    local.fill(behind(local, 0.0), PALETTE.blue[1].with_alpha(0.9));
    for depth in [30.0, 52.0, 84.0] {
        local.fill(behind(local, depth), PALETTE.blue[0].with_alpha(0.35));
    }
    let (water, drifted) = (local.clipped(behind(local, 8.0)), 0.7 * time);
    for cell in steps(view.x - FLOE_CELL.x, view.right() + FLOE_CELL.x, FLOE_CELL.x).flat_map(|lane| {
        let rows = steps(view.y.max(0.0) - drifted - 2.0 * FLOE_CELL.y, view.bottom() - drifted, FLOE_CELL.y);
        rows.map(move |row| [lane, row])
    }) {
        let random = |salt| scatter(&[cell[0], cell[1], salt]);
        let at = vec2(cell[0] as f32 + 0.4 * random(0), cell[1] as f32 + 0.6 * random(1)) * FLOE_CELL;
        let bob = 2.0 * (TAU * (time / 60.0 + random(2))).sin();
        water.sprite(Sprite::PikeFloe.frame((random(3) * 4.0) as usize), (at + vec2(bob, drifted)).round());
    }
    local.fill(band(local, 0.0, 1.0), PALETTE.crimson[2]);
    local.fill(band(local, 1.0, 3.0), PALETTE.crimson[1]);
    for place in steps(view.x - SLAB_SPACING, view.right() + SLAB_SPACING, SLAB_SPACING) {
        let (age, luck) = (time / 34.0 + scatter(&[place]), scatter(&[place, 1]));
        let tip = vec2((place as f32 + 0.4 * luck) * SLAB_SPACING, 2.5 * (TAU * age).sin() - 1.0).round();
        local.sprite(Sprite::PikeSlab.frame((luck * 40.0) as usize), tip);
        let spray = Sprite::EffectPuff.partway(age.fract());
        for aside in [-5.0, 1.0, 6.0] {
            local.sprite(spray, tip + vec2(aside * (1.0 + age.fract()), 16.0 + (20.0 + aside) * age.fract()));
        }
    }
}

/// Driven ahead of it while it hurries.
fn draw_blizzard(local: LocalCanvas, time: f32) {
    for place in steps(local.view.x, local.view.right(), 4.0) {
        let age = time / 22.0 + scatter(&[place, 1]);
        let random = |salt| scatter(&[place, age as i32, salt]);
        let (x, tip) = ((place as f32 + random(0)) * 4.0, -(30.0 + 50.0 * random(1)) * age.fract());
        let streak = Rect::new(x.floor(), tip, 1.0, (6.0 + 12.0 * random(2)).floor());
        local
            .faded(1.0 - age.fract())
            .fill(streak, local.legible(PALETTE.ice[2 + usize::from(random(3) < 0.6)]));
    }
}

fn draw_warning(local: LocalCanvas, time: f32) {
    let (view, edge) = (local.view, local.view.bottom());
    let nearness = (1.0 + edge / WARNING_DISTANCE).min(1.0 - edge / 8.0).clamp(0.0, 1.0);
    let pulse = (TAU * time / 40.0).sin();
    let local = local.faded(nearness);
    for depth in [2.0, 5.0, 9.0, 14.0] {
        local.fill(band(local, edge - depth, depth), PALETTE.crimson[2].with_alpha(0.13 + 0.04 * pulse));
    }
    for share in [0.2, 0.5, 0.8] {
        local.sprite(Sprite::FrostWarning.frame(0), vec2(view.x + view.w * share, edge - 14.0 - 1.5 * pulse));
    }
}

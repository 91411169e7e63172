//! The great bell and the clock. They stay where they are, and each strike shakes some of the rime off them.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const BELL: CreatureArt =
    CreatureArt { size: vec2(56.0, 56.0), sheds: Sprite::RimeFlake, draw: draw_bell };
pub const CLOCK: CreatureArt =
    CreatureArt { size: vec2(32.0, 32.0), sheds: Sprite::RimeFlake, draw: draw_clock };

const PIVOT: Vec2 = vec2(0.0, -24.0);
/// The ticks for which a strike turns the key, and the share of the dial by which the long hand goes on.
const WINDING_TICKS: f32 = 48.0;
const WOUND_BY: f32 = 1.0 / 12.0;

fn draw_bell(acting: &Acting, puppet: Puppet) {
    let swing = |lag: f32| match acting.mood {
        Mood::Reeling => 0.6 * ((acting.ticks - lag).max(0.0) / 9.0).sin() * 0.978_f32.powf(acting.ticks),
        _ => 0.0,
    };
    puppet.part(Sprite::TowerYoke.frame(0), PIVOT);
    puppet.turned(swing(6.0)).part(Sprite::TowerClapper.frame(0), PIVOT);
    puppet.turned(swing(0.0)).part(Sprite::TowerBell.frame(0), PIVOT);
    draw_rime(Sprite::TowerBellRime, acting, puppet.turned(swing(0.0)), PIVOT);
}

fn draw_clock(acting: &Acting, puppet: Puppet) {
    let to_go =
        if acting.mood == Mood::Reeling { (1.0 - acting.ticks / WINDING_TICKS).max(0.0) } else { 0.0 };
    let (goes, to_midnight) = (acting.strikes_left == 0, (acting.strikes_left as f32 + to_go) * WOUND_BY);
    puppet.part(Sprite::TowerDial.frame(goes.into()), Vec2::ZERO);
    draw_rime(Sprite::TowerDialRime, acting, puppet, Vec2::ZERO);
    for (hand, pace) in [1.0 / 12.0, 1.0].into_iter().enumerate() {
        puppet.turned(-TAU * to_midnight * pace).part(Sprite::TowerHand.frame(hand), Vec2::ZERO);
    }
    let turned = if to_go > 0.0 { acting.ticks } else { f32::from(goes) * acting.time / 4.0 };
    puppet.part(Sprite::TowerKey.looping(turned as u32), Vec2::ZERO);
}

fn draw_rime(rime: Sprite, acting: &Acting, puppet: Puppet, at: Vec2) {
    if let Some(thickness) = acting.strikes_left.checked_sub(1) {
        puppet.part(rime.frame(thickness), at);
    }
}

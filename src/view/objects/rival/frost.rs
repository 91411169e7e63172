//! The Frost. He skates with his coat streaming, poses when he rests, and is guarded by a ring of shards.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::face::Face;
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const ART: CreatureArt = CreatureArt { size: vec2(24.0, 48.0), sheds: Sprite::RimeFlake, draw };

// Each of these lists a sprite's frames.
#[derive(Clone, Copy)]
enum Leg {
    Straight,
    Bent,
    Pushing,
    Arabesque,
}

enum Arm {
    OnHip,
    Reaching,
    Flourishing,
    FlungBack,
}

/// The frames in each half of the sprites of his legs and his coat-tails.
const HALF: usize = 4;
const STROKE: [[Leg; 2]; 4] = [
    [Leg::Pushing, Leg::Bent],
    [Leg::Arabesque, Leg::Straight],
    [Leg::Arabesque, Leg::Straight],
    [Leg::Bent, Leg::Pushing],
];
const SHARDS: u8 = 7;

fn draw(acting: &Acting, puppet: Puppet) {
    // He is not broken, but blown away.
    let blown = acting.apart_for.unwrap_or(0.0);
    let puppet = puppet.whole().facing(acting.facing()).limb(vec2(-1.0, -1.5) * blown * blown / 40.0);
    let stroke = STROKE[(acting.time / 11.0) as usize % STROKE.len()];
    let (legs, [far_arm, near_arm], lean, crouch) = match acting.mood {
        Mood::Watching => ([Leg::Bent, Leg::Straight], [Arm::Reaching, Arm::OnHip], 0.0, 0.0),
        Mood::WindingUp => ([Leg::Pushing, Leg::Bent], [Arm::Flourishing, Arm::FlungBack], -2.0, 3.0),
        Mood::Moving | Mood::Fleeing => (stroke, [Arm::Reaching, Arm::FlungBack], 2.0, 1.0),
        Mood::Flinching => ([Leg::Bent; 2], [Arm::Flourishing, Arm::Flourishing], -2.0, 3.0),
        Mood::Crowing => {
            ([Leg::Straight; 2], [Arm::Flourishing, Arm::OnHip], -1.0, (acting.ticks / 2.0).sin())
        }
        Mood::Reeling | Mood::FallingApart => ([Leg::Pushing; 2], [Arm::Reaching, Arm::FlungBack], -2.0, 2.0),
    };
    let streams = !matches!(acting.mood, Mood::Watching | Mood::Crowing);
    let (body, head) = (vec2(lean / 2.0, -3.0 + crouch), vec2(1.0 + 1.5 * lean, -18.0 + crouch));
    let flutter = (acting.time / if streams { 4.0 } else { 12.0 }) as usize % HALF;
    draw_shards(acting, puppet, false);
    puppet.part(Sprite::RimeTails.frame(flutter + HALF * usize::from(streams)), body + vec2(-2.0, 5.0));
    puppet.part(Sprite::RimeArm.frame(far_arm as usize), body + vec2(3.0, -5.0));
    for (leg, x) in legs.into_iter().zip([2.0, -1.0]) {
        puppet.part(Sprite::RimeLeg.frame(leg as usize + HALF * usize::from(acting.kills)), vec2(x, 4.0));
    }
    puppet.part(Sprite::RimeBody.frame(0), body);
    puppet.part(Sprite::RimeArm.frame(near_arm as usize), body + vec2(-3.0, -5.0));
    puppet.part(Sprite::RimeCrest.looping(acting.time as u32), head + vec2(0.0, -5.0));
    puppet.part(Face::of(acting).on(Sprite::RimeHead), head);
    draw_shards(acting, puppet, true);
}

fn draw_shards(acting: &Acting, puppet: Puppet, is_near: bool) {
    for shard in (0..SHARDS).filter(|_| acting.is_guarded) {
        let way = Vec2::from_angle(TAU * (f32::from(shard) / f32::from(SHARDS) + acting.time / 110.0));
        if (way.y > 0.0) == is_near {
            let at = way * vec2(15.0, 5.0) + vec2(0.0, 4.0 - 5.0 * way.x);
            puppet.part(Sprite::RimeShard.frame(acting.kills.into()), at);
        }
    }
}

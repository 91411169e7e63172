//! The mouse king. His crown is too big and never quite keeps up, and a saucepan lid guards him.

use macroquad::prelude::{Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::face::Face;
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const ART: CreatureArt = CreatureArt { size: vec2(32.0, 32.0), sheds: Sprite::MouseCrumb, draw };

fn draw(acting: &Acting, puppet: Puppet) {
    let loose = puppet.facing(acting.facing());
    // He tumbles away in one piece, and only his crown and his fork leave him.
    let puppet = loose.limb(Vec2::ZERO);
    let runs = matches!(acting.mood, Mood::Moving | Mood::Fleeing);
    let stride = if runs { (acting.time / 2.0).sin() } else { 0.0 };
    let (head, fork, crown_lift) = match acting.mood {
        Mood::Watching => (vec2(2.0, -8.0 + (acting.time / 18.0).sin() * 0.6), vec2(13.0, 7.0), 0.0),
        Mood::WindingUp => (vec2(-1.0, -9.0), vec2(13.0 + (acting.time / 1.5).sin(), -4.0), 0.0),
        Mood::Moving => (vec2(5.0, -6.0), vec2(16.0, 6.0 + stride), 1.0 + stride),
        Mood::Flinching => (vec2(0.0, -4.0), vec2(11.0, 9.0), 5.0),
        Mood::Crowing => (vec2(1.0, -9.0 + (acting.ticks / 2.0).sin()), vec2(14.0, 0.0), 1.0),
        Mood::Reeling | Mood::FallingApart => (vec2(2.0, -5.0), vec2(15.0, 9.0), 9.0 * acting.jolt()),
        Mood::Fleeing => (vec2(5.0, -7.0), vec2(-12.0, 4.0), 4.0 + stride),
    };
    let (body, lively) = (vec2(0.0, 5.0 - stride.abs()), (acting.time * if runs { 3.0 } else { 1.0 }) as u32);
    puppet.part(Sprite::MouseTail.looping(lively), body + vec2(-12.0, 6.0));
    puppet.part(Sprite::MouseFoot.frame(0), vec2(7.0 + 4.0 * stride, 14.0));
    puppet.part(Sprite::MouseBody.frame(0), body);
    puppet.part(Sprite::MouseFoot.frame(0), vec2(-1.0 - 4.0 * stride, 14.0));
    loose.part(Sprite::MouseFork.frame(acting.kills.into()), fork);
    puppet.part(Sprite::MouseEar.frame(0), head + vec2(4.0, -8.0));
    puppet.part(Face::of(acting).on(Sprite::MouseHead), head);
    puppet.part(Sprite::MouseEar.frame(0), head + vec2(-8.0, -5.0 + stride));
    puppet.part(Sprite::MouseWhiskers.looping(lively), head + vec2(11.0, 1.0));
    loose.part(Sprite::MouseCrown.frame(0), head + vec2(0.0, -6.0 - crown_lift));
    if acting.is_guarded {
        puppet.part(Sprite::MouseLid.frame(0), body + vec2(9.0, 1.0 + 3.0 * acting.gaze.y.min(0.0)));
    }
}

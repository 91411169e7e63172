//! The carousel's lead horse, which has bolted with its pole. A hoop of blue lamps guards it.

use std::f32::consts::TAU;

use macroquad::prelude::{Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::face::Face;
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const ART: CreatureArt = CreatureArt { size: vec2(40.0, 32.0), sheds: Sprite::HorseSpangle, draw };

/// The frames of a leg, in the order of a gallop.
const REACHING: usize = 0;
const BRACED: usize = 1;
const TUCKED: usize = 3;
const LAMPS: u8 = 10;

fn draw(acting: &Acting, puppet: Puppet) {
    let puppet = puppet.facing(acting.facing());
    let (time, stride) = (acting.time, |ticks_a_frame: f32| (acting.time / ticks_a_frame) as usize);
    let (rising, reared) = ((time / 20.0).sin(), (acting.ticks / 8.0).min(1.0));
    // How far it is up its pole, how far its chest is above its rump, and where it holds its head.
    let (lift, pitch, head, [fore, hind]) = match acting.mood {
        Mood::Watching => (2.0 * rising, 0.0, vec2(0.0, acting.gaze.y), [TUCKED, REACHING]),
        Mood::WindingUp => (0.0, 6.0 * reared, vec2(-3.0, -1.0) * reared, [2 + stride(4.0) % 2, BRACED]),
        Mood::Moving => {
            let beat = (TAU * time / 20.0).cos();
            (1.5 * beat, 1.5 * beat, vec2(2.0, 2.0 + beat), [stride(5.0); 2])
        }
        Mood::Flinching => (-2.0, -1.0, vec2(-4.0, 3.0), [BRACED, TUCKED]),
        Mood::Crowing => {
            (1.0, 4.0, vec2(-1.0, -2.0 + (acting.ticks / 2.0).sin()), [3 * (stride(6.0) % 2), BRACED])
        }
        Mood::Reeling | Mood::FallingApart => {
            (7.0 * acting.jolt(), -2.0, 2.5 * Vec2::from_angle(acting.ticks / 3.0), [REACHING, REACHING])
        }
        Mood::Fleeing => (0.0, 0.0, vec2(4.0, 4.0), [stride(3.0); 2]),
    };
    let runs = matches!(acting.mood, Mood::Moving | Mood::Fleeing | Mood::WindingUp);
    let lively = (time * if runs { 3.0 } else { 1.0 }) as u32;
    let along = |x: f32, y: f32| vec2(x, y - lift - pitch * (x + 4.0) / 14.0);
    let (rump, chest, poll) = (along(-10.0, 2.0), along(4.0, 2.0), along(11.0, -12.0) + head);
    let legs = |beyond: usize, by: Vec2| {
        puppet
            .part(Sprite::HorseHindLeg.frame((hind + beyond) % 4 + 4 * beyond), rump + by + vec2(-1.0, 2.0));
        puppet.part(
            Sprite::HorseForeleg.frame((fore + 3 * beyond) % 4 + 4 * beyond),
            chest + by + vec2(2.0, 3.0),
        );
    };
    puppet.part(Sprite::HorsePole.looping(lively), vec2(-2.0, 0.0));
    legs(1, vec2(2.0, 0.0));
    puppet.part(Sprite::HorseTail.looping(lively), rump + vec2(-5.0, -3.0));
    // Its rounds are all outlined first, so that they join without a seam.
    let neck = [0.3, 0.55, 0.8].map(|share| chest.lerp(poll + vec2(-1.0, 2.0), share));
    for mane in [Sprite::HorseManeOutline, Sprite::HorseMane] {
        for (lock, at) in (0..).zip([neck[1], neck[2], poll]) {
            puppet.part(mane.looping(lively + 10 * lock), at + vec2(-3.0, -2.0));
        }
    }
    for frame in 0..2 {
        neck.iter().for_each(|at| puppet.part(Sprite::HorseNeck.frame(frame), *at));
        [rump, rump.midpoint(chest), chest]
            .iter()
            .for_each(|at| puppet.part(Sprite::HorseBarrel.frame(frame), *at));
    }
    legs(0, Vec2::ZERO);
    puppet.part(Sprite::HorseSaddle.frame(0), rump.midpoint(chest));
    puppet.part(Sprite::HorseCollar.frame(0), chest);
    puppet.part(
        Sprite::HorsePlume.frame(usize::from(acting.kills) * 2 + lively as usize / 14 % 2),
        poll + vec2(1.0, -4.0),
    );
    puppet.part(Face::of(acting).on(Sprite::HorseHead), poll);
    if acting.is_guarded {
        puppet.part(Sprite::HorseHoop.frame(0), Vec2::ZERO);
    }
    for lamp in (0..LAMPS).filter(|_| acting.is_guarded) {
        let way = Vec2::from_angle(TAU * (f32::from(lamp) / f32::from(LAMPS) + time / 240.0));
        puppet.part(Sprite::HorseLamp.frame(0), way * vec2(28.0, 24.0));
    }
}

//! Corporal Button. He marks time, goose-steps, gives the order with his sabre, and is guarded by a drum.

use macroquad::prelude::vec2;

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::face::Face;
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const ART: CreatureArt = CreatureArt { size: vec2(24.0, 40.0), sheds: Sprite::CorporalButton, draw };

// Each of these lists a sprite's frames.
#[derive(Clone, Copy)]
enum Leg {
    Standing,
    Stepping,
    Kicking,
    Behind,
}

enum Sabre {
    Carried,
    Raised,
    Levelled,
    Dropped,
}

const SABRES: usize = 4;
const MARCH: [Leg; 4] = [Leg::Stepping, Leg::Kicking, Leg::Standing, Leg::Behind];

fn draw(acting: &Acting, puppet: Puppet) {
    let puppet = puppet.facing(acting.facing());
    let march =
        |ticks: f32| [0, 2].map(|ahead| MARCH[((acting.time / ticks) as usize + ahead) % MARCH.len()]);
    let is_on_beat = acting.time as u32 % 40 < 12;
    let (legs, sabre, lean, shako_lift) = match acting.mood {
        Mood::Watching if is_on_beat => ([Leg::Stepping, Leg::Standing], Sabre::Carried, 0.0, 1.0),
        Mood::Watching => ([Leg::Standing; 2], Sabre::Carried, 0.0, 0.0),
        Mood::WindingUp => ([Leg::Stepping, Leg::Behind], Sabre::Raised, -2.0, 0.0),
        Mood::Moving => (march(6.0), Sabre::Levelled, 1.0, 0.0),
        Mood::Flinching => ([Leg::Behind; 2], Sabre::Dropped, -2.0, 4.0),
        Mood::Crowing => ([Leg::Standing; 2], Sabre::Raised, 0.0, (acting.ticks / 5.0).floor() % 2.0),
        Mood::Reeling | Mood::FallingApart => ([Leg::Kicking; 2], Sabre::Dropped, -1.0, 10.0 * acting.jolt()),
        Mood::Fleeing => (march(2.5), Sabre::Dropped, 2.0, 3.0),
    };
    let works = acting.time * if acting.mood == Mood::Watching { 1.0 } else { 3.0 };
    let (body, head) = (vec2(0.0, 4.0), vec2(lean, -8.0));
    puppet.part(Sprite::CorporalKey.looping(works as u32), body + vec2(-7.0, 0.0));
    for (leg, x) in legs.into_iter().zip([2.0, -3.0]) {
        puppet.part(Sprite::CorporalLeg.frame(leg as usize), vec2(x, 10.0));
    }
    let arm = Sprite::CorporalArm.frame(sabre as usize + SABRES * usize::from(acting.kills));
    puppet.part(arm, body + vec2(7.0, -3.0));
    puppet.part(Sprite::CorporalBody.frame(0), body);
    puppet.part(Face::of(acting).on(Sprite::CorporalHead), head);
    puppet.part(Sprite::CorporalShako.frame(0), head + vec2(-shako_lift / 3.0, -5.0 - shako_lift));
    if acting.is_guarded {
        puppet.part(Sprite::CorporalDrum.frame(0), body + vec2(5.0, 4.0));
    }
}

//! The topiary swan. Its neck is a chain of clumps that coils and strikes. While it is harmless and still, it sleeps.

use macroquad::prelude::{Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::face::Face;
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const ART: CreatureArt = CreatureArt { size: vec2(40.0, 40.0), sheds: Sprite::SwanLeaf, draw };

/// The frames of its wing.
#[derive(Clone, Copy)]
enum Wing {
    Folded,
    Ajar,
    Raised,
    Level,
    Beaten,
}

const BEAT: [Wing; 6] = [Wing::Raised, Wing::Raised, Wing::Level, Wing::Beaten, Wing::Level, Wing::Ajar];
const CLUMPS: u8 = 16;

fn draw(acting: &Acting, puppet: Puppet) {
    let puppet = puppet.facing(acting.facing());
    let sleeps = !acting.kills && acting.mood == Mood::Watching;
    let beat = |ticks_a_frame: f32| BEAT[(acting.time / ticks_a_frame) as usize % BEAT.len()];
    let (sway, drawn_back) = ((acting.time / 22.0).sin(), (acting.ticks / 10.0).min(1.0));
    let (wing, head) = match acting.mood {
        _ if sleeps => (Wing::Folded, vec2(17.0, -17.0 + sway)),
        Mood::Watching => (beat(9.0), vec2(16.0 + sway, -27.0 + 3.0 * acting.gaze.y)),
        Mood::WindingUp => (Wing::Raised, vec2(16.0 - 12.0 * drawn_back, -27.0 - 3.0 * drawn_back)),
        Mood::Moving => (beat(4.0), vec2(22.0, -21.0 + (acting.time / 4.0).sin())),
        Mood::Flinching => (Wing::Ajar, vec2(7.0, -21.0)),
        Mood::Crowing => (Wing::Raised, vec2(13.0, -31.0 + (acting.ticks / 2.0).sin())),
        Mood::Reeling | Mood::FallingApart => {
            (Wing::Beaten, vec2(14.0, -23.0) + 6.0 * Vec2::from_angle(acting.ticks / 3.0))
        }
        Mood::Fleeing => (beat(3.0), vec2(34.0, -16.0)),
    };
    let body = vec2(-2.0, 9.0 + if sleeps { 1.0 } else { sway.round() - 1.0 });
    let draw_wing = |at: Vec2| {
        let shoulder = puppet.limb(body + at);
        shoulder.part(Sprite::SwanWing.frame(wing as usize), Vec2::ZERO);
        if acting.kills {
            shoulder.part(Sprite::SwanThorns.frame(wing as usize), Vec2::ZERO);
        }
    };
    draw_wing(vec2(11.0, -7.0));
    for (foot, x) in [-3.0, 4.0].into_iter().enumerate().filter(|_| !sleeps) {
        let step = if acting.mood == Mood::Watching { 0 } else { acting.time as usize / 4 + foot };
        puppet.part(Sprite::SwanFoot.frame(step), body + vec2(x, 10.0));
    }
    let neck = |clump: u8| along_neck(body + vec2(13.0, -4.0), head, f32::from(clump) / f32::from(CLUMPS));
    (0..CLUMPS).for_each(|clump| puppet.part(Sprite::SwanNeck.frame(0), neck(clump)));
    puppet.part(Sprite::SwanBody.frame(0), body);
    (0..CLUMPS)
        .for_each(|clump| puppet.part(Sprite::SwanNeck.frame(1 + usize::from(clump % 2)), neck(clump)));
    draw_wing(vec2(4.0, -2.0));
    let face = if sleeps { Face::Shut } else { Face::of(acting) };
    puppet.part(face.on(Sprite::SwanHead), head);
    for snore in [0.0, 0.5].into_iter().filter(|_| sleeps) {
        let risen = (acting.time / 150.0 + snore).fract();
        puppet.part(Sprite::SwanSnore.frame(0), head + vec2(8.0 + 9.0 * risen, -8.0 - 16.0 * risen));
    }
}

/// An S from the breast to the back of the head.
fn along_neck(breast: Vec2, head: Vec2, share: f32) -> Vec2 {
    let (out, back) = (breast + vec2(14.0, -14.0), head + vec2(-20.0, -1.0));
    let curve = |from: Vec2, by: Vec2, to: Vec2| from.lerp(by, share).lerp(by.lerp(to, share), share);
    curve(breast, out, back).lerp(curve(out, back, head), share)
}

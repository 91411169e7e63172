//! The pike. A wave runs down its body, which is drawn in slices, and its jaw hangs from its head.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::face::Face;
use super::puppet::Puppet;
use crate::view::art::{Frame, Sprite};

pub const ART: CreatureArt = CreatureArt { size: vec2(64.0, 24.0), sheds: Sprite::PikeScale, draw };

/// The frames of its jaw.
#[derive(Clone, Copy)]
enum Jaw {
    Shut,
    Ajar,
    Wide,
}

/// Where its body begins and ends, from its middle.
const TAIL: f32 = -31.0;
const GILLS: f32 = 5.0;
const SLICE: f32 = 4.0;

fn draw(acting: &Acting, puppet: Puppet) {
    let puppet = puppet.facing(acting.facing()).whole();
    let snapping =
        |ticks: f32| [Jaw::Shut, Jaw::Ajar, Jaw::Wide, Jaw::Ajar][(acting.time / ticks) as usize % 4];
    // How far its tail swings, the ticks to a radian of that, and how far its back is arched.
    let (swing, pace, arch, jaw) = match acting.mood {
        Mood::Watching => (1.5, 16.0, 0.0, Jaw::Shut),
        Mood::WindingUp => (2.0, 2.5, -5.0 * (acting.ticks / 10.0).min(1.0), Jaw::Wide),
        Mood::Moving => (3.5, 4.5, 0.0, if acting.kills { snapping(8.0) } else { Jaw::Shut }),
        Mood::Flinching => (1.0, 2.0, 5.0, Jaw::Ajar),
        Mood::Crowing => (2.0, 6.0, -4.0, snapping(4.0)),
        Mood::Reeling | Mood::FallingApart => (2.0, 3.0, 6.0 * (acting.ticks / 4.0).sin(), Jaw::Ajar),
        Mood::Fleeing => (4.5, 2.5, 0.0, Jaw::Ajar),
    };
    let bob = (acting.time / 24.0).sin().round();
    let spine = |x: f32| {
        let aft = ((GILLS - x) / (GILLS - TAIL)).max(0.0);
        vec2(x, bob + (aft * (swing * (acting.time / pace + x / 11.0).sin() + arch * aft)).round())
    };
    let (kills, stroke) = (usize::from(acting.kills), (acting.time * 8.0 / pace.max(5.0)) as u32);
    puppet.part(Sprite::PikeTail.looping(stroke), spine(TAIL) + Vec2::X);
    puppet.part(Sprite::PikeDorsal.frame(kills), spine(-21.0) - 4.0 * Vec2::Y);
    puppet.part(Sprite::PikeKeel.frame(kills), spine(-22.0) + 5.0 * Vec2::Y);
    puppet.part(Sprite::PikeFin.looping(stroke + 5), spine(-6.0) + 9.0 * Vec2::Y);
    let body = Sprite::PikeBody.frame(0);
    // Each part's outline is cut off where the next joins it.
    let slice = |frame: Frame, from: f32, width: f32| Frame {
        source: Rect { x: frame.source.x + from, w: width, ..frame.source },
        origin: frame.origin.with_x(0.0),
        ..frame
    };
    for from in (0..((GILLS - TAIL) / SLICE) as u8).map(|index| f32::from(index) * SLICE) {
        puppet.part(slice(body, from + 1.0, SLICE), spine(TAIL + from));
    }
    let (head, neck) = (Face::of(acting).on(Sprite::PikeHead), spine(GILLS));
    let hinge = neck + vec2(5.0, 2.0);
    puppet.part(Sprite::PikeJaw.frame(jaw as usize), hinge);
    puppet.part(slice(head, 1.0, head.source.w - 1.0), neck);
    puppet.part(Sprite::PikeTeeth.frame(jaw as usize + 3 * kills), hinge);
    puppet.part(Sprite::PikeHook.looping(stroke), hinge + vec2(7.0, 2.0 + 1.5 * jaw as u8 as f32));
    puppet.part(Sprite::PikeFin.looping(stroke), neck + vec2(0.0, 5.0));
    if acting.is_guarded {
        puppet.part(Sprite::PikeIce.frame(0), spine(-2.0) - 6.0 * Vec2::Y);
    }
}

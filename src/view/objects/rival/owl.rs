//! The clockwork owl. Its eyes follow her, its head lags behind its body, and its wings turn to steel to guard it.

use macroquad::prelude::{Vec2, vec2};

use super::CreatureArt;
use super::acting::{Acting, Mood};
use super::puppet::Puppet;
use crate::view::art::Sprite;

pub const ART: CreatureArt = CreatureArt { size: vec2(32.0, 32.0), sheds: Sprite::OwlFeather, draw };

// Each of these lists a sprite's frames.
#[derive(Clone, Copy, PartialEq)]
enum Wing {
    Folded,
    Ajar,
    Level,
    Raised,
    Beaten,
}

#[derive(Clone, Copy, PartialEq)]
enum Eye {
    Open,
    Wide,
    Shut,
    Dizzy,
    ScrewedUp,
}

enum Pupil {
    Mild,
    Fierce,
    Blazing,
    Startled,
}

enum Brow {
    Stern,
    Furious,
    Worried,
}

enum Tuft {
    Pricked,
    AtEase,
    Drooping,
}

/// The wing through one beat, with the pixels by which the body sinks.
const BEAT: [(Wing, f32); 6] = [
    (Wing::Raised, 1.0),
    (Wing::Raised, 1.0),
    (Wing::Level, 0.0),
    (Wing::Beaten, -1.0),
    (Wing::Ajar, -1.0),
    (Wing::Level, 0.0),
];
const BLINK_EVERY: u32 = 200;

fn draw(acting: &Acting, puppet: Puppet) {
    let (wing, sunk) = wing_at(acting, acting.time);
    let lag = acting.velocity.clamp_length_max(1.0);
    // It leans back before it sets off, and into its flight after.
    let lean = if acting.mood == Mood::WindingUp { -lag * (acting.ticks / 6.0).min(3.0) } else { 2.0 * lag };
    let body = vec2(0.0, 5.0 + sunk);
    let is_frantic = !matches!(acting.mood, Mood::Watching | Mood::Moving);
    let works = (acting.time * if is_frantic { 3.0 } else { 1.0 }) as u32;
    let head = vec2(lean.x + acting.gaze.x, -8.0 + wing_at(acting, acting.time - 4.0).1 + nod(acting));

    puppet.part(Sprite::OwlKey.looping(works), vec2(head.x - lag.x, head.y - 9.0));
    puppet.part(Sprite::OwlTail.frame(0), body + vec2(-1.5 * lean.x, 8.0));
    let draw_wings = || {
        for side in puppet.sides() {
            let shoulder = side.limb(vec2(if wing == Wing::Folded { -11.0 } else { -10.0 }, body.y - 5.0));
            shoulder.part(Sprite::OwlWing.frame(wing as usize), Vec2::ZERO);
            if acting.kills {
                shoulder.part(Sprite::OwlBarbs.frame(wing as usize), Vec2::ZERO);
            }
        }
    };
    if !acting.is_guarded {
        draw_wings();
    }
    puppet.part(Sprite::OwlBody.frame(0), body);
    puppet.part(Sprite::OwlCog.looping(works), body + vec2(0.0, 0.4));
    for (side, way) in puppet.sides().into_iter().zip([1.0, -1.0]) {
        let kick = f32::from(is_frantic) * way * (acting.time / 2.5).sin();
        side.part(Sprite::OwlFoot.frame(acting.kills.into()), body + vec2(-6.0 - way * lean.x, 10.0 + kick));
    }
    draw_head(acting, puppet.limb(head));
    if acting.is_guarded {
        let shield = Sprite::OwlShield.frame(acting.kills.into());
        puppet.pair(shield, vec2(-12.0 - f32::from(acting.mood == Mood::WindingUp), body.y - 4.0));
    }
}

fn wing_at(acting: &Acting, time: f32) -> (Wing, f32) {
    let beating = |ticks_a_frame: f32| BEAT[(time / ticks_a_frame) as usize % BEAT.len()];
    match acting.mood {
        Mood::Watching => beating(7.0),
        Mood::Moving => beating(4.0),
        Mood::Fleeing => beating(2.5),
        Mood::WindingUp if acting.ticks < 5.0 => (Wing::Folded, 2.0),
        Mood::WindingUp if acting.ticks < 8.0 => (Wing::Level, 0.0),
        Mood::WindingUp => (Wing::Raised, -1.0 - (time / 3.0).floor() % 2.0),
        Mood::Crowing => (Wing::Raised, 0.0),
        Mood::Flinching => (Wing::Folded, 1.0),
        Mood::Reeling if acting.ticks < 10.0 => (Wing::Raised, 0.0),
        Mood::Reeling => (Wing::Beaten, 0.0),
        Mood::FallingApart => (Wing::Level, 0.0),
    }
}

/// Pixels by which its head sinks into its shoulders.
fn nod(acting: &Acting) -> f32 {
    match acting.mood {
        Mood::Flinching => 2.0,
        Mood::Reeling => 5.0 * (acting.ticks / 2.5).cos() * 0.92_f32.powf(acting.ticks),
        Mood::Crowing => -1.0 - (acting.ticks / 5.0).floor() % 2.0,
        _ => 0.0,
    }
}

fn draw_head(acting: &Acting, head: Puppet) {
    let is_blinking = acting.time as u32 % BLINK_EVERY >= BLINK_EVERY - 7;
    let [stare, glare] =
        if acting.kills { [Pupil::Fierce, Pupil::Blazing] } else { [Pupil::Mild, Pupil::Mild] };
    let is_nearly_there = acting.landing.is_some_and(|landing| landing.share > 0.7);
    let (eye, pupil, brow, tuft, is_calling) = match acting.mood {
        Mood::Watching if is_blinking => (Eye::Shut, None, Brow::Stern, Tuft::AtEase, false),
        Mood::Watching => (Eye::Open, Some(stare), Brow::Stern, Tuft::AtEase, false),
        Mood::Moving => (Eye::Open, Some(stare), Brow::Furious, Tuft::AtEase, false),
        Mood::WindingUp => (Eye::Open, Some(glare), Brow::Furious, Tuft::Pricked, true),
        Mood::Crowing => (Eye::Shut, None, Brow::Stern, Tuft::Pricked, acting.ticks % 10.0 < 6.0),
        Mood::Flinching => (Eye::Wide, Some(Pupil::Startled), Brow::Worried, Tuft::Pricked, true),
        Mood::Reeling if acting.ticks < 10.0 => (Eye::ScrewedUp, None, Brow::Worried, Tuft::Pricked, true),
        Mood::Reeling | Mood::FallingApart => (Eye::Dizzy, None, Brow::Worried, Tuft::Drooping, true),
        Mood::Fleeing if is_nearly_there => (Eye::Open, Some(stare), Brow::Furious, Tuft::Pricked, false),
        Mood::Fleeing => (Eye::Wide, Some(Pupil::Startled), Brow::Worried, Tuft::Drooping, false),
    };
    head.pair(Sprite::OwlTuft.frame(tuft as usize), vec2(-8.0, -6.0));
    head.part(Sprite::OwlHead.frame(0), Vec2::ZERO);
    head.pair(Sprite::OwlEye.frame(eye as usize), vec2(-7.0, 0.0));
    if let Some(frame) = pupil.map(|pupil| Sprite::OwlPupil.frame(pupil as usize)) {
        let look = (acting.gaze * 1.4).round();
        for (side, way) in head.sides().into_iter().zip([1.0, -1.0]) {
            side.part(frame, vec2(-7.0 + way * look.x, look.y.max(0.0)));
        }
    }
    head.pair(Sprite::OwlBrow.frame(brow as usize), vec2(-7.0, 0.0));
    head.part(Sprite::OwlBeak.frame(is_calling.into()), vec2(0.0, 2.0));
}

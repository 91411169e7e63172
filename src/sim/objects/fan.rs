//! An updraft that lifts only a spin.

use super::Kind;
use super::behaviour::Behaviour;
use crate::sim::geometry::{DT, approach};
use crate::sim::player::{Hold, curve};
use crate::sim::signal::{SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::world::World;
use crate::sim::{Event, Events, Player, Point, Property, Rect, Rules, Settings, Tuning};

const SPEED: Property =
    Property::number("speed", 11.0, [1.0, 30.0], "How fast it lifts her, in tiles a second.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "An updraft over its whole shape, with the fan at the bottom. It lifts her only while she spins.",
    aliases: &[],
    size: Point::from_tiles(3.0, 10.0),
    properties: &[SPEED, SIGNAL, UNTIL],
    since: Rules::V1,
    form: Form::Area,
    colour: Colour::Blue,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: true,
};

/// Tiles a second gained each second: it stops the fastest fall in under three tiles.
const ACCELERATION: f32 = 130.0;

#[derive(Clone, Copy, Debug)]
pub struct Fan {
    speed: f32,
}

impl Fan {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { speed: settings.number(&SPEED) }
    }
}

impl Behaviour for Fan {}

/// Sets `vy` in place of the jump curve, if a fan has hold of her.
#[inline]
pub(in crate::sim) fn lift(
    player: &mut Player,
    body: Rect,
    world: &World,
    tuning: &Tuning,
    events: &mut Events,
) -> bool {
    let mut speed = 0.0_f32;
    if player.spinning {
        world.each(body, |placed| match placed.object.kind {
            Kind::Fan(fan) if placed.object.is_working(world.scene) && placed.shape.overlaps(body) => {
                speed = speed.max(fan.speed)
            }
            _ => {}
        });
    }
    let was_lifted = std::mem::replace(&mut player.lifted, speed > 0.0);
    if player.lifted && !was_lifted {
        events.push(Event::Updraft);
    }
    if !player.lifted || -player.vy > speed {
        return false;
    }
    let vy = approach(player.vy, -speed, ACCELERATION * DT);
    // The curve is set to go on from this speed when she leaves the draft.
    if vy < 0.0 {
        player.begin_rise(-vy, Hold::Thrown);
    } else {
        player.begin_fall(tuning);
        player.phase_ticks = player.phase_ticks.max(curve::fall_tick_at(vy, tuning));
        player.vy = vy;
    }
    true
}

//! Moving floor: how it carries her, pushes her, and when it crushes.

use smallvec::SmallVec;

use super::behaviour::Behaviour;
use super::{Firmness, Kind, track};
use crate::sim::geometry::units;
use crate::sim::player::mover::Mover;
use crate::sim::player::nudge;
use crate::sim::signal::{SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::world::Placed;
use crate::sim::{
    Direction, ObjectId, Player, Point, Property, PropertyKind, Rules, Scene, Settings, Stage, Tuning,
};

const ONEWAY: Property =
    Property::new("oneway", PropertyKind::Flag, "Passed from below, and never pushes or crushes.");
const WHEEL: Property = Property::new(
    "wheel",
    PropertyKind::Flag,
    "On a round path, it is drawn with the wheel that carries it.",
)
.for_show();

pub const DRAWN_AS: Property = Property::new(
    "drawn_as",
    PropertyKind::Choice(&["clockwork", "floe", "boat"]),
    "What it looks like. A floe shows no track.",
)
.for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Carries and pushes her. A jump keeps its speed, even just after it stops.",
    aliases: &[],
    size: Point::from_tiles(3.0, 1.0),
    properties: &[
        track::path(
            true,
            "A polyline that it follows there and back, or a polygon or ellipse that it goes round.",
        ),
        track::speed(4.0),
        track::wait(0.5),
        track::PHASE,
        ONEWAY,
        SIGNAL,
        UNTIL,
        WHEEL,
        DRAWN_AS,
    ],
    since: Rules::V1,
    form: Form::Block,
    colour: Colour::Brown,
    solidity: Solidity::Moving,
    material: Some(Material::Metal),
    touch: Touch::Harmless,
    heeds_spin: false,
};

/// A jump keeps a platform's speed for this long after it stops.
const BOOST_TICKS: u8 = 6;
/// Caught by no more than this much of her, she slips out rather than be crushed.
const SQUEEZE: i32 = units(0.375);

#[derive(Clone, Copy, Debug)]
pub struct Platform {
    pub firmness: Firmness,
    pub has_wheel: bool,
}

impl Platform {
    pub(super) fn new(settings: &Settings) -> Self {
        let firmness = if settings.flag(&ONEWAY) { Firmness::Oneway } else { Firmness::Solid };
        Self { firmness, has_wheel: settings.flag(&WHEEL) }
    }
}

impl Behaviour for Platform {
    fn firmness(self, _: ObjectId, _: &Scene, _: u32) -> Firmness {
        self.firmness
    }
}

/// Moves her with the platform that she stands on. On a conveyor, returns its speed instead, to be
/// walked with her own.
#[inline]
pub(in crate::sim) fn carry(player: &mut Player, mover: &mut Mover, tuning: &Tuning) -> f32 {
    if player.coyote == 0 || !mover.world.stage.rules.every_ground_jump_keeps_floor_speed() {
        player.boost_ticks = player.boost_ticks.saturating_sub(1);
    }
    let Some(id) = player.floor else { return 0.0 };
    let floor = mover.world.stage.object(id);
    match floor.kind {
        Kind::Conveyor(conveyor) => {
            (player.boost, player.boost_ticks) = (Point::new(conveyor.pace, 0), BOOST_TICKS);
            return conveyor.speed;
        }
        _ if floor.spec().solidity == Solidity::Moving => {
            let movement = mover.world.movement_of(floor);
            if movement != Point::ZERO {
                (player.boost, player.boost_ticks) = (movement, BOOST_TICKS);
                mover.carrier = Some(id);
                // Up before across and across before down, so that she clears what the platform passes.
                nudge::raise(mover, (-movement.y).max(0), tuning);
                mover.go_horizontally(movement.x, units(tuning.step_height));
                mover.go(Direction::Down, movement.y.max(0));
                mover.carrier = None;
            }
        }
        _ => player.boost_ticks = 0,
    }
    0.0
}

/// Before a jump, gives her the speed of a floor that has not carried her yet.
pub(in crate::sim) fn take_floor_speed(player: &mut Player, stage: &Stage, scene: &Scene) {
    let Some(floor) = player.floor.map(|id| stage.object(id)) else { return };
    // As it moved on the last tick, or on this one if there was none.
    let last = scene.clock.saturating_sub(1).max(1);
    let movement = match floor.kind {
        Kind::Conveyor(conveyor) => Point::new(conveyor.pace, 0),
        _ if floor.spec().solidity == Solidity::Moving => {
            floor.offset(scene, last) - floor.offset(scene, last - 1)
        }
        _ => Point::ZERO,
    };
    if movement != Point::ZERO {
        (player.boost, player.boost_ticks) = (movement, BOOST_TICKS);
    }
}

/// Moves her out of every platform that has moved into her. False if one has her pinned.
#[inline]
pub(in crate::sim) fn push(mover: &mut Mover, grounded: bool, tuning: &Tuning) -> bool {
    let body = mover.body();
    let mut intruders = SmallVec::<[Placed; 2]>::new();
    mover.world.each(body, |placed| {
        if placed.object.spec().solidity == Solidity::Moving && placed.shape.overlaps(body) {
            intruders.push(*placed);
        }
    });
    // An order that a mirror keeps.
    intruders.sort_unstable_by_key(|Placed { shape, id, .. }| {
        let bounds = shape.bounds;
        (bounds.min.y, bounds.max.y, (bounds.centre().x - body.centre().x).abs(), *id, bounds)
    });
    let step_height = if grounded { units(tuning.step_height) } else { 0 };
    intruders
        .iter()
        .all(|placed| !placed.shape.overlaps(mover.body()) || evade(placed, mover, step_height, tuning))
}

fn evade(platform: &Placed, mover: &mut Mover, step_height: i32, tuning: &Tuning) -> bool {
    let movement = mover.world.movement_of(platform.object);
    let body = mover.body();
    if platform.firmness == Firmness::Oneway {
        // It lifts her only if it has overtaken her feet, and passes through if she cannot go.
        let lift = platform.shape.way_out(body, Direction::Up);
        let was_clear = !platform.shape.overlaps(body.moved(movement));
        if !mover.dropping && was_clear && lift <= movement.x.abs() + movement.y.abs() + 1 {
            nudge::raise(mover, lift, tuning);
        }
        return true;
    }
    let mut ways = Direction::ALL.map(|direction| (platform.shape.way_out(body, direction), direction));
    ways.sort_by_key(|(distance, direction)| (*distance, -direction.measure(movement)));
    ways.into_iter().any(|(distance, direction)| {
        let mut pushed = *mover;
        if distance > direction.measure(movement).max(0) + SQUEEZE {
            return false;
        }
        match direction {
            Direction::Up => nudge::raise(&mut pushed, distance, tuning),
            Direction::Down => _ = pushed.go(direction, distance),
            _ => _ = pushed.go_horizontally(direction.by(distance).x, step_height),
        }
        let is_free = !platform.shape.overlaps(pushed.body());
        if is_free {
            *mover = pushed;
        }
        is_free
    })
}

//! Spikes and deadly areas.

use super::Kind;
use super::behaviour::{Approach, Behaviour, Sensed};
use crate::sim::geometry::units;
use crate::sim::player::mover::Mover;
use crate::sim::player::{HURT_WIDTH, WIDTH};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Direction, Player, Point, Property, PropertyKind, Rect, Rules, Settings};

const DIRECTION: Property = Property::new(
    "direction",
    PropertyKind::Choice(&["none", "up", "down", "left", "right"]),
    "The way that spikes point. They spare her while she moves that way. `none` is an area that always kills.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Kills on touch. The deadly part is a little smaller than the shape drawn.",
    aliases: &["spikes"],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[DIRECTION],
    since: Rules::V1,
    form: Form::Terrain,
    colour: Colour::Red,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Kills,
    heeds_spin: false,
};

/// Taken off the sides of the drawn shape.
const MARGIN: i32 = units(0.0625);
/// Taken off the side of a spike tile that its points face. The art is 0.25 longer than what is left.
const TIP_MARGIN: i32 = units(0.625);
/// This much of her can be over a hazard's tile with her hurtbox clear of it.
const LIP: i32 = (WIDTH - HURT_WIDTH) / 2 + MARGIN;

#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub points: Option<Direction>,
}

impl Hazard {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { points: settings.direction(&DIRECTION) }
    }

    fn spares(self, player: &Player) -> bool {
        match self.points {
            None => false,
            Some(Direction::Up) => player.vy < 0.0,
            // The stick speed of walking is not movement.
            Some(Direction::Down) => player.vy > 0.0 && player.phase.is_airborne(),
            Some(Direction::Left) => player.vx() < 0.0,
            Some(Direction::Right) => player.vx() > 0.0,
        }
    }
}

impl Behaviour for Hazard {
    fn collider(self, bounds: Rect) -> Rect {
        let inner = bounds.grown(-MARGIN.min(bounds.width() / 4), -MARGIN.min(bounds.height() / 4));
        let Some(points) = self.points else { return inner };
        let length = if points.is_horizontal() { bounds.width() } else { bounds.height() };
        let kept = bounds.moved(points.by(-TIP_MARGIN.min(length * 5 / 8)));
        Rect::new(
            Point::new(inner.min.x.max(kept.min.x), inner.min.y.max(kept.min.y)),
            Point::new(inner.max.x.min(kept.max.x), inner.max.y.min(kept.max.y)),
        )
    }

    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::harmed_if(!self.spares(approach.player) && approach.shape.overlaps(approach.hurtbox))
    }
}

/// If all that holds her up is the lip of a floor that a hazard covers, her once she has slipped off it.
#[inline]
pub(in crate::sim) fn off_lip<'a>(mover: &Mover<'a>) -> Option<Mover<'a>> {
    if !mover.world.stage.rules.slips_off_spiked_edges() {
        return None;
    }
    let (body, mut slips) = (mover.body(), [(0, Direction::Left), (0, Direction::Right)]);
    mover.world.each(Rect::standing(mover.feet, WIDTH + 2 * MARGIN, LIP), |placed| {
        if matches!(placed.object.kind, Kind::Hazard(_)) && placed.object.bounds.overlaps(body) {
            for (distance, way) in &mut slips {
                *distance = body.distance_past(placed.object.bounds, *way).max(*distance);
            }
        }
    });
    let (distance, way) = slips.into_iter().find(|(distance, _)| (1..=LIP).contains(distance))?;
    let mut slipped = *mover;
    let is_clear = slipped.goes_all_of(way, distance);
    // A floor that goes on beside the hazard may slope down.
    let has_floor = { slipped }.go(Direction::Down, 2 * distance).is_some_and(|hit| hit.contact.is_floor());
    (is_clear && !has_floor).then_some(slipped)
}

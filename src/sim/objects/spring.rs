//! Throws her up or sideways.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use crate::sim::geometry::{DT, tiles};
use crate::sim::player::{Hold, curve};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{
    Direction, Event, ObjectId, Phase, Player, Point, Property, PropertyKind, Rect, Rules, Settings, Tuning,
};

const HEIGHT: Property = Property::number(
    "height",
    7.0,
    [1.0, 40.0],
    "Tiles above its base that her feet reach; sideways, the tiles that she flies with no steering.",
);
const DIRECTION: Property =
    Property::new("direction", PropertyKind::Choice(&["up", "left", "right"]), "The way that it throws her.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Throws her on touch, ends a spin and restores the air jump.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[HEIGHT, DIRECTION],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Gold,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Throws,
    heeds_spin: false,
};

/// How high a sideways throw arcs, in tiles.
pub const SIDEWAYS_ARC: f32 = 2.0;
/// She is usually still steering into a sideways spring when it fires.
const STEER_LOCK_TICKS: u8 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub height: f32,
    pub direction: Direction,
}

impl Spring {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            height: settings.number(&HEIGHT),
            direction: settings.direction(&DIRECTION).unwrap_or(Direction::Up),
        }
    }

    /// Does nothing while she is still leaving it from the last throw.
    fn launch(self, id: ObjectId, bounds: Rect, player: &mut Player, tuning: &Tuning) -> Option<Event> {
        let is_thrown = player.phase == Phase::Rise && player.hold == Hold::Thrown;
        if self.direction == Direction::Up {
            // Measured from the base, so that the apex is the same however she came.
            let height = (self.height - tiles(bounds.max.y - player.feet.y)).max(0.5);
            if is_thrown && -player.vy >= 0.9 * curve::launch_speed(height, tuning) {
                return None;
            }
            player.throw(height, tuning);
        } else {
            let sign = self.direction.by(1).x as f32;
            if is_thrown && player.steer_lock > 0 && player.drift * sign > 0.0 {
                return None;
            }
            player.throw(SIDEWAYS_ARC, tuning);
            let speed = sign * self.height / (curve::flight_ticks(player.launch_speed, tuning) * DT);
            player.fling(speed, STEER_LOCK_TICKS);
        }
        player.end_spin();
        Some(Event::Spring(id))
    }
}

impl Behaviour for Spring {
    /// The half of `bounds` at its base.
    fn collider(self, bounds: Rect) -> Rect {
        let (mut pad, half_width) = (bounds, bounds.width() / 2);
        match self.direction {
            Direction::Left => pad.min.x += half_width,
            Direction::Right => pad.max.x -= half_width,
            _ => pad.min.y += bounds.height() / 2,
        }
        pad
    }

    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.touches_body())
    }

    fn meet(self, Meeting { id, player, stage, tuning, .. }: Meeting) -> Option<Event> {
        if player.phase == Phase::Done {
            return None;
        }
        self.launch(id, stage.object(id).bounds, player, tuning)
    }
}

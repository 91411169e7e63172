//! The drum. It throws her one of eight ways, so that a player can learn where each leads.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use super::track;
use crate::sim::player::{Hold, curve};
use crate::sim::signal::{SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Phase, Player, Point, Property, Rect, Rules, Settings, Tuning};

const HEIGHT: Property = Property::number(
    "height",
    5.0,
    [1.0, 40.0],
    "Tiles that its top sends her up. A shoulder sends her three quarters as high.",
);
const PUSH: Property = Property::number(
    "push",
    12.0,
    [1.0, 30.0],
    "Tiles a second that its side sends her across, or its underside down. A shoulder gives three quarters.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A round drum that throws her away from its centre, by the nearest of eight ways. It ends a spin and restores the air jump.",
    aliases: &[],
    size: Point::from_tiles(3.0, 3.0),
    properties: &[
        HEIGHT,
        PUSH,
        track::path(
            false,
            "A polyline that it follows there and back, or a polygon that it goes round. Without one it stays put.",
        ),
        track::speed(3.0),
        track::wait(0.0),
        track::PHASE,
        SIGNAL,
        UNTIL,
    ],
    since: Rules::V2,
    form: Form::Icon,
    colour: Colour::Gold,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Throws,
    heeds_spin: false,
};

const SHOULDER_SHARE: f32 = 0.75;
/// How high its side throws her, in tiles.
const SIDEWAYS_ARC: f32 = 1.5;
/// She is usually still steering into it.
const STEER_LOCK_TICKS: u8 = 14;

#[derive(Clone, Copy, Debug)]
pub struct Bumper {
    pub height: f32,
    pub push: f32,
}

/// What a drum does to her.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    /// Tiles a second to the right. With none, she keeps her own speed.
    pub across: f32,
    /// Tiles up. With none, she is sent down.
    pub height: f32,
}

impl Bumper {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { height: settings.number(&HEIGHT), push: settings.number(&PUSH) }
    }

    /// For her middle at `offset` from its own.
    pub fn throw_at(self, offset: Point) -> Throw {
        let Point { x, y } = way(offset);
        let share = if x != 0 && y != 0 { SHOULDER_SHARE } else { 1.0 };
        let height = match y {
            ..0 => self.height * share,
            0 => SIDEWAYS_ARC.min(self.height),
            1.. => 0.0,
        };
        Throw { across: x as f32 * self.push * share, height }
    }

    fn strike(self, mut offset: Point, player: &mut Player, tuning: &Tuning) {
        if player.phase == Phase::Ground {
            // The floor is in the way of a throw downward.
            offset.y = offset.y.min(0);
        }
        let Throw { across, height } = self.throw_at(offset);
        player.throw(height, tuning);
        if height == 0.0 {
            player.begin_fall(tuning);
            player.phase_ticks = player.phase_ticks.max(curve::fall_tick_at(self.push, tuning));
            player.vy = curve::fall_speed(player.phase_ticks, tuning);
        }
        if across != 0.0 {
            player.fling(across, STEER_LOCK_TICKS);
        }
        player.end_spin();
    }
}

impl Behaviour for Bumper {
    fn sense(self, &Approach { shape, body, player, .. }: &Approach) -> Sensed {
        let offset = body.centre() - shape.bounds.centre();
        let is_leaving = player.phase.is_airborne()
            && player.hold == Hold::Thrown
            && player.vx() * offset.x as f32 + player.vy * offset.y as f32 > 0.0;
        Sensed::met_if(!is_leaving && touches(shape.bounds, body))
    }

    fn meet(self, Meeting { id, player, scene, stage, tuning }: Meeting) -> Option<Event> {
        if player.phase == Phase::Done {
            return None;
        }
        let drum = stage.object(id);
        self.strike(
            player.body().centre() - drum.bounds.centre() - drum.offset(scene, scene.clock),
            player,
            tuning,
        );
        Some(Event::Bump(id))
    }
}

pub fn radius(bounds: Rect) -> i32 {
    bounds.width().min(bounds.height()) / 2
}

pub fn touches(bounds: Rect, body: Rect) -> bool {
    body.is_within(radius(bounds), bounds.centre())
}

/// Each part is -1, 0 or 1. Straight up and down take 60 degrees each, since she aims for the top.
pub fn way(offset: Point) -> Point {
    let [across, along] = [offset.x, offset.y].map(|it| i64::from(it.abs()));
    if 7 * across <= 4 * along {
        Point::new(0, if offset.y > 0 { 1 } else { -1 })
    } else if 5 * along <= 2 * across {
        Point::new(offset.x.signum(), 0)
    } else {
        Point::new(offset.x.signum(), offset.y.signum())
    }
}

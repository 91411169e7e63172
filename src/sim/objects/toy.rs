//! The wind-up soldier.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use super::patrol::{Patrol, STRIDE};
use super::{Firmness, Kind, Object, track};
use crate::sim::collision::Geometry;
use crate::sim::geometry::{ticks, units};
use crate::sim::player::motion::Moved;
use crate::sim::signal::{SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::survey::Figure;
use crate::sim::{
    Direction, Event, ObjectId, Phase, Player, Point, Property, PropertyKind, Rect, Rules, Scene, Settings,
};

const SPEED: Property = track::speed(2.5);
const WAIT: Property = track::wait(0.25);
const HEIGHT: Property = Property::number("height", 3.5, [1.0, 40.0], "Tiles that a bounce sends her up.");
const RANGE: Property = Property::number(
    "range",
    12.0,
    [0.0, 200.0],
    "With no path, the most tiles that it walks either way. 0 stands guard.",
);
const DIRECTION: Property = Property::new(
    "direction",
    PropertyKind::Choice(&["right", "left"]),
    "With no path, the way that it sets off.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A soldier that kills on touch. A spin from above bounces off it and restores the air jump.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.5),
    properties: &[
        track::path(
            false,
            "A line to march along. Without one it follows the floor, slopes too, and turns at the walls and edges that the level starts with.",
        ),
        SPEED,
        WAIT,
        track::PHASE,
        HEIGHT,
        RANGE,
        DIRECTION,
        SIGNAL,
        UNTIL,
    ],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Red,
    solidity: Solidity::None,
    material: None,
    touch: Touch::KillsOrThrows,
    heeds_spin: true,
};

/// Taken off the sides and the top of the part that kills.
const MARGIN: i32 = units(0.1875);

#[derive(Clone, Copy, Debug)]
pub struct Toy {
    pub height: f32,
    speed: f32,
    wait_ticks: u32,
    phase: f32,
    range: i32,
    sets_off: Direction,
}

impl Toy {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            height: settings.number(&HEIGHT),
            speed: settings.number(&SPEED),
            wait_ticks: ticks(settings.number(&WAIT)),
            phase: settings.number(&track::PHASE),
            range: units(settings.number(&RANGE)),
            sets_off: settings.direction(&DIRECTION).unwrap_or(Direction::Right),
        }
    }
}

fn is_bounced_on(bounds: Rect, body: Rect, player: &Player, moved: Moved) -> bool {
    let came_from_above = moved.from.y <= bounds.centre().y;
    moved.smashing && player.spinning && came_from_above && bounds.overlaps(body)
}

/// Spinning up and away from its head, as after a bounce or a late air jump.
fn is_left_behind(bounds: Rect, player: &Player) -> bool {
    player.spinning && player.vy <= 0.0 && player.feet.y <= bounds.centre().y + MARGIN * 2
}

fn harmful_part(bounds: Rect) -> Rect {
    let margin = MARGIN.min(bounds.width() / 4);
    Rect::new(bounds.min + Point::new(margin, margin), bounds.max - Point::new(margin, 0))
}

impl Behaviour for Toy {
    fn sense(self, &Approach { shape, body, hurtbox, player, moved, .. }: &Approach) -> Sensed {
        if is_bounced_on(shape.bounds, body, player, moved) {
            return Sensed::Met;
        }
        Sensed::harmed_if(
            !is_left_behind(shape.bounds, player) && harmful_part(shape.bounds).overlaps(hurtbox),
        )
    }

    fn meet(self, Meeting { id, player, tuning, .. }: Meeting) -> Option<Event> {
        if player.phase == Phase::Done {
            return None;
        }
        player.throw(self.height, tuning);
        Some(Event::Bounce(id))
    }

    fn harmful_figure(self, bounds: Rect) -> Option<Figure> {
        Some(Figure::Polygon(harmful_part(bounds).corners().into()))
    }
}

pub(in crate::sim) fn needs_patrol(object: &Object) -> bool {
    matches!(object.kind, Kind::Toy(_)) && object.track.is_none()
}

/// A toy with no path that is not meant to stand guard, and has nowhere to walk.
pub fn is_stranded(object: &Object) -> bool {
    matches!(object.kind, Kind::Toy(toy) if toy.range >= STRIDE) && object.track.is_none()
}

/// What makes a patrol's floor and walls: all that is solid and still when the level starts.
pub(in crate::sim) fn bounds_patrols(id: ObjectId, object: &Object) -> bool {
    object.spec().solidity.is_still() && object.kind.firmness(id, &Scene::default(), 0) != Firmness::None
}

/// Gives a toy with no path the stretch of floor that it stands on.
pub(in crate::sim) fn patrol(object: &mut Object, terrain: &Geometry, rules: Rules) {
    let Kind::Toy(toy) = object.kind else { return };
    let patrol = Patrol { terrain, body: object.bounds, range: toy.range, rules };
    let [behind, ahead] = [toy.sets_off.opposite(), toy.sets_off].map(|way| patrol.toward(way));
    let track = track::Track::patrol(&behind, &ahead, toy.speed, toy.wait_ticks);
    object.track = track.map(|track| Box::new(track.ahead_by(toy.phase)));
}

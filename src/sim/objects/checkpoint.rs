//! Where she restarts after a death.

use super::Kind;
use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use super::spawn::FACING;
use crate::sim::signal::{Senders, Signals};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Point, Property, Rules, Settings};

pub const ORDER: Property = Property::number(
    "order",
    0.0,
    [0.0, 9999.0],
    "Its place on the route: a lower one never takes over from it. Splits follow it, and among equals the distance from the spawn.",
);
const SIGNAL: Property = Property::signal(
    "signal",
    "With one, it becomes hers when that signal comes on, wherever she is, and not before.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "After touching it she restarts at its bottom centre. One placed as a point is too tall to jump over.",
    aliases: &[],
    size: Point::from_tiles(1.5, 6.0),
    properties: &[ORDER, FACING, SIGNAL],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    order: f32,
}

impl Checkpoint {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { order: settings.number(&ORDER) }
    }
}

impl Behaviour for Checkpoint {
    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.touches_body())
    }

    fn meet(self, Meeting { id, scene, stage, .. }: Meeting) -> Option<Event> {
        let is_later =
            |hers| matches!(stage.object(hers).kind, Kind::Checkpoint(it) if it.order > self.order);
        if stage.rules.checkpoints_keep_order() && scene.checkpoint.is_some_and(is_later)
            || !stage.object(id).is_working(scene)
        {
            return None;
        }
        let Signals { sent, kept, .. } = &mut scene.signals;
        let gained = *sent & !std::mem::replace(kept, *sent);
        if scene.checkpoint.replace(id) != Some(id) {
            return Some(Event::Checkpoint(id));
        }
        (gained != Senders::NONE).then_some(Event::Keep(id))
    }
}

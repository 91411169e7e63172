//! The winding key, which gives back the air jump. It is marked while it is away.

use super::behaviour::{Absence, Approach, Behaviour, Meeting, Sensed};
use crate::sim::geometry::ticks;
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Events, ObjectId, Phase, Point, Property, Rules, Settings};

const RETURN: Property = Property::number("return", 2.0, [0.1, 600.0], "Seconds until it comes back.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Restores the air jump in mid-air. It is left alone while she has no use for it.",
    aliases: &[],
    size: Point::from_tiles(1.5, 1.5),
    properties: &[RETURN],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Gold,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Rewards,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub return_ticks: u32,
}

impl Key {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { return_ticks: ticks(settings.number(&RETURN)) }
    }
}

impl Behaviour for Key {
    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.touches_body())
    }

    fn meet(self, Meeting { id, player, scene, tuning, .. }: Meeting) -> Option<Event> {
        if player.phase == Phase::Done {
            return None;
        }
        (player.air_jumps < tuning.air_jumps && scene.mark(id)).then(|| {
            player.air_jumps = tuning.air_jumps;
            Event::Key(id)
        })
    }

    fn keeps_mark(self, id: ObjectId, age: u32, _: bool, events: &mut Events) -> bool {
        let returns = age >= self.return_ticks;
        events.extend(returns.then_some(Event::Return(id)));
        !returns
    }

    fn absence(self) -> Option<Absence> {
        Some(Absence { after: 0, ticks: self.return_ticks })
    }
}

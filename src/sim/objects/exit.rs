//! The goal.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Phase, Point, Rules};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Touching it ends the level.",
    aliases: &["goal"],
    size: Point::from_tiles(1.5, 3.0),
    properties: &[],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Rewards,
    heeds_spin: false,
};

pub(super) struct Exit;

impl Behaviour for Exit {
    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.touches_body())
    }

    fn meet(self, Meeting { player, .. }: Meeting) -> Option<Event> {
        if player.phase == Phase::Done {
            return None;
        }
        player.stop(Phase::Done);
        Some(Event::Finish)
    }
}

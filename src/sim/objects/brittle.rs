//! A block that a spin breaks. It is marked once broken.

use super::Firmness;
use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Event, ObjectId, Point, Rules, Scene};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A block that breaks when she comes down on it in a spin. It is back after a death.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[],
    since: Rules::V1,
    form: Form::Block,
    colour: Colour::Brown,
    solidity: Solidity::Changing,
    material: Some(Material::Stone),
    touch: Touch::Harmless,
    heeds_spin: true,
};

pub(super) struct Brittle;

impl Behaviour for Brittle {
    fn firmness(self, id: ObjectId, scene: &Scene, _: u32) -> Firmness {
        Firmness::solid_if(!scene.is_marked(id))
    }

    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.moved.smashing && (approach.touches_body() || approach.is_underfoot()))
    }

    fn meet(self, Meeting { id, scene, .. }: Meeting) -> Option<Event> {
        scene.mark(id).then_some(Event::Break(id))
    }
}

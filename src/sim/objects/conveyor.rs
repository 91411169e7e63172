//! Floor that carries her along.

use super::behaviour::Behaviour;
use crate::sim::geometry::{DT, units};
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Point, Property, Rules, Settings};

const SPEED: Property =
    Property::number("speed", 4.0, [-30.0, 30.0], "Tiles a second to the right; negative to the left.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Solid floor that carries her. A jump keeps its speed.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[SPEED],
    since: Rules::V1,
    form: Form::Terrain,
    colour: Colour::Brown,
    solidity: Solidity::Wall,
    material: Some(Material::Metal),
    touch: Touch::Harmless,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Conveyor {
    /// Grid units a tick.
    pub pace: i32,
    /// Tiles a second.
    pub(super) speed: f32,
}

impl Conveyor {
    pub(super) fn new(settings: &Settings) -> Self {
        let speed = settings.number(&SPEED);
        Self { pace: units(speed * DT), speed }
    }
}

impl Behaviour for Conveyor {}

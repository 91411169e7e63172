//! Plain terrain.

use super::behaviour::Behaviour;
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Point, Rules};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Blocks her from every side. Any rectangle, slope or polygon.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[],
    since: Rules::V1,
    form: Form::Terrain,
    colour: Colour::Brown,
    solidity: Solidity::Wall,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

pub(super) struct Solid;

impl Behaviour for Solid {}

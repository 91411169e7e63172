//! Floor that is passed from below.

use super::behaviour::Behaviour;
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Point, Rules};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Floor that she passes from below and from the side. Down drops through it.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[],
    since: Rules::V1,
    form: Form::Terrain,
    colour: Colour::Brown,
    solidity: Solidity::Ledge,
    material: Some(Material::Wood),
    touch: Touch::Harmless,
    heeds_spin: false,
};

pub(super) struct Oneway;

impl Behaviour for Oneway {}

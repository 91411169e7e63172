//! Where the level begins.

use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Point, Rules};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Where she starts: a point is her feet, and any other shape its bottom centre.",
    aliases: &["player", "hero", "start", "spawn point"],
    size: Point::from_tiles(0.75, 1.375),
    properties: &[],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

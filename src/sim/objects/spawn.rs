//! Where the level begins.

use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Point, Property, PropertyKind, Rules};

/// Text, so that it is no part of a level's hash, and no value that a map has for it is refused.
pub const FACING: Property = Property::new(
    "facing",
    PropertyKind::Text,
    "`left` or `right`: the way that she looks on appearing. Otherwise toward the next checkpoint by `order`, or the exit, but not into a wall.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Where she starts: a point is her feet, and any other shape its bottom centre.",
    aliases: &["player", "hero", "start", "spawn point"],
    size: Point::from_tiles(0.75, 1.375),
    properties: &[FACING],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

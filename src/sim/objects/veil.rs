//! What hides a secret. It takes no part in the simulation.

use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Point, Property, PropertyKind, Rules};

pub const LOOK: Property = Property::new(
    "look",
    PropertyKind::Choice(&["rock", "ice"]),
    "The terrain that it passes for, unless it has a picture of its own.",
)
.for_show();
pub const TELL: Property = Property::new(
    "tell",
    PropertyKind::Choice(&["draught", "crack", "none"]),
    "What gives it away, where it meets open air.",
)
.for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "[Looks like terrain or scenery](secrets.md#veils), blocks nothing, and fades while she is behind it.",
    aliases: &[],
    size: Point::from_tiles(3.0, 3.0),
    properties: &[LOOK, TELL],
    since: Rules::V2,
    form: Form::Area,
    colour: Colour::Brown,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

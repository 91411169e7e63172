//! Where a scene plays. It takes no part in the simulation.

use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Point, Property, PropertyKind, Rules};

pub const SCENE: Property =
    Property::new("scene", PropertyKind::Text, "The name of a scene in `scenes.txt`.").for_show();
pub const SIGNAL: Property =
    Property::signal("signal", "With one, it waits until that signal is on.").for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "[Plays a scene](scenes.md#in-a-level), once, when she stands in it.",
    aliases: &[],
    size: Point::from_tiles(4.0, 4.0),
    properties: &[SCENE, SIGNAL],
    since: Rules::V2,
    form: Form::Area,
    colour: Colour::Green,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Harmless,
    heeds_spin: false,
};

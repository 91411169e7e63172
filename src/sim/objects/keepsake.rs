//! The secret collectible. It is banked at a touch, so no death takes it back.

use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Point, Property, PropertyKind, Rules};

#[rustfmt::skip]
pub const PICTURES: &[&str] = &[
    "thimble", "acorn", "bell", "boat", "bottle", "candle", "crown", "feather", "globe", "letter", "medal", "mitten",
    "skate", "snowdrop", "spectacles", "ticket", "watch",
];

pub const NAME: Property =
    Property::new("name", PropertyKind::Text, "What it is called. If empty, the object's own name.");
pub const PICTURE: Property = Property::new(
    "picture",
    PropertyKind::Choice(PICTURES),
    "A tile object of another tileset shows its own tile instead.",
)
.for_show();
pub const STORY: Property =
    Property::new("story", PropertyKind::Text, "A line that is told when she finds it.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A [secret](secrets.md#keepsakes) with a name, a picture and a line of story. It is hers at a touch.",
    aliases: &[],
    size: Point::from_tiles(1.5, 1.5),
    properties: &[NAME, PICTURE, STORY],
    since: Rules::V2,
    form: Form::Icon,
    colour: Colour::Gold,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Rewards,
    heeds_spin: false,
};

pub(super) struct Keepsake;

impl Behaviour for Keepsake {
    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.touches_body())
    }

    fn meet(self, Meeting { id, scene, .. }: Meeting) -> Option<Event> {
        let place = scene.banked.binary_search(&id).err()?;
        scene.banked.insert(place, id);
        Some(Event::Keepsake(id))
    }
}

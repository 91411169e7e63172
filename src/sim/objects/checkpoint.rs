//! Where she restarts after a death.

use crate::sim::class::ClassSpec;
use crate::sim::{Event, ObjectId, Point, Property, Scene};

pub const ORDER: Property = Property::number(
    "order",
    0.0,
    [0.0, 9999.0],
    "Its place among the timer's splits. Equals go by their distance from the spawn.",
);

pub const SPEC: ClassSpec = ClassSpec {
    size: Point::from_tiles(1.5, 6.0),
    properties: &[ORDER],
    ..ClassSpec::new(
        "After touching it she restarts at its bottom centre. One placed as a point is too tall to jump over.",
    )
};

pub(super) fn touch(id: ObjectId, scene: &mut Scene) -> Option<Event> {
    (scene.checkpoint.replace(id) != Some(id)).then_some(Event::Checkpoint(id))
}

//! Where she restarts after a death.

use crate::sim::class::ClassSpec;
use crate::sim::{Event, ObjectId, Point, Scene};

pub const SPEC: ClassSpec = ClassSpec {
    size: Point::from_tiles(1.5, 6.0),
    ..ClassSpec::new(
        "After touching it she restarts at its bottom centre. One placed as a point is too tall to jump over.",
    )
};

pub(super) fn touch(id: ObjectId, scene: &mut Scene) -> Option<Event> {
    (scene.checkpoint.replace(id) != Some(id)).then_some(Event::Checkpoint(id))
}

//! A block that a spin breaks. It is marked once broken.

use crate::sim::class::ClassSpec;
use crate::sim::{Event, ObjectId, Scene};

pub const SPEC: ClassSpec =
    ClassSpec::new("A block that breaks when she comes down on it in a spin. It is back after a death.");

pub(super) fn shatter(id: ObjectId, scene: &mut Scene) -> Option<Event> {
    scene.mark(id).then_some(Event::Break(id))
}

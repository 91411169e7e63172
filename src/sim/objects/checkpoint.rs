//! Where she restarts after a death.

use super::Kind;
use crate::sim::class::ClassSpec;
use crate::sim::{Event, ObjectId, Point, Property, Scene, Settings, Stage};

pub const ORDER: Property = Property::number(
    "order",
    0.0,
    [0.0, 9999.0],
    "Its place on the route: a lower one never takes over from it. Splits follow it, and among equals the distance from the spawn.",
);

pub const SPEC: ClassSpec = ClassSpec {
    size: Point::from_tiles(1.5, 6.0),
    properties: &[ORDER],
    ..ClassSpec::new(
        "After touching it she restarts at its bottom centre. One placed as a point is too tall to jump over.",
    )
};

#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    order: f32,
}

impl Checkpoint {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { order: settings.number(&ORDER) }
    }

    pub(super) fn touch(self, id: ObjectId, scene: &mut Scene, stage: &Stage) -> Option<Event> {
        let is_later =
            |hers| matches!(stage.object(hers).kind, Kind::Checkpoint(it) if it.order > self.order);
        if stage.rules.checkpoints_keep_order() && scene.checkpoint.is_some_and(is_later) {
            return None;
        }
        (scene.checkpoint.replace(id) != Some(id)).then_some(Event::Checkpoint(id))
    }
}

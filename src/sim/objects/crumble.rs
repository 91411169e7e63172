//! A block that gives way after it is stood on. It is marked from then until it returns.

use crate::sim::class::ClassSpec;
use crate::sim::geometry::ticks;
use crate::sim::{Event, ObjectId, Property, Scene, Settings};

const DELAY: Property =
    Property::number("delay", 0.5, [0.05, 60.0], "Seconds from being stood on to giving way.");
const RETURN: Property =
    Property::number("return", 2.5, [0.1, 600.0], "Seconds from giving way to coming back.");

pub const SPEC: ClassSpec = ClassSpec {
    properties: &[DELAY, RETURN],
    ..ClassSpec::new("A block that gives way after it is stood on. It comes back, but never around her.")
};

#[derive(Clone, Copy, Debug)]
pub struct Crumble {
    pub hold_ticks: u32,
    pub return_ticks: u32,
}

impl Crumble {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { hold_ticks: ticks(settings.number(&DELAY)), return_ticks: ticks(settings.number(&RETURN)) }
    }

    /// `clock` may be ahead of the scene's.
    pub(super) fn holds(self, id: ObjectId, scene: &Scene, clock: u32) -> bool {
        scene.marked_for(id).is_none_or(|age| age + (clock - scene.clock) < self.hold_ticks)
    }
}

pub(super) fn tread(id: ObjectId, scene: &mut Scene) -> Option<Event> {
    scene.mark(id).then_some(Event::Crumble(id))
}

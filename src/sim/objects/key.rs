//! The winding key, which gives back the air jump. It is marked while it is away.

use crate::sim::class::ClassSpec;
use crate::sim::geometry::ticks;
use crate::sim::{Event, ObjectId, Player, Point, Property, Scene, Settings, Tuning};

const RETURN: Property = Property::number("return", 2.0, [0.1, 600.0], "Seconds until it comes back.");

pub const SPEC: ClassSpec = ClassSpec {
    size: Point::from_tiles(1.5, 1.5),
    properties: &[RETURN],
    ..ClassSpec::new("Restores the air jump in mid-air. It is left alone while she has no use for it.")
};

#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub return_ticks: u32,
}

impl Key {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { return_ticks: ticks(settings.number(&RETURN)) }
    }

    pub(super) fn take(
        self,
        id: ObjectId,
        player: &mut Player,
        scene: &mut Scene,
        tuning: &Tuning,
    ) -> Option<Event> {
        (player.air_jumps < tuning.air_jumps && scene.mark(id)).then(|| {
            player.air_jumps = tuning.air_jumps;
            Event::Key(id)
        })
    }
}

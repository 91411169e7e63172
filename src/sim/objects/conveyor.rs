//! Floor that carries her along.

use crate::sim::class::ClassSpec;
use crate::sim::geometry::{DT, units};
use crate::sim::{Property, Settings};

const SPEED: Property =
    Property::number("speed", 4.0, [-30.0, 30.0], "Tiles a second to the right; negative to the left.");

pub const SPEC: ClassSpec = ClassSpec {
    properties: &[SPEED],
    ..ClassSpec::new("Solid floor that carries her. A jump keeps its speed.")
};

#[derive(Clone, Copy, Debug)]
pub struct Conveyor {
    /// Grid units a tick.
    pub pace: i32,
    /// Tiles a second.
    pub(super) speed: f32,
}

impl Conveyor {
    pub(super) fn new(settings: &Settings) -> Self {
        let speed = settings.number(&SPEED);
        Self { pace: units(speed * DT), speed }
    }
}

//! A round hazard on a path.

use super::behaviour::{Approach, Behaviour, Sensed};
use super::track;
use crate::sim::geometry::units;
use crate::sim::signal::{SIGNAL, UNTIL};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::survey::Figure;
use crate::sim::{Point, Rect, Rules};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A round blade that kills on touch.",
    aliases: &[],
    size: Point::from_tiles(2.0, 2.0),
    properties: &[
        track::path(
            false,
            "A polyline that it follows there and back, or a polygon that it goes round. Without one it stays put.",
        ),
        track::speed(5.0),
        track::wait(0.0),
        track::PHASE,
        SIGNAL,
        UNTIL,
    ],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Red,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Kills,
    heeds_spin: false,
};

/// The length of the teeth, which do no harm.
const TEETH: i32 = units(0.1875);

pub(super) struct Saw;

impl Behaviour for Saw {
    fn sense(self, &Approach { shape, hurtbox, .. }: &Approach) -> Sensed {
        Sensed::harmed_if(hurtbox.is_within(radius(shape.bounds), shape.bounds.centre()))
    }

    fn harmful_figure(self, bounds: Rect) -> Option<Figure> {
        Some(Figure::Disc { centre: bounds.centre(), radius: radius(bounds) })
    }
}

fn radius(bounds: Rect) -> i32 {
    let half = bounds.width().min(bounds.height()) / 2;
    (half - TEETH).max(half / 2)
}

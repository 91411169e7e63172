//! A block that gives way after it is stood on. It is marked from then until it returns.

use super::Firmness;
use super::behaviour::{Absence, Approach, Behaviour, Meeting, Sensed};
use crate::sim::geometry::ticks;
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Event, Events, ObjectId, Phase, Point, Property, PropertyKind, Rules, Scene, Settings};

const DELAY: Property =
    Property::number("delay", 0.5, [0.05, 60.0], "Seconds from being stood on to giving way.");
const RETURN: Property =
    Property::number("return", 2.5, [0.1, 600.0], "Seconds from giving way to coming back.");
pub const DRAWN_AS: Property =
    Property::new("drawn_as", PropertyKind::Choice(&["stones", "ice"]), "What it looks like.").for_show();

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A block that gives way after it is stood on. It comes back, but never around her.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[DELAY, RETURN, DRAWN_AS],
    since: Rules::V1,
    form: Form::Block,
    colour: Colour::Brown,
    solidity: Solidity::Changing,
    material: Some(Material::Stone),
    touch: Touch::Harmless,
    heeds_spin: false,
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
}

impl Behaviour for Crumble {
    fn firmness(self, id: ObjectId, scene: &Scene, clock: u32) -> Firmness {
        Firmness::solid_if(
            scene.marked_for(id).is_none_or(|age| age + (clock - scene.clock) < self.hold_ticks),
        )
    }

    fn sense(self, approach: &Approach) -> Sensed {
        let is_stood_on = approach.player.phase == Phase::Ground && approach.is_underfoot();
        // Or one that came back above her would shut her in with a hazard that cannot kill her.
        Sensed::met_if(is_stood_on || approach.player.spared && approach.is_overhead())
    }

    fn meet(self, Meeting { id, scene, .. }: Meeting) -> Option<Event> {
        scene.mark(id).then_some(Event::Crumble(id))
    }

    fn keeps_mark(self, id: ObjectId, age: u32, is_clear: bool, events: &mut Events) -> bool {
        events.extend((age == self.hold_ticks).then_some(Event::Collapse(id)));
        let returns = is_clear && age >= self.hold_ticks + self.return_ticks;
        events.extend(returns.then_some(Event::Return(id)));
        !returns
    }

    fn absence(self) -> Option<Absence> {
        Some(Absence { after: self.hold_ticks, ticks: self.return_ticks })
    }
}

//! A block that a signal opens. One that would close on her is marked, and stays open until she is out of it.

use super::behaviour::Behaviour;
use super::{Firmness, Kind};
use crate::sim::signal::{Circuit, Senders};
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{
    Event, Events, ObjectId, Point, Property, PropertyKind, Rect, Rules, Scene, Settings, Stage,
};

const SIGNAL: Property = Property::signal("signal", "It is open while this signal is on.");
const UNTIL: Property = Property::signal("until", "While this signal is on, its own counts as off.");
const INVERTED: Property =
    Property::new("inverted", PropertyKind::Flag, "Open at first, and solid while its signal is on.");

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Solid until every switch and rival of its signal is on. It never closes on her.",
    aliases: &[],
    size: Point::from_tiles(1.0, 4.0),
    properties: &[SIGNAL, UNTIL, INVERTED],
    since: Rules::V2,
    form: Form::Block,
    colour: Colour::Brown,
    solidity: Solidity::Changing,
    material: Some(Material::Metal),
    touch: Touch::Harmless,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub is_inverted: bool,
    /// Its object's circuit, which the stage gives it.
    pub(in crate::sim) opens: Circuit,
}

impl Gate {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { is_inverted: settings.flag(&INVERTED), opens: Circuit::NEVER }
    }

    pub const fn is_shut_by(self, sent: Senders) -> bool {
        self.opens.is_on(sent) == self.is_inverted
    }
}

impl Behaviour for Gate {
    fn firmness(self, id: ObjectId, scene: &Scene, _: u32) -> Firmness {
        Firmness::solid_if(self.is_shut_by(scene.signals.sent) && !scene.is_marked(id))
    }

    fn keeps_mark(self, id: ObjectId, _: u32, is_clear: bool, events: &mut Events) -> bool {
        if is_clear {
            Event::Shut(id).add_once(events);
        }
        !is_clear
    }
}

/// After its signals have opened or shut it.
pub(in crate::sim) fn turn(id: ObjectId, body: Rect, scene: &mut Scene, stage: &Stage, events: &mut Events) {
    let object = stage.object(id);
    let Kind::Gate(gate) = object.kind else { return };
    if !gate.is_shut_by(scene.signals.sent) {
        if scene.unmark(id).is_none() {
            Event::Open(id).add_once(events);
        }
    } else if object.bounds.overlaps(body) {
        scene.mark(id);
    } else {
        Event::Shut(id).add_once(events);
    }
}

//! Gold and blue blocks that trade solidity on every air jump. One that would close on her is
//! marked, and stays open until she is out of it.

use super::behaviour::Behaviour;
use super::{Firmness, Kind};
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{
    Event, Events, ObjectId, Point, Property, PropertyKind, Rect, Rules, Scene, Settings, Stage,
};

const COLOUR: Property = Property::new(
    "colour",
    PropertyKind::Choice(&["gold", "blue"]),
    "Gold is solid at the start, and blue after one air jump.",
);

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A block that turns solid or open on every air jump. It never closes on her.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[COLOUR],
    since: Rules::V1,
    form: Form::Block,
    colour: Colour::Gold,
    solidity: Solidity::Changing,
    material: Some(Material::Metal),
    touch: Touch::Harmless,
    heeds_spin: false,
};

#[derive(Clone, Copy, Debug)]
pub struct Flip {
    pub is_blue: bool,
}

impl Flip {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { is_blue: settings.word(&COLOUR) == "blue" }
    }

    /// Whether it is its colour's turn to be solid.
    pub fn is_on(self, scene: &Scene) -> bool {
        self.is_blue == scene.flipped
    }
}

impl Behaviour for Flip {
    fn firmness(self, id: ObjectId, scene: &Scene, _: u32) -> Firmness {
        Firmness::solid_if(self.is_on(scene) && !scene.is_marked(id))
    }

    fn keeps_mark(self, _: ObjectId, _: u32, is_clear: bool, _: &mut Events) -> bool {
        !is_clear
    }
}

pub(in crate::sim) fn trade(scene: &mut Scene, stage: &Stage, body: Rect, events: &mut Events) {
    if !stage.has_flip_blocks {
        return;
    }
    scene.flipped = !scene.flipped;
    stage.geometry.gather(body, |piece| {
        let closes = matches!(stage.object(piece.object).kind, Kind::Flip(flip) if flip.is_on(scene));
        if closes && piece.bounds.overlaps(body) {
            scene.mark(piece.object);
        }
    });
    events.push(Event::Flip);
}

//! Gold and blue blocks that trade solidity on every air jump. One that would close on her is
//! marked, and stays open until she is out of it.

use super::Kind;
use crate::sim::class::ClassSpec;
use crate::sim::{Event, Events, Property, PropertyKind, Rect, Scene, Settings, Stage, Value};

const COLOUR: Property = Property::new(
    "colour",
    PropertyKind::Choice(&["gold", "blue"]),
    "Gold is solid at the start, and blue after one air jump.",
);

pub const SPEC: ClassSpec = ClassSpec {
    properties: &[COLOUR],
    ..ClassSpec::new("A block that turns solid or open on every air jump. It never closes on her.")
};

#[derive(Clone, Copy, Debug)]
pub struct Flip {
    pub is_blue: bool,
}

impl Flip {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { is_blue: settings.get(&COLOUR) == Value::Choice("blue") }
    }

    /// Whether it is its colour's turn to be solid.
    pub fn is_on(self, scene: &Scene) -> bool {
        self.is_blue == scene.flipped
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

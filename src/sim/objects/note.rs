//! The optional collectible. A marked note is following her; a death sends it back.

use super::Kind;
use super::behaviour::{Approach, Behaviour, Meeting, Sensed};
use crate::sim::spec::{ClassSpec, Colour, Form, Solidity, Touch};
use crate::sim::{Event, Events, Phase, Player, Point, Rules, Scene, Stage};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "A collectible. It follows her until she stands on ground that neither moves nor goes away.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[],
    since: Rules::V1,
    form: Form::Icon,
    colour: Colour::Gold,
    solidity: Solidity::None,
    material: None,
    touch: Touch::Rewards,
    heeds_spin: false,
};

pub(super) struct Note;

impl Behaviour for Note {
    fn sense(self, approach: &Approach) -> Sensed {
        Sensed::met_if(approach.touches_body())
    }

    fn meet(self, Meeting { id, scene, .. }: Meeting) -> Option<Event> {
        (!scene.has_banked(id) && scene.mark(id)).then_some(Event::Note(id))
    }
}

#[inline]
pub(in crate::sim) fn bank_if_safe(player: &Player, scene: &mut Scene, stage: &Stage, events: &mut Events) {
    let is_safe = || {
        player.phase == Phase::Done
            || player.floor.is_some_and(|id| stage.object(id).spec().solidity.is_lasting())
    };
    if scene.marks.is_empty() || !is_safe() {
        return;
    }
    scene.marks.retain(|mark| {
        let is_note = matches!(stage.object(mark.object).kind, Kind::Note);
        if is_note {
            scene.banked.insert(scene.banked.partition_point(|id| *id < mark.object), mark.object);
            events.push(Event::NoteBanked(mark.object));
        }
        !is_note
    });
}

//! The optional collectible. A marked note is following her; a death sends it back.

use super::Kind;
use crate::sim::class::ClassSpec;
use crate::sim::{Event, Events, ObjectId, Phase, Player, Scene, Stage};

pub const SPEC: ClassSpec = ClassSpec::new(
    "A collectible. It follows her until she stands on ground that neither moves nor goes away.",
);

pub(super) fn take(id: ObjectId, scene: &mut Scene) -> Option<Event> {
    (!scene.has_banked(id) && scene.mark(id)).then_some(Event::Note(id))
}

#[inline]
pub(in crate::sim) fn bank_if_safe(player: &Player, scene: &mut Scene, stage: &Stage, events: &mut Events) {
    let is_safe =
        || player.phase == Phase::Done || player.floor.is_some_and(|id| stage.object(id).kind.is_terrain());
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

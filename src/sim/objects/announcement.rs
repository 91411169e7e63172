//! Objects that tell of their beat while she is near. Nothing in a tick depends on what they say.

use super::{Object, ObjectId};
use crate::sim::{Events, Point, Rect, Scene, Stage};

/// How long a gun or a rival warns her before it acts.
pub const WARNING_TICKS: u32 = 30;
/// A little more than half a screen.
const EARSHOT: Point = Point::from_tiles(24.0, 14.0);

/// Each with the area in which it is heard.
pub struct Announcers(Vec<(Rect, ObjectId)>);

impl Announcers {
    pub fn among<'a>(objects: impl Iterator<Item = (ObjectId, &'a Object)>) -> Self {
        let heard = |(id, it): (_, &Object)| Some((it.kind.heard_from(it)?.grown(EARSHOT.x, EARSHOT.y), id));
        Self(objects.filter_map(heard).collect())
    }

    #[inline]
    pub fn announce(&self, feet: Point, scene: &Scene, stage: &Stage, events: &mut Events) {
        for &(_, id) in self.0.iter().filter(|(area, _)| area.overlaps(Rect::new(feet, feet))) {
            let object = stage.object(id);
            if let Some(event) = object.kind.announce(id, object, scene) {
                event.add_once(events);
            }
        }
    }
}

//! What she meets in the course of a tick, and what comes of it.

use smallvec::SmallVec;

use super::behaviour::{Approach, Meeting, Sensed};
use super::{Kind, ObjectId};
use crate::sim::player::motion::Moved;
use crate::sim::player::{HURT_HEIGHT, HURT_WIDTH, body_at, hurtbox_at};
use crate::sim::world::{Placed, World};
use crate::sim::{Events, Player, Point, Rect, Scene, Stage, Tuning};

#[derive(Default)]
pub struct Encounter {
    pub harmed: bool,
    /// In order of object, so that the order of the tree plays no part.
    pub met: SmallVec<[ObjectId; 8]>,
}

/// Looks along the whole of the tick's movement, so that nothing thin is skipped at speed.
#[inline]
pub fn encounter(player: &Player, moved: Moved, world: &World) -> Encounter {
    let mut found = Encounter { harmed: moved.crushed, ..Encounter::default() };
    let way = player.feet - moved.from;
    let samples = 1 + (way.x.abs() / HURT_WIDTH).max(way.y.abs() / HURT_HEIGHT);
    for behind in 0..samples {
        let feet = player.feet - Point::new(way.x * behind / samples, way.y * behind / samples);
        world.each(with_contacts(body_at(feet)), |placed| found.consider(placed, feet, player, moved, world));
    }
    found.harmed |= world.stage.chasers.iter().any(|id| {
        let object = world.stage.object(*id);
        matches!(object.kind, Kind::Chaser(chaser) if chaser.has_caught(player.feet, object, world))
    });
    if found.met.len() > 1 {
        found.met.sort_unstable();
        found.met.dedup();
    }
    found
}

/// Reaches just into whatever she stands on, or has her head against.
fn with_contacts(body: Rect) -> Rect {
    body.grown(0, 2)
}

impl Encounter {
    fn consider(&mut self, placed: &Placed, feet: Point, player: &Player, moved: Moved, world: &World) {
        let (body, hurtbox, shape) = (body_at(feet), hurtbox_at(feet), &placed.shape);
        match placed.object.kind.sense(&Approach {
            object: placed.object,
            world,
            shape,
            body,
            hurtbox,
            player,
            moved,
        }) {
            Sensed::Nothing => {}
            Sensed::Met => self.met.push(placed.id),
            Sensed::Harmed => self.harmed = true,
        }
    }
}

pub fn meet(
    id: ObjectId,
    player: &mut Player,
    scene: &mut Scene,
    stage: &Stage,
    tuning: &Tuning,
    events: &mut Events,
) {
    events.extend(stage.object(id).kind.meet(Meeting { id, player, scene, stage, tuning }));
}

/// Returns marked objects to their usual condition when their time is up, but never around `body`.
#[inline]
pub fn restore(scene: &mut Scene, stage: &Stage, body: Rect, events: &mut Events) {
    let clock = scene.clock;
    scene.marks.retain(|mark| {
        let (object, age) = (stage.object(mark.object), clock - mark.since);
        object.kind.keeps_mark(mark.object, age, !object.bounds.overlaps(body), events)
    });
}

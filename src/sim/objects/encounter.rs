//! What she meets in the course of a tick, and what comes of it.

use smallvec::SmallVec;

use super::{Kind, ObjectId, brittle, crumble, exit, note, saw};
use crate::sim::player::motion::Moved;
use crate::sim::player::{HURT_HEIGHT, HURT_WIDTH, body_at, hurtbox_at};
use crate::sim::world::{Placed, World};
use crate::sim::{Direction, Event, Events, Phase, Player, Point, Rect, Scene, Stage, Tuning};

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
        world.each(with_soles(body_at(feet)), |placed| found.consider(placed, feet, player, moved));
    }
    found.harmed |= world.stage.chasers.iter().any(|id| {
        let object = world.stage.object(*id);
        matches!(object.kind, Kind::Chaser(chaser) if chaser.has_caught(player.feet, object.bounds, world))
    });
    if found.met.len() > 1 {
        found.met.sort_unstable();
        found.met.dedup();
    }
    found
}

/// Reaches just into whatever she stands on.
fn with_soles(body: Rect) -> Rect {
    Rect::new(body.min, body.max + Point::new(0, 2))
}

impl Encounter {
    fn consider(&mut self, placed: &Placed, feet: Point, player: &Player, moved: Moved) {
        let (body, hurtbox, shape) = (body_at(feet), hurtbox_at(feet), &placed.shape);
        let is_underfoot = || shape.sweep(body, Direction::Down, 1).is_some_and(|contact| contact.is_floor());
        let met = match placed.object.kind {
            Kind::Hazard(hazard) => {
                self.harmed |= !hazard.spares(player) && shape.overlaps(hurtbox);
                false
            }
            Kind::Saw => {
                self.harmed |= saw::cuts(shape.bounds, hurtbox);
                false
            }
            Kind::Toy(toy) => {
                let bounced = toy.is_bounced_on(shape.bounds, body, player, moved);
                self.harmed |=
                    !bounced && !toy.is_left_behind(shape.bounds, player) && toy.hurts(shape.bounds, hurtbox);
                bounced
            }
            Kind::Crumble(_) => player.phase == Phase::Ground && is_underfoot(),
            Kind::Brittle => moved.smashing && (shape.overlaps(body) || is_underfoot()),
            Kind::Checkpoint(_) | Kind::Exit | Kind::Note | Kind::Spring(_) | Kind::Key(_) => {
                shape.overlaps(body)
            }
            _ => false,
        };
        if met {
            self.met.push(placed.id);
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
    let object = stage.object(id);
    let playing = player.phase != Phase::Done;
    events.extend(match object.kind {
        Kind::Note => note::take(id, scene),
        Kind::Checkpoint(checkpoint) => checkpoint.touch(id, scene, stage),
        Kind::Exit if playing => Some(exit::finish(player)),
        Kind::Spring(spring) if playing => spring.launch(id, object.bounds, player, tuning),
        Kind::Key(key) if playing => key.take(id, player, scene, tuning),
        Kind::Toy(toy) if playing => Some(toy.bounce(id, player, tuning)),
        Kind::Crumble(_) => crumble::tread(id, scene),
        Kind::Brittle => brittle::shatter(id, scene),
        _ => None,
    });
}

/// Returns marked objects to their usual condition when their time is up, but never around `body`.
#[inline]
pub fn restore(scene: &mut Scene, stage: &Stage, body: Rect, events: &mut Events) {
    let clock = scene.clock;
    scene.marks.retain(|mark| {
        let (object, age) = (stage.object(mark.object), clock - mark.since);
        let is_clear = !object.bounds.overlaps(body);
        let returns = match object.kind {
            Kind::Flip(_) => return !is_clear,
            Kind::Key(key) => age >= key.return_ticks,
            Kind::Crumble(crumble) => {
                if age == crumble.hold_ticks {
                    events.push(Event::Collapse(mark.object));
                }
                is_clear && age >= crumble.hold_ticks + crumble.return_ticks
            }
            _ => false,
        };
        if returns {
            events.push(Event::Return(mark.object));
        }
        !returns
    });
}

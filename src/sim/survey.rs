//! What a tick would meet, as plain shapes, and where she could be put. For tools, never for `step`.

use super::objects::{Firmness, Kind, Object, ObjectId, bumper, cannon, rival};
use super::player::mover::Mover;
use super::player::spawn;
use super::world::{Placed, World};
use super::{Direction, Event, Input, Player, Point, Rect, Scene, Stage, State, Touch, Tuning, step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Neither firm nor harmful now: pickups, air, and blocks that are gone.
    Trigger,
    Solid,
    Oneway,
    Harm,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Polygon(Vec<Point>),
    Disc { centre: Point, radius: i32 },
}

/// Every collider that touches `region`, where it is now. A toy has two: its body and its harmful part.
pub fn figures(stage: &Stage, state: &State, region: Rect) -> Vec<(Role, Figure)> {
    let (scene, mut found) = (&state.scene, Vec::new());
    World::around(&state.player, stage, scene, scene.clock).each(region, |placed| match placed.object.kind {
        Kind::Rival(_) if !rival::has_arrived(placed.object, scene, scene.clock) => {}
        Kind::Rival(rival) if rival.is_harmless => {
            found.push((Role::Trigger, Figure::Polygon(placed.shape.corners())));
        }
        Kind::Bumper(_) => {
            let bounds = placed.shape.bounds;
            found.push((
                Role::Trigger,
                Figure::Disc { centre: bounds.centre(), radius: bumper::radius(bounds) },
            ));
        }
        Kind::Cannon(gun) => {
            for cork in gun.corks(placed.object, scene, scene.clock, region) {
                let parts = [(Role::Trigger, cork), (Role::Harm, cannon::harmful_part(cork))];
                found.extend(parts.map(|(role, part)| (role, Figure::Polygon(part.corners().into()))));
            }
        }
        _ => add(placed, &mut found),
    });
    for object in stage.chasers.iter().map(|id| stage.object(*id)).filter(|it| it.is_working(scene)) {
        if let Kind::Chaser(chaser) = object.kind {
            let caught = behind(region, chaser.direction, chaser.front(object, stage, scene, scene.clock));
            found.extend(caught.map(|caught| (Role::Harm, Figure::Polygon(caught.corners().into()))));
        }
    }
    found.sort_by_key(|(role, _)| *role);
    found
}

fn add(placed: &Placed, found: &mut Vec<(Role, Figure)>) {
    let outline = || Figure::Polygon(placed.shape.corners());
    let role = match placed.firmness {
        Firmness::Solid => Role::Solid,
        Firmness::Oneway => Role::Oneway,
        Firmness::None => Role::Trigger,
    };
    let harm =
        || (Role::Harm, placed.object.kind.harmful_figure(placed.shape.bounds).unwrap_or_else(outline));
    match placed.object.spec().touch {
        Touch::Kills => found.push(harm()),
        Touch::KillsOrThrows => found.extend([(role, outline()), harm()]),
        Touch::Harmless | Touch::Rewards | Touch::Throws => found.push((role, outline())),
    }
}

/// The part of `region` that a front going in `direction` has passed.
fn behind(region: Rect, direction: Direction, front: i32) -> Option<Rect> {
    let Rect { mut min, mut max } = region;
    match direction {
        Direction::Right => max.x = max.x.min(front),
        Direction::Down => max.y = max.y.min(front),
        Direction::Left => min.x = min.x.max(-front),
        Direction::Up => min.y = min.y.max(-front),
    }
    (min.x < max.x && min.y < max.y).then_some(Rect::new(min, max))
}

/// `state` with her at rest at `feet`. None if she would be buried there, or die at once.
pub fn placed_at(feet: Point, state: &State, stage: &Stage, tuning: &Tuning) -> Option<State> {
    let scene = &state.scene;
    let player = Player { faces_left: state.player.faces_left, ..spawn::at(feet, stage, scene, tuning) };
    let is_buried = World::around(&player, stage, scene, scene.clock).is_inside_solid(player.body());
    let is_outside = !(stage.bounds.min.x..=stage.bounds.max.x).contains(&feet.x);
    let placed = State { player, ..state.clone() };
    let dies = || step(&mut placed.clone(), stage, tuning, Input::NONE).contains(&Event::Death);
    (!is_buried && !is_outside && !dies()).then_some(placed)
}

/// A new run from `feet`, if there is safe room for her there.
pub fn started_at(feet: Point, stage: &Stage, tuning: &Tuning) -> Option<State> {
    placed_at(feet, &State::starting_at(feet, stage, tuning), stage, tuning)
}

/// Her feet on the floor below her, if there is one within `depth`.
pub fn floor_below(state: &State, stage: &Stage, depth: i32) -> Option<Point> {
    let world = World::around(&state.player, stage, &state.scene, state.scene.clock);
    let mut mover = Mover::new(&world, state.player.feet);
    mover.settle(depth).map(|_| mover.feet)
}

/// Whether `region` overlaps an object that `counts`, as the level starts.
pub fn is_blocked(stage: &Stage, region: Rect, counts: impl Fn(ObjectId, &Object) -> bool) -> bool {
    let mut found = false;
    stage.geometry.gather(region, |piece| {
        let object = stage.object(piece.object);
        found |= counts(piece.object, object)
            && stage.geometry.shape(piece, object.offset(&Scene::default(), 0)).overlaps(region);
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::geometry::TILE;
    use crate::sim::sketch::block;
    use crate::sim::{Blueprint, Class, Item, Outline};

    #[test]
    fn shapes_are_the_ones_that_she_meets() {
        let ramp = [(2.0, 9.0), (6.0, 9.0), (6.0, 7.0)].map(|(x, y)| Point::from_tiles(x, y));
        let room = Blueprint::new(Rect::from_tiles(0.0, 0.0, 20.0, 10.0), Vec::new())
            .and(Item::new(Class::Solid, Outline::Polygon(ramp.into())))
            .and(block(Class::Saw, [10.0, 2.0, 2.0, 2.0]));
        let stage = Stage::new(&room);
        let found = figures(&stage, &State::new(&stage, &Tuning::default()), stage.bounds);
        let [(Role::Solid, Figure::Polygon(corners)), (Role::Harm, blade)] = &found[..] else {
            panic!("{found:?}")
        };
        assert!(corners.len() == 3 && ramp.iter().all(|corner| corners.contains(corner)), "{corners:?}");
        assert_eq!(*blade, Figure::Disc { centre: Point::from_tiles(11.0, 3.0), radius: TILE * 13 / 16 });
    }
}

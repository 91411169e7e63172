//! Putting her into the level.

use super::mover::Mover;
use super::{Player, body_at};
use crate::sim::geometry::TILE;
use crate::sim::objects::Firmness;
use crate::sim::world::World;
use crate::sim::{Direction, Point, Scene, Stage, Tuning};

/// A spawn point on a slope, or placed by hand, may be this far inside the floor.
const MOST_LIFT: i32 = TILE;
/// Or this far above it.
const MOST_DROP: i32 = TILE / 16;

/// At rest, and grounded if there is floor at `feet`.
pub fn at(feet: Point, stage: &Stage, scene: &Scene, tuning: &Tuning) -> Player {
    let faces_left = stage.starts_leftward(feet);
    let mut player = Player { feet, faces_left, air_jumps: tuning.air_jumps, ..Player::default() };
    player.begin_fall(tuning);
    let world = World::around(&player, stage, scene, scene.clock);
    let mut mover = Mover::new(&world, lifted_clear(feet, &world));
    let floor = mover.settle(MOST_DROP);
    player.feet = mover.feet;
    if let Some(floor) = floor {
        player.stand_on(floor, tuning);
    }
    player
}

fn lifted_clear(start: Point, world: &World) -> Point {
    let mut feet = start;
    while start.y - feet.y <= MOST_LIFT {
        let (body, mut lift) = (body_at(feet), 0);
        world.each(body, |placed| {
            if placed.firmness != Firmness::None && placed.shape.overlaps(body) {
                let way_out = placed.shape.way_out(body, Direction::Up);
                if placed.firmness == Firmness::Solid || way_out <= MOST_DROP {
                    lift = lift.max(way_out);
                }
            }
        });
        if lift == 0 {
            return feet;
        }
        feet.y -= lift;
    }
    start
}

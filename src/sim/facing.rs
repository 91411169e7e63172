//! Which way she looks when she appears. It is only seen: no rule reads it, and no hash covers it.

use super::collision::Geometry;
use super::geometry::TILE;
use super::objects::Object;
use super::objects::checkpoint::ORDER;
use super::objects::spawn::FACING;
use super::{Class, Direction, Item, Point, Rect, Solidity};

/// She turns her back on a wall that is this near, and this high, in tiles.
const WALL_NEAR: i32 = 4;
const WALL_HIGH: i32 = 7;

/// Her feet at each spawn or checkpoint where she looks left, in order.
pub(super) fn leftward_starts(items: &[Item], objects: &[Object], geometry: &Geometry) -> Vec<Point> {
    let feet_at = |item: &Item| item.bounds().bottom_centre();
    let mut stops: Vec<(f32, &Item)> = items.iter().filter_map(|item| Some((rank(item)?, item))).collect();
    stops.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.bounds().cmp(&b.1.bounds())));
    let looks_left = |(rank, item): &&(f32, &Item)| {
        let feet = feet_at(item);
        // Checkpoints with no order tell nothing of the way, even from the spawn.
        let next = stops.get(stops.partition_point(|(other, _)| *other <= rank.max(0.0)));
        let onward = Direction::toward(next.map_or(0, |(_, next)| feet_at(next).x - feet.x));
        let is_walled = |way| is_walled(feet, way, objects, geometry);
        let turns = is_walled(onward) && !is_walled(onward.opposite());
        stated(item).unwrap_or(if turns { onward.opposite() } else { onward }) == Direction::Left
    };
    let starts = stops.iter().filter(|(_, item)| item.class != Class::Exit);
    let mut leftward: Vec<Point> = starts.filter(looks_left).map(|(_, item)| feet_at(item)).collect();
    leftward.sort_unstable();
    leftward
}

/// Its place along the route.
fn rank(item: &Item) -> Option<f32> {
    match item.class {
        Class::Spawn => Some(0.0),
        Class::Checkpoint => Some(item.settings.number(&ORDER)),
        Class::Exit => Some(f32::MAX),
        _ => None,
    }
}

fn stated(item: &Item) -> Option<Direction> {
    Direction::named(&item.settings.word(&FACING).trim().to_ascii_lowercase())
        .filter(|way| way.is_horizontal())
}

fn is_walled(feet: Point, way: Direction, objects: &[Object], geometry: &Geometry) -> bool {
    let is_wall = |at: Point| {
        let (spot, mut found) = (Rect::standing(at, 2, 2), false);
        geometry.gather(spot, |piece| {
            found |= objects[piece.object.index()].spec().solidity == Solidity::Wall
                && geometry.shape(piece, Point::ZERO).overlaps(spot);
        });
        found
    };
    (1..=WALL_NEAR).any(|ahead| {
        (0..WALL_HIGH).all(|up| is_wall(feet + way.by(ahead * TILE) + Direction::Up.by(up * TILE + TILE / 2)))
    })
}

//! The two nudges: up onto a ledge that she nearly reached, and round a ceiling corner that she clipped.

use super::mover::Mover;
use crate::sim::geometry::units;
use crate::sim::objects::{Firmness, hazard};
use crate::sim::{Direction, Point, Rect, Tuning};

/// How far onto a ledge she is eased, in grid units.
pub const FOOTHOLD: i32 = 64;
/// Tiles a second.
pub const LIFT_SPEED: f32 = 8.0;

/// How far above her feet the top of the wall beside her is, if that is within `reach` and she fits there.
pub fn ledge_height(mover: &Mover, direction: Direction, reach: i32) -> Option<i32> {
    let front = mover.feet + direction.by(super::WIDTH / 2) + Direction::Up.by(reach);
    let ray = Rect::around([front, front + direction.by(FOOTHOLD) + Direction::Up.by(1)]);
    if mover.world.is_inside_solid(ray) {
        return None;
    }
    let top = mover.world.sweep(ray, Direction::Down, reach, |placed| placed.firmness == Firmness::Solid)?;
    let height = reach - top.contact.distance();
    let mut trial = *mover;
    let fits = trial.goes_all_of(Direction::Up, height) && trial.goes_all_of(direction, FOOTHOLD);
    (top.contact.is_floor() && height > 0 && fits && hazard::off_lip(&trial).is_none()).then_some(height)
}

/// Takes her up by `height` as a platform does: round a ceiling corner, or else as far as she can go.
pub fn raise(mover: &mut Mover, height: i32, tuning: &Tuning) {
    let goal = mover.feet.y - height;
    mover.go(Direction::Up, height);
    let left = mover.feet.y - goal;
    if left > 0 && mover.world.stage.rules.rounds_corners_when_raised() {
        mover.rounded_corner |= round_corner(mover, left, units(tuning.corner_nudge));
    }
}

/// With her head against a ceiling, slides her round its corner and `rise` further up, if the corner
/// overlaps her by at most `reach`.
pub fn round_corner(mover: &mut Mover, rise: i32, reach: i32) -> bool {
    let above = mover.body().moved(Point::new(0, -rise));
    let mut ways_out = [(0, Direction::Left), (0, Direction::Right)];
    mover.world.each(above, |placed| {
        if placed.firmness == Firmness::Solid && placed.shape.overlaps(above) {
            for (distance, direction) in &mut ways_out {
                *distance = above.distance_past(placed.shape.bounds, *direction).max(*distance);
            }
        }
    });
    let [left, right] = ways_out;
    let (distance, direction) = if left.0 < right.0 { left } else { right };
    let mut trial = *mover;
    let slid = left.0 != right.0
        && distance <= reach
        && trial.goes_all_of(direction, distance)
        && trial.goes_all_of(Direction::Up, rise);
    if slid {
        *mover = trial;
    }
    slid
}

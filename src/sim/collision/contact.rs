//! Separating-axis tests between an upright box and one convex piece.
//!
//! Along x and y the gap is exact, from the bounds. Slanted faces take gap and normal from parry.

use rapier2d::parry::query::sat::support_map_support_map_compute_separation as separation;
use rapier2d::parry::shape::{ConvexPolygon, Cuboid};
use rapier2d::prelude::{Pose, Vector};

use crate::sim::geometry::TILE;
use crate::sim::{Direction, Point, Rect};

/// The cosine of 46 degrees: the least upward part of a floor's normal.
const FLOOR_NORMAL: f32 = 0.6947;
/// Float error allowed for, in grid units.
const SLACK: f32 = 0.05;
/// Sinking into a slanted face by less than this many grid units is resting on it.
const RESTING_DEPTH: f32 = 0.75;

/// A little more than the steepest floor rises by, which is 1.036 for each unit across.
pub const fn steepest_rise(across: i32) -> i32 {
    across + across / 16
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// How far the box goes before it touches, in grid units.
    pub gap: f32,
    /// Out of the surface, y down.
    pub normal: [f32; 2],
}

impl Contact {
    /// The whole grid units that the box can go.
    pub fn distance(self) -> i32 {
        (self.gap + SLACK) as i32
    }

    pub fn is_floor(self) -> bool {
        -self.normal[1] >= FLOOR_NORMAL
    }

    pub fn is_ceiling(self) -> bool {
        self.normal[1] >= FLOOR_NORMAL
    }

    pub fn ties_with(self, other: Self) -> bool {
        (self.gap - other.gap).abs() <= SLACK
    }

    /// At a vertex two faces tie, and the flatter wins: a mirror keeps that, but not their order.
    fn later_of(self, other: Self) -> Self {
        let is_flatter = self.normal[1].abs() > other.normal[1].abs();
        let wins = if self.ties_with(other) { is_flatter } else { self.gap > other.gap };
        Self { gap: self.gap.max(other.gap), ..if wins { self } else { other } }
    }

    /// How far to step aside so as to go `distance` further in `direction` along this surface.
    pub fn sidestep(self, direction: Direction, distance: i32) -> i32 {
        let [x, y] = self.normal.map(f32::abs);
        let slope = if direction.is_horizontal() { x / y } else { y / x };
        (distance as f32 * slope + (1.0 - SLACK)) as i32
    }
}

#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub bounds: Rect,
    pub(super) polygon: Option<&'a ConvexPolygon>,
}

fn unit(direction: Direction) -> Vector {
    let Point { x, y } = direction.by(1);
    Vector::new(x as f32, y as f32)
}

impl Shape<'_> {
    /// In order round it.
    pub fn corners(&self) -> Vec<Point> {
        let Some(polygon) = self.polygon else { return self.bounds.corners().into() };
        let half = Vector::from((self.bounds.max - self.bounds.min).in_tiles()) / 2.0;
        polygon
            .points()
            .iter()
            .map(|at| self.bounds.min + Point::from_tiles(at.x + half.x, at.y + half.y))
            .collect()
    }

    /// Each slanted face's normal, and how far outside it `body` is in grid units.
    fn slanted_gaps(&self, body: Rect) -> impl Iterator<Item = (Vector, f32)> {
        let bounds = self.bounds;
        self.polygon.into_iter().flat_map(move |polygon| {
            let half = |doubled: Point| Vector::from(doubled.in_tiles()) / 2.0;
            let cuboid = Cuboid::new(half(body.max - body.min));
            let pose = Pose::from_translation(half((body.min - bounds.min) + (body.max - bounds.max)));
            let slanted = polygon.normals().iter().filter(|normal| normal.x != 0.0 && normal.y != 0.0);
            slanted.map(move |normal| (*normal, separation(polygon, &cuboid, &pose, *normal) * TILE as f32))
        })
    }

    pub fn overlaps(&self, body: Rect) -> bool {
        self.bounds.overlaps(body)
            && (self.polygon.is_none() || self.slanted_gaps(body).all(|(_, gap)| gap < -RESTING_DEPTH))
    }

    /// Where `body` first touches within `distance`. A shape that it starts inside does not stop it.
    pub fn sweep(&self, body: Rect, direction: Direction, distance: i32) -> Option<Contact> {
        if !self.bounds.overlaps(body.union(body.moved(direction.by(distance + 1)))) {
            return None;
        }
        let gap = body.gap_to(self.bounds, direction);
        let boxed = Contact { gap: gap as f32, normal: (-unit(direction)).into() };
        if self.polygon.is_none() {
            return (gap >= 0).then_some(boxed);
        }
        let (mut face, mut inside, mut leaves) = (None, gap < 0, f32::MAX);
        for (normal, gap) in self.slanted_gaps(body) {
            let closing = -normal.dot(unit(direction));
            inside &= gap < -RESTING_DEPTH;
            if closing < 0.0 {
                leaves = leaves.min((gap + RESTING_DEPTH) / closing);
            } else {
                let contact = Contact { gap: gap / closing, normal: normal.into() };
                face = Some(face.map_or(contact, |other| contact.later_of(other)));
            }
        }
        // On a tie the face wins, or the tip of every slope tile would be a wall.
        let face = face.filter(|face| face.gap >= boxed.gap - 2.0 * SLACK).unwrap_or(boxed);
        let first = Contact { gap: face.gap.max(boxed.gap).max(0.0), ..face };
        (!inside && first.gap < leaves && first.distance() <= distance).then_some(first)
    }

    /// How far `body`, which overlaps this shape, must go in `direction` to be clear of it.
    pub fn way_out(&self, body: Rect, direction: Direction) -> i32 {
        self.slanted_gaps(body)
            .map(|(normal, gap)| (gap, normal.dot(unit(direction))))
            .filter(|(_, opening)| *opening > 0.0)
            .map(|(gap, opening)| (-gap / opening + (1.0 - SLACK)) as i32)
            .fold(body.distance_past(self.bounds, direction), i32::min)
    }
}

//! Where a toy with no path walks. It is found once, when the stage is built.

use std::iter::successors;

use smallvec::SmallVec;

use crate::sim::collision::{Contact, Geometry, steepest_rise};
use crate::sim::geometry::TILE;
use crate::sim::{Direction, Point, Rect, Rules};

/// How finely a patrol is found.
pub const STRIDE: i32 = TILE / 8;
/// Half the width of what feels for the floor.
const TOE: i32 = 2;

pub struct Patrol<'a> {
    pub terrain: &'a Geometry,
    /// Where the toy was placed.
    pub body: Rect,
    /// The farthest that it goes either way.
    pub range: i32,
    pub rules: Rules,
}

impl Patrol<'_> {
    /// Offsets from where it was placed, from its start to where it turns.
    pub fn toward(&self, direction: Direction) -> Vec<Point> {
        match self.rules.toys_walk_slopes().then(|| self.footing()).flatten() {
            Some(feet) => corners(self.along_floor(feet, direction)),
            None => vec![Point::ZERO, self.level_end(direction)],
        }
    }

    fn level_end(&self, direction: Direction) -> Point {
        let can_stand = |distance: &i32| {
            let body = self.body.moved(direction.by(*distance));
            let toe = body.bottom_centre() + direction.by(body.width() / 2);
            let under_toe = Rect::around([toe, toe + direction.by(-2 * TOE) + Direction::Down.by(STRIDE)]);
            self.meets_terrain(under_toe) && !self.meets_terrain(body.grown(0, -STRIDE))
        };
        let strides = (1..=self.range / STRIDE).map(|stride| stride * STRIDE);
        direction.by(strides.take_while(can_stand).last().unwrap_or(0))
    }

    /// The floor under its middle. On a slope it may have been placed by either corner.
    fn footing(&self) -> Option<Point> {
        let (feet, half) = (self.body.bottom_centre(), self.body.width() / 2);
        let on_slope =
            || self.floor_near(feet, steepest_rise(half + STRIDE)).filter(|it| it.1.normal[0] != 0.0);
        self.floor_near(feet, STRIDE).or_else(on_slope).map(|(floor, _)| floor)
    }

    /// Its middle keeps to the floor, for as long as its toe finds floor and its front finds no wall.
    fn along_floor(&self, start: Point, direction: Direction) -> Vec<Point> {
        let onward = |from: Point, distance: i32| {
            self.floor_near(from + direction.by(distance), steepest_rise(STRIDE)).map(|(floor, _)| floor)
        };
        let to_toe = self.body.width() / 2 - TOE;
        let toe = (0..to_toe)
            .step_by(STRIDE as usize)
            .try_fold(start, |at, gone| onward(at, STRIDE.min(to_toe - gone)));
        let stride = |&(feet, toe): &(Point, Point)| {
            let (feet, next_toe) = (onward(feet, STRIDE)?, onward(toe, STRIDE)?);
            let top = Point::new(toe.x, feet.y - self.body.height() + STRIDE);
            let bottom = Point::new(next_toe.x, toe.y.min(next_toe.y) - STRIDE) + direction.by(TOE);
            let is_blocked = top.y < bottom.y && self.meets_terrain(Rect::around([top, bottom]));
            (!is_blocked).then_some((feet, next_toe))
        };
        let strides = successors(toe.map(|toe| (start, toe)), stride).skip(1).map(|(feet, _)| feet);
        let walk = [start].into_iter().chain(strides.take((self.range / STRIDE) as usize));
        walk.map(|feet| feet - self.body.bottom_centre()).collect()
    }

    /// The highest surface within `reach` above or below `point`, if that is floor.
    fn floor_near(&self, point: Point, reach: i32) -> Option<(Point, Contact)> {
        let above = point + Direction::Up.by(reach);
        let (probe, mut contacts) = (Rect::standing(above, 2 * TOE, 1), SmallVec::<[Contact; 4]>::new());
        self.terrain.gather(probe.union(probe.moved(Direction::Down.by(2 * reach + 1))), |piece| {
            contacts.extend(self.terrain.shape(piece, Point::ZERO).sweep(probe, Direction::Down, 2 * reach));
        });
        let first =
            contacts.into_iter().min_by_key(|it| (it.distance(), !it.is_floor(), it.normal[0] == 0.0))?;
        first.is_floor().then(|| (above + Direction::Down.by(first.distance()), first))
    }

    fn meets_terrain(&self, region: Rect) -> bool {
        let mut found = false;
        self.terrain.gather(region, |piece| found |= self.terrain.shape(piece, Point::ZERO).overlaps(region));
        found
    }
}

/// Without the points in the middle of a straight stretch. They are a stride apart.
fn corners(walk: Vec<Point>) -> Vec<Point> {
    let bends = walk.windows(3).filter(|it| it[1] - it[0] != it[2] - it[1]).map(|it| it[1]);
    walk.first().copied().into_iter().chain(bends).chain(walk.last().copied()).collect()
}

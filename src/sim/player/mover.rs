//! Moves her box through the world along one axis at a time, never into a solid.

use super::body_at;
use crate::sim::objects::{Firmness, Kind, hazard};
use crate::sim::world::{Hit, Placed, World};
use crate::sim::{Direction, ObjectId, Point, Rect};

/// More surfaces than this within one tick's movement count as a dead end.
const MOST_DEFLECTIONS: usize = 4;

#[derive(Clone, Copy)]
pub struct Mover<'a> {
    pub world: &'a World<'a>,
    pub feet: Point,
    /// Passes through one-way platforms.
    pub dropping: bool,
    /// Passes down through brittle blocks.
    pub smashing: bool,
    /// The platform that is carrying her, which is not in her way.
    pub carrier: Option<ObjectId>,
    /// A platform has raised her round a ceiling corner.
    pub rounded_corner: bool,
}

impl<'a> Mover<'a> {
    pub fn new(world: &'a World<'a>, feet: Point) -> Self {
        Self { world, feet, dropping: false, smashing: false, carrier: None, rounded_corner: false }
    }

    pub fn body(&self) -> Rect {
        body_at(self.feet)
    }

    fn is_stopped_by(&self, placed: &Placed, direction: Direction) -> bool {
        !(self.dropping && placed.firmness == Firmness::Oneway
            || self.smashing && direction == Direction::Down && matches!(placed.object.kind, Kind::Brittle)
            || self.carrier == Some(placed.id))
    }

    /// Goes straight for `distance`, or as far as the first thing in the way.
    pub fn go(&mut self, direction: Direction, distance: i32) -> Option<Hit> {
        let hit = self.world.sweep(self.body(), direction, distance, |it| self.is_stopped_by(it, direction));
        self.feet += direction.by(hit.map_or(distance, |hit| hit.contact.distance()));
        hit
    }

    /// Goes as [`Self::go`] does, and tells whether that was all the way.
    pub fn goes_all_of(&mut self, direction: Direction, distance: i32) -> bool {
        self.go(direction, distance).is_none_or(|hit| hit.contact.distance() == distance)
    }

    /// Goes down onto floor within `distance`, or stays where she is.
    pub fn settle(&mut self, distance: i32) -> Option<ObjectId> {
        let mut lowered = *self;
        let floor = lowered.go_vertically(distance).filter(|hit| hit.contact.is_floor())?;
        *self = lowered;
        Some(floor.object)
    }

    /// Goes `dx` sideways, up any slope and any step of at most `step_height`. Returns the wall
    /// that stopped her.
    pub fn go_horizontally(&mut self, dx: i32, step_height: i32) -> Option<Hit> {
        let direction = Direction::toward(dx);
        let mut left = dx.abs();
        let mut last = None;
        for _ in 0..MOST_DEFLECTIONS {
            if left == 0 {
                return None;
            }
            let hit = self.go(direction, left)?;
            left -= hit.contact.distance();
            if hit.contact.is_floor() {
                self.go(Direction::Up, hit.contact.sidestep(direction, left).max(1));
            } else if left > 0 && step_height > 0 && self.step_up(direction, left, step_height) {
                return None;
            } else {
                return (left > 0).then_some(hit);
            }
            last = Some(hit);
        }
        last.filter(|_| left > 0)
    }

    fn step_up(&mut self, direction: Direction, distance: i32, height: i32) -> bool {
        let mut stepped = *self;
        stepped.go(Direction::Up, height);
        let raised = stepped.feet;
        stepped.go(direction, distance);
        let landed = stepped.feet != raised
            && stepped.go(Direction::Down, self.feet.y - raised.y).is_some_and(|hit| hit.contact.is_floor());
        if landed {
            *self = stepped;
        }
        landed
    }

    /// Goes `dy` up or down, sliding along faces too steep to be floor or ceiling, and off the lip of
    /// a spiked block. Returns what stopped her.
    pub fn go_vertically(&mut self, dy: i32) -> Option<Hit> {
        let direction = if dy < 0 { Direction::Up } else { Direction::Down };
        let mut left = dy.abs();
        let mut hit = self.go(direction, left)?;
        for _ in 1..MOST_DEFLECTIONS {
            left -= hit.contact.distance();
            if hit.contact.is_floor() {
                let Some(slipped) = hazard::off_lip(self) else { break };
                *self = slipped;
            } else if hit.contact.is_ceiling() || left == 0 {
                break;
            } else {
                let away = if hit.contact.normal[0] < 0.0 { Direction::Left } else { Direction::Right };
                self.go(away, hit.contact.sidestep(direction, left).max(1));
            }
            hit = self.go(direction, left)?;
        }
        Some(hit)
    }
}

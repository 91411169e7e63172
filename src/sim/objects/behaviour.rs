//! What a tick, and the tools that look ahead, may ask of any object.

use super::{Firmness, Object, ObjectId};
use crate::sim::collision::Shape;
use crate::sim::player::motion::Moved;
use crate::sim::survey::Figure;
use crate::sim::world::World;
use crate::sim::{Direction, Event, Events, Player, Rect, Scene, Stage, Tuning};

/// An object's file writes the answers in which it differs from a thing that does nothing.
pub(super) trait Behaviour: Sized {
    /// The part of a rectangle that she collides with or sets off.
    fn collider(self, bounds: Rect) -> Rect {
        bounds
    }

    /// Asked only if its solidity is changing or moving. `clock` may be ahead of the scene's.
    fn firmness(self, _id: ObjectId, _scene: &Scene, _clock: u32) -> Firmness {
        Firmness::Solid
    }

    /// Asked at each point of her movement that is near it, also when looking ahead.
    fn sense(self, _approach: &Approach) -> Sensed {
        Sensed::Nothing
    }

    /// Once in a tick in which it was met, if she lives.
    fn meet(self, _meeting: Meeting) -> Option<Event> {
        None
    }

    /// Asked on each tick while it is marked. `is_clear` says that she is outside its bounds.
    fn keeps_mark(self, _id: ObjectId, _age: u32, _is_clear: bool, _events: &mut Events) -> bool {
        true
    }

    /// Where its announcements come from, if it makes any.
    fn heard_from(self, _object: &Object) -> Option<Rect> {
        None
    }

    /// Asked on each tick while she is within earshot.
    fn announce(self, _id: ObjectId, _object: &Object, _scene: &Scene) -> Option<Event> {
        None
    }

    /// For the solver, which may have to wait for it to come back.
    fn absence(self) -> Option<Absence> {
        None
    }

    /// The ticks of a cycle of its own, other than going round its path.
    fn repeats_after(self) -> Option<u32> {
        None
    }

    /// For the hitbox view: the part that kills, if that is not its collider.
    fn harmful_figure(self, _bounds: Rect) -> Option<Figure> {
        None
    }
}

/// Her at one point of a tick's movement, and a piece of the object where it is now.
pub(super) struct Approach<'a> {
    pub object: &'a Object,
    pub world: &'a World<'a>,
    pub shape: &'a Shape<'a>,
    pub body: Rect,
    pub hurtbox: Rect,
    pub player: &'a Player,
    pub moved: Moved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sensed {
    Nothing,
    Met,
    Harmed,
}

pub(super) struct Meeting<'a> {
    pub id: ObjectId,
    /// She may have finished earlier in this tick.
    pub player: &'a mut Player,
    pub scene: &'a mut Scene,
    pub stage: &'a Stage,
    pub tuning: &'a Tuning,
}

/// A marked object goes away `after` so many ticks, and stays away for at least `ticks`.
#[derive(Clone, Copy, Debug)]
pub struct Absence {
    pub after: u32,
    pub ticks: u32,
}

impl Approach<'_> {
    pub fn touches_body(&self) -> bool {
        self.shape.overlaps(self.body)
    }

    /// Also on the tick on which a landing ends the spin.
    pub const fn spins(&self) -> bool {
        self.player.spinning || self.moved.smashing
    }

    pub fn is_overhead(&self) -> bool {
        self.shape.sweep(self.body, Direction::Up, 1).is_some()
    }

    pub fn is_underfoot(&self) -> bool {
        self.shape.sweep(self.body, Direction::Down, 1).is_some_and(|contact| contact.is_floor())
    }
}

impl Sensed {
    pub const fn met_if(is_met: bool) -> Self {
        if is_met { Self::Met } else { Self::Nothing }
    }

    pub const fn harmed_if(is_harmed: bool) -> Self {
        if is_harmed { Self::Harmed } else { Self::Nothing }
    }
}

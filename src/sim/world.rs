//! The level as it stands on one tick, around the player: gathered once, then swept many times.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::collision::{Contact, Piece, Shape};
use super::geometry::{DT, TILE, units};
use super::objects::{Firmness, Object};
use super::{Direction, ObjectId, Player, Point, Rect, Scene, Stage};

/// A piece of an object, where it is on this tick.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub id: ObjectId,
    pub object: &'a Object,
    pub shape: Shape<'a>,
    pub firmness: Firmness,
}

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub object: ObjectId,
    pub contact: Contact,
}

pub struct World<'a> {
    pub stage: &'a Stage,
    pub scene: &'a Scene,
    /// The scene's clock, or a later one when looking ahead.
    pub clock: u32,
    /// The region that `nearby` covers: an empty one in a spot too crowded for the list.
    gathered: Rect,
    nearby: ArrayVec<Placed<'a>, 20>,
}

impl<'a> World<'a> {
    /// Gathers what `player` is likely to meet in a tick. Questions about anywhere else are
    /// answered too, from the tree.
    #[inline]
    pub fn around(player: &Player, stage: &'a Stage, scene: &'a Scene, clock: u32) -> Self {
        let reach = |speed: f32| units(speed.abs() * DT) + TILE / 4;
        let gathered = player.body().grown(reach(player.vx()), reach(player.vy));
        let mut world = Self { stage, scene, clock, gathered, nearby: ArrayVec::new() };
        stage.geometry.gather(gathered, |piece| {
            let placed = world.place(piece);
            if placed.shape.bounds.overlaps(gathered) && world.nearby.try_push(placed).is_err() {
                world.gathered = Rect::default();
            }
        });
        world
    }

    fn place(&self, piece: &Piece) -> Placed<'a> {
        let object = self.stage.object(piece.object);
        Placed {
            id: piece.object,
            object,
            shape: self.stage.geometry.shape(piece, object.offset(self.scene, self.clock)),
            firmness: object.kind.firmness(piece.object, self.scene, self.clock),
        }
    }

    /// Visits the pieces whose bounds overlap `region`, in no particular order.
    #[inline]
    pub fn each(&self, region: Rect, mut visit: impl FnMut(&Placed<'a>)) {
        let mut visit_if_near = |placed: &Placed<'a>| {
            if placed.shape.bounds.overlaps(region) {
                visit(placed);
            }
        };
        if self.gathered.contains(region) {
            self.nearby.iter().for_each(visit_if_near);
        } else {
            self.each_in_tree(region, &mut visit_if_near);
        }
    }

    #[cold]
    fn each_in_tree(&self, region: Rect, visit: &mut dyn FnMut(&Placed<'a>)) {
        self.stage.geometry.gather(region, |piece| visit(&self.place(piece)));
    }

    pub fn any(&self, region: Rect, wanted: impl Fn(&Placed<'a>) -> bool) -> bool {
        let mut found = false;
        self.each(region, |placed| found = found || wanted(placed));
        found
    }

    pub fn is_inside_solid(&self, body: Rect) -> bool {
        self.any(body, |placed| placed.firmness == Firmness::Solid && placed.shape.overlaps(body))
    }

    /// How far `object` moved on this tick.
    pub fn movement_of(&self, object: &Object) -> Point {
        object.offset(self.scene, self.clock) - object.offset(self.scene, self.clock.saturating_sub(1))
    }

    /// The first firm thing that `body` meets within `distance`, of those that `counts`.
    pub fn sweep(
        &self,
        body: Rect,
        direction: Direction,
        distance: i32,
        counts: impl Fn(&Placed<'a>) -> bool,
    ) -> Option<Hit> {
        let mut first: Option<(Hit, _)> = None;
        self.each(body.union(body.moved(direction.by(distance + 1))), |placed| {
            if placed.firmness == Firmness::None || !counts(placed) {
                return;
            }
            let Some(contact) = placed.shape.sweep(body, direction, distance) else { return };
            if placed.firmness == Firmness::Oneway && !contact.is_floor() {
                return;
            }
            // Ties go by geometry, never by the order of the tree: floor first, then the piece
            // with more of her on it, then the steeper face.
            let bounds = placed.shape.bounds;
            let shared_width = bounds.max.x.min(body.max.x) - bounds.min.x.max(body.min.x);
            let steepness = contact.normal[0].abs().to_bits();
            let rank = (contact.is_floor(), shared_width, steepness, Reverse(placed.id));
            let wins = first.is_none_or(|(best, best_rank)| {
                if contact.ties_with(best.contact) {
                    rank > best_rank
                } else {
                    contact.gap < best.contact.gap
                }
            });
            if wins {
                first = Some((Hit { object: placed.id, contact }, rank));
            }
        });
        first.map(|(hit, _)| hit)
    }
}

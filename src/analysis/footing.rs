//! Footings: the stretches of floor within which she can walk, whatever objects they are made of.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::slices::{block_on, pause_every};
use crate::sim::geometry::TILE;
use crate::sim::objects::{Kind, Object, bumper};
use crate::sim::player::{Hold, body_at, hurtbox_at};
use crate::sim::signal::Senders;
use crate::sim::survey::is_blocked;
use crate::sim::{Direction, ObjectId, Phase, Point, Rect, Solidity, Stage, State, Touch};

/// A floor is surveyed at points this far apart.
const STRIDE: i32 = TILE / 16;
/// The steepest floor rises by less than this in a stride.
const SLOPE: i32 = STRIDE + STRIDE / 8;
/// A step up or down of more than this begins another footing.
const STEP: i32 = 3 * TILE / 8;
const STRIDES_A_SLICE: usize = 128;
/// Floors are listed by the squares of this size in which she can stand on them.
const SQUARE: i32 = 4 * TILE;

/// The same floor with the flip blocks the other way, or with more signals on for good, is another footing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Footing {
    surface: Surface,
    flipped: bool,
    sent: Senders,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Surface {
    /// By its place in [`Footings`].
    Floor(usize),
    /// Wherever it is.
    Platform(ObjectId),
    /// With the way that it throws her.
    Drum(ObjectId, Point),
    /// Its gun, and when that fired it.
    Cork(ObjectId, i32),
}

/// The floors surveyed so far.
#[derive(Clone, Default)]
pub struct Footings {
    floors: Vec<Floor>,
    /// Places in `floors`, in order.
    by_square: FxHashMap<[i32; 2], SmallVec<[usize; 2]>>,
}

#[derive(Clone)]
struct Floor {
    left: i32,
    /// Of her feet, at each stride from the left.
    heights: Vec<i32>,
}

/// The map tile that her feet are in.
pub fn tile_of(feet: Point) -> [i32; 2] {
    [feet.x.div_euclid(TILE), (feet.y - 1).div_euclid(TILE)]
}

fn square_of(feet: Point) -> [i32; 2] {
    [feet.x, feet.y].map(|it| it.div_euclid(SQUARE))
}

/// The drum or cork that threw her up on this tick. A player takes aim afresh at each, and a whole chain of them
/// could not be played blind.
fn thrower(State { player, scene, .. }: &State, stage: &Stage) -> Option<Surface> {
    if (player.phase, player.phase_ticks, player.hold) != (Phase::Rise, 0, Hold::Thrown) {
        return None;
    }
    let (body, mut found) = (player.body(), None::<(ObjectId, Surface)>);
    stage.geometry.gather(body.grown(TILE, TILE), |piece| {
        let (id, object) = (piece.object, stage.object(piece.object));
        let bounds = object.bounds.moved(object.offset(scene, scene.clock));
        let surface = match object.kind {
            Kind::Bumper(_) if bumper::touches(bounds, body) => {
                Some(Surface::Drum(id, bumper::way(body.centre() - bounds.centre())))
            }
            Kind::Cannon(gun) if player.spinning => {
                gun.shot_at(body, object, scene).map(|shot| Surface::Cork(id, shot))
            }
            _ => None,
        };
        // The last that she meets has its way.
        found = found.into_iter().chain(surface.map(|it| (id, it))).max_by_key(|(id, _)| *id);
    });
    found.map(|(_, surface)| surface)
}

impl Footings {
    /// None in the air, but for the tick of a throw by a drum or a cork, and on a floor that has not been surveyed.
    pub fn under(&self, state: &State, stage: &Stage) -> Option<Footing> {
        let surface = match state.player.floor {
            None => thrower(state, stage)?,
            Some(id) if stage.object(id).spec().solidity == Solidity::Moving => Surface::Platform(id),
            Some(_) => {
                let near = self.by_square.get(&square_of(state.player.feet))?;
                Surface::Floor(*near.iter().find(|at| self.floors[**at].holds(state.player.feet))?)
            }
        };
        Some(Footing {
            surface,
            flipped: state.scene.flipped,
            sent: state.scene.signals.sent & !stage.wiring.timed,
        })
    }

    /// As [`Self::under`], but surveys a floor that is new.
    pub fn survey(&mut self, state: &State, stage: &Stage) -> Option<Footing> {
        if self.is_on_new_floor(state, stage) {
            self.add(block_on(Floor::around(state.player.feet, stage)));
        }
        self.under(state, stage)
    }

    pub async fn survey_in_slices(&mut self, state: &State, stage: &Stage) -> Option<Footing> {
        if self.is_on_new_floor(state, stage) {
            self.add(Floor::around(state.player.feet, stage).await);
        }
        self.under(state, stage)
    }

    fn add(&mut self, floor: Floor) {
        for (x, y) in (floor.left..).step_by(STRIDE as usize).zip(&floor.heights) {
            let point = Point::new(x, *y);
            for corner in Rect::new(point, point).grown(STRIDE, STEP + SLOPE).corners() {
                let near = self.by_square.entry(square_of(corner)).or_default();
                if near.last() != Some(&self.floors.len()) {
                    near.push(self.floors.len());
                }
            }
        }
        self.floors.push(floor);
    }

    fn is_on_new_floor(&self, state: &State, stage: &Stage) -> bool {
        state.player.floor.is_some() && self.under(state, stage).is_none()
    }
}

impl Floor {
    async fn around(feet: Point, stage: &Stage) -> Self {
        let walk = async |dx| {
            let mut heights = Vec::new();
            for at in std::iter::successors(Some(feet), |feet| stride(*feet, dx, stage)) {
                heights.push(at.y);
                pause_every(STRIDES_A_SLICE, heights.len()).await;
            }
            heights
        };
        let mut heights = walk(-STRIDE).await.split_off(1);
        let left = feet.x - STRIDE * heights.len() as i32;
        heights.reverse();
        heights.extend(walk(STRIDE).await);
        Self { left, heights }
    }

    /// Each end lies somewhere within a stride of the last point surveyed.
    fn holds(&self, feet: Point) -> bool {
        let (along, last) = (feet.x - self.left, self.heights.len() as i32 - 1);
        (-STRIDE..=(last + 1) * STRIDE).contains(&along)
            && (self.heights[(along / STRIDE).clamp(0, last) as usize] - feet.y).abs() <= STEP + SLOPE
    }
}

/// Her feet after walking `dx`. None at a drop, a wall, a spring or a fixed hazard. Blocks that come
/// and go count as floor and not as wall, so that the answer does not depend on the moment.
fn stride(feet: Point, dx: i32, stage: &Stage) -> Option<Point> {
    let is_wall = |_, object: &Object| object.spec().solidity == Solidity::Wall;
    let mut lifts = [0, SLOPE, STEP].into_iter().map(|lift| feet + Point::new(dx, -lift));
    let lifted = lifts.find(|at| !is_blocked(stage, body_at(*at), is_wall))?;
    // From a little higher still, a slope that does not block her is found as well.
    let from = lifted - Point::new(0, SLOPE);
    let (body, reach, mut drop) = (body_at(from), feet.y + STEP - from.y, None::<i32>);
    stage.geometry.gather(body.grown(0, reach + 1), |piece| {
        if stage.object(piece.object).spec().solidity.is_still() {
            let contact = stage.geometry.shape(piece, Point::ZERO).sweep(body, Direction::Down, reach);
            drop = contact.filter(|it| it.is_floor()).map(|it| it.distance()).into_iter().chain(drop).min();
        }
    });
    let next = from + Point::new(0, drop?);
    let ends_walk = |_, object: &Object| match object.spec().touch {
        Touch::Kills | Touch::Throws => object.track.is_none(),
        Touch::Harmless | Touch::Rewards | Touch::KillsOrThrows => false,
    };
    (!is_blocked(stage, hurtbox_at(next), ends_walk)).then_some(next)
}

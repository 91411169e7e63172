//! The things in a level, one file each, and the list of them.
//!
//! A file declares its [`ClassSpec`] and its [`Behaviour`].

mod announcement;
mod behaviour;
pub mod brittle;
pub mod bumper;
pub mod camera;
pub mod cannon;
pub mod chaser;
pub mod checkpoint;
pub mod conveyor;
pub mod crumble;
mod encounter;
pub mod exit;
pub mod fan;
pub mod flip;
pub mod gate;
pub mod hazard;
pub mod ice;
pub mod keepsake;
pub mod key;
mod list;
pub mod note;
pub mod oneway;
mod patrol;
pub mod platform;
pub mod rail;
pub mod rival;
pub mod saw;
pub mod sign;
pub mod solid;
pub mod spawn;
pub mod spring;
pub mod switch;
pub mod talk;
pub mod toy;
pub mod track;
pub mod veil;
pub mod wind;

pub(super) use announcement::Announcers;
pub use announcement::WARNING_TICKS;
pub use behaviour::Absence;
use behaviour::{Approach, Behaviour, Meeting, Sensed};
pub(super) use encounter::{Encounter, encounter, meet, restore};
use list::classes;
use track::Track;

use super::signal::Wires;
use super::spec::{ClassSpec, Material, Solidity};
use super::survey::Figure;
use super::{Event, Events, Item, Outline, Point, Rect, Scene};

// Objects are numbered, and met, in this order. A new class goes last, so that replays stay the same.
classes! {
    solid: Solid => Solid,
    oneway: Oneway => Oneway,
    hazard: Hazard => Hazard(Hazard),
    ice: Ice => Ice,
    conveyor: Conveyor => Conveyor(Conveyor),
    spawn: Spawn,
    checkpoint: Checkpoint => Checkpoint(Checkpoint),
    exit: Exit => Exit,
    note: Note => Note,
    sign: Sign,
    spring: Spring => Spring(Spring),
    crumble: Crumble => Crumble(Crumble),
    key: Key => Key(Key),
    brittle: Brittle => Brittle,
    platform: Platform => Platform(Platform),
    saw: Saw => Saw,
    toy: Toy => Toy(Toy),
    flip: Flip => Flip(Flip),
    fan: Fan => Fan(Fan),
    wind: Wind => Wind(Wind),
    chaser: Chaser => Chaser(Chaser),
    switch: Switch => Switch(Switch),
    gate: Gate => Gate(Gate),
    rival: Rival => Rival(Rival),
    bumper: Bumper => Bumper(Bumper),
    rail: Rail => Rail(Rail),
    cannon: Cannon => Cannon(Cannon),
    keepsake: Keepsake => Keepsake,
    veil: Veil,
    camera: Camera,
    talk: Talk,
}

/// An object's place in its stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(u32);

impl ObjectId {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct Object {
    pub class: Class,
    pub kind: Kind,
    /// Where it was placed.
    pub bounds: Rect,
    pub track: Option<Box<Track>>,
    /// If it sends a signal or works by one.
    pub wires: Option<Box<Wires>>,
    /// Its index in the blueprint. The walls at the map's sides have none.
    pub item: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Firmness {
    None,
    /// Stops her only where it is floor, and she comes from above.
    Oneway,
    Solid,
}

impl Firmness {
    const fn solid_if(is_solid: bool) -> Self {
        if is_solid { Self::Solid } else { Self::None }
    }
}

impl Object {
    /// None for a class that takes no part in a tick.
    pub(super) fn new(item: &Item, index: Option<usize>) -> Option<Self> {
        Some(Self {
            class: item.class,
            kind: Kind::of(item)?,
            bounds: item.bounds(),
            track: Track::of(item).map(Box::new),
            wires: None,
            item: index,
        })
    }

    /// The shape that she collides with or sets off.
    pub(super) fn outline(&self, item: &Item) -> Outline {
        match item.outline {
            Outline::Polygon(_) => item.outline.clone(),
            Outline::Point(_) | Outline::Rect(_) => {
                Outline::Rect(ask!(self.kind, |it, _| it.collider(self.bounds)))
            }
        }
    }

    #[inline]
    pub const fn spec(&self) -> &'static ClassSpec {
        self.class.spec()
    }

    /// Ticks until what it does repeats, if it moves or keeps a beat.
    pub fn period(&self) -> Option<u32> {
        ask!(self.kind, |it, _| it.repeats_after()).or(self.track.as_ref().map(|track| track.period()))
    }

    /// How far it is from where it was placed, when the scene's clock reads `clock`.
    #[inline]
    pub fn offset(&self, scene: &Scene, clock: u32) -> Point {
        self.track.as_ref().map_or(Point::ZERO, |track| track.offset(self.clock(scene, clock)))
    }

    /// The range of its offsets.
    pub fn travel(&self) -> Rect {
        self.track.as_ref().map_or(Rect::default(), |track| track.range())
    }

    /// All that it covers, along its path too.
    pub fn area(&self) -> Rect {
        let travel = self.travel();
        Rect::new(self.bounds.min + travel.min, self.bounds.max + travel.max)
    }
}

impl Kind {
    #[inline]
    pub fn firmness(&self, id: ObjectId, scene: &Scene, clock: u32) -> Firmness {
        ask!(*self, |it, spec| match spec.solidity {
            Solidity::None => Firmness::None,
            Solidity::Wall => Firmness::Solid,
            Solidity::Ledge => Firmness::Oneway,
            Solidity::Changing | Solidity::Moving => it.firmness(id, scene, clock),
        })
    }

    pub const fn material(&self) -> Option<Material> {
        ask!(*self, |_, spec| spec.material)
    }

    pub fn absence(&self) -> Option<Absence> {
        ask!(*self, |it, _| it.absence())
    }

    pub(super) fn harmful_figure(&self, bounds: Rect) -> Option<Figure> {
        ask!(*self, |it, _| it.harmful_figure(bounds))
    }

    #[inline]
    fn sense(&self, approach: &Approach) -> Sensed {
        ask!(*self, |it, _| it.sense(approach))
    }

    fn meet(&self, meeting: Meeting) -> Option<Event> {
        ask!(*self, |it, _| it.meet(meeting))
    }

    fn heard_from(&self, object: &Object) -> Option<Rect> {
        ask!(*self, |it, _| it.heard_from(object))
    }

    #[inline]
    fn announce(&self, id: ObjectId, object: &Object, scene: &Scene) -> Option<Event> {
        ask!(*self, |it, _| it.announce(id, object, scene))
    }

    #[inline]
    fn keeps_mark(&self, id: ObjectId, age: u32, is_clear: bool, events: &mut Events) -> bool {
        ask!(*self, |it, _| it.keeps_mark(id, age, is_clear, events))
    }
}

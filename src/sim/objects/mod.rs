//! The things in a level, one file each, and the few questions that a tick asks of them all.

pub mod brittle;
pub mod chaser;
pub mod checkpoint;
pub mod conveyor;
pub mod crumble;
mod encounter;
pub mod exit;
pub mod fan;
pub mod flip;
pub mod hazard;
pub mod ice;
pub mod key;
pub mod note;
pub mod oneway;
mod patrol;
pub mod platform;
pub mod saw;
pub mod sign;
pub mod solid;
pub mod spawn;
pub mod spring;
pub mod toy;
pub mod track;
pub mod wind;

pub(super) use encounter::{Encounter, encounter, meet, restore};
use track::Track;

use super::{Class, Item, Outline, Point, Rect, Scene};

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
    /// Its index in the blueprint. The walls at the map's sides have none.
    pub item: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Solid,
    Oneway,
    Hazard(hazard::Hazard),
    Ice,
    Conveyor(conveyor::Conveyor),
    Checkpoint(checkpoint::Checkpoint),
    Exit,
    Note,
    Spring(spring::Spring),
    Crumble(crumble::Crumble),
    Key(key::Key),
    Brittle,
    Platform(platform::Platform),
    Saw,
    Toy(toy::Toy),
    Flip(flip::Flip),
    Fan(fan::Fan),
    Wind(wind::Wind),
    Chaser(chaser::Chaser),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Firmness {
    None,
    /// Stops her only where it is floor, and she comes from above.
    Oneway,
    Solid,
}

/// What a floor sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Snow,
    Stone,
    Metal,
    Wood,
    Ice,
}

impl Object {
    /// Spawns and signs take no part in a tick, and give none.
    pub(super) fn new(item: &Item, index: Option<usize>) -> Option<Self> {
        let settings = &item.settings;
        let kind = match item.class {
            Class::Spawn | Class::Sign => return None,
            Class::Solid => Kind::Solid,
            Class::Oneway => Kind::Oneway,
            Class::Hazard => Kind::Hazard(hazard::Hazard::new(settings)),
            Class::Ice => Kind::Ice,
            Class::Conveyor => Kind::Conveyor(conveyor::Conveyor::new(settings)),
            Class::Checkpoint => Kind::Checkpoint(checkpoint::Checkpoint::new(settings)),
            Class::Exit => Kind::Exit,
            Class::Note => Kind::Note,
            Class::Spring => Kind::Spring(spring::Spring::new(settings)),
            Class::Crumble => Kind::Crumble(crumble::Crumble::new(settings)),
            Class::Key => Kind::Key(key::Key::new(settings)),
            Class::Brittle => Kind::Brittle,
            Class::Platform => Kind::Platform(platform::Platform::new(settings)),
            Class::Saw => Kind::Saw,
            Class::Toy => Kind::Toy(toy::Toy::new(settings)),
            Class::Flip => Kind::Flip(flip::Flip::new(settings)),
            Class::Fan => Kind::Fan(fan::Fan::new(settings)),
            Class::Wind => Kind::Wind(wind::Wind::new(settings)),
            Class::Chaser => Kind::Chaser(chaser::Chaser::new(settings)),
        };
        Some(Self {
            class: item.class,
            kind,
            bounds: item.bounds(),
            track: Track::of(item).map(Box::new),
            item: index,
        })
    }

    /// The shape that she collides with or sets off.
    pub(super) fn outline(&self, item: &Item) -> Outline {
        match (&item.outline, self.kind) {
            (Outline::Polygon(_), _) => item.outline.clone(),
            (_, Kind::Hazard(hazard)) => Outline::Rect(hazard.harmful_part(self.bounds)),
            (_, Kind::Spring(spring)) => Outline::Rect(spring.pad(self.bounds)),
            _ => Outline::Rect(self.bounds),
        }
    }

    /// How far it is from where it was placed.
    #[inline]
    pub fn offset(&self, clock: u32) -> Point {
        self.track.as_ref().map_or(Point::ZERO, |track| track.offset(clock))
    }

    /// The range of its offsets.
    pub fn travel(&self) -> Rect {
        self.track.as_ref().map_or(Rect::default(), |track| track.range())
    }
}

impl Kind {
    #[inline]
    pub fn firmness(&self, id: ObjectId, scene: &Scene, clock: u32) -> Firmness {
        let solid_if = |solid: bool| if solid { Firmness::Solid } else { Firmness::None };
        match self {
            Self::Solid | Self::Ice | Self::Conveyor(_) => Firmness::Solid,
            Self::Oneway => Firmness::Oneway,
            Self::Platform(platform) => platform.firmness,
            Self::Crumble(crumble) => solid_if(crumble.holds(id, scene, clock)),
            Self::Brittle => solid_if(!scene.is_marked(id)),
            Self::Flip(flip) => solid_if(flip.is_on(scene) && !scene.is_marked(id)),
            _ => Firmness::None,
        }
    }

    /// Floor that neither moves nor goes away.
    pub const fn is_terrain(&self) -> bool {
        matches!(self, Self::Solid | Self::Oneway | Self::Ice | Self::Conveyor(_))
    }

    /// Plain solids have none: they are whatever the level's theme is made of.
    pub const fn material(&self) -> Option<Material> {
        match self {
            Self::Oneway => Some(Material::Wood),
            Self::Ice => Some(Material::Ice),
            Self::Conveyor(_) | Self::Platform(_) | Self::Flip(_) => Some(Material::Metal),
            Self::Crumble(_) | Self::Brittle => Some(Material::Stone),
            _ => None,
        }
    }
}

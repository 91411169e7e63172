//! What the file of each class declares about it. Nothing here has a default, so none can be forgotten.
//!
//! The map reader, the checks, the solver, the Tiled project and the docs ask this, and list no classes.

use super::{Point, Property, Rules};

#[derive(Debug)]
pub struct ClassSpec {
    #[allow(dead_code, reason = "a test writes the reference in the docs from it")]
    pub doc: &'static str,
    pub aliases: &'static [&'static str],
    /// The size of one that is placed as a point.
    pub size: Point,
    pub properties: &'static [Property],
    /// The first rules that have it. Under older ones its objects are left out of the stage and the hash.
    pub since: Rules,
    pub form: Form,
    pub colour: Colour,
    pub solidity: Solidity,
    /// Of a floor. A plain solid has none: it is whatever the level's theme is made of.
    pub material: Option<Material>,
    pub touch: Touch,
    /// It treats her otherwise while she spins, so the solver must tell the two apart.
    pub heeds_spin: bool,
}

/// How it is laid out in a map, and shown in Tiled and in reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It never moves or changes, so its cells need not be told apart.
    Terrain,
    /// Terrain that is drawn as a line.
    Line,
    /// It fills its shape, and each is one thing.
    Block,
    /// A small picture stands for it.
    Icon,
    /// A region, which must not hide the terrain in it.
    Area,
}

/// In Tiled: red kills, green marks the way, gold helps, blue is air and ice, and brown is stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Green,
    Gold,
    Blue,
    Brown,
}

/// Whether it ever stops her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    None,
    /// Always, from every side.
    Wall,
    /// Always, from above.
    Ledge,
    /// It stays in its place, but comes and goes.
    Changing,
    /// It carries and pushes her along its path.
    Moving,
}

/// What a floor sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Snow,
    Stone,
    Metal,
    Wood,
    Ice,
    Rail,
}

/// What touching it means for her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Harmless,
    /// It is there to be taken or reached.
    Rewards,
    Throws,
    Kills,
    /// By how she comes at it.
    KillsOrThrows,
}

impl Solidity {
    /// Floor that neither moves nor goes away.
    pub const fn is_lasting(self) -> bool {
        match self {
            Self::Wall | Self::Ledge => true,
            Self::None | Self::Changing | Self::Moving => false,
        }
    }

    /// Floor that does not move, though it may go away.
    pub const fn is_still(self) -> bool {
        match self {
            Self::Wall | Self::Ledge | Self::Changing => true,
            Self::None | Self::Moving => false,
        }
    }
}

impl Touch {
    pub const fn may_throw(self) -> bool {
        match self {
            Self::Throws | Self::KillsOrThrows => true,
            Self::Harmless | Self::Rewards | Self::Kills => false,
        }
    }

    /// It is of no use where she cannot get at it.
    pub const fn is_sought(self) -> bool {
        match self {
            Self::Rewards | Self::Throws => true,
            Self::Harmless | Self::Kills | Self::KillsOrThrows => false,
        }
    }
}

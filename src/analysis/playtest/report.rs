//! What a playtest finds. Each `inputs` is a run from the spawn that shows its finding.

use super::players::Tally;
use crate::sim::{Input, ObjectId, Point};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// To the exit, if one was found. It is the one that the players know.
    pub route: Option<Vec<Input>>,
    /// Empty with no route.
    pub players: Vec<Tally>,
    pub traps: Vec<Trap>,
    /// Those that the map does not call intended.
    pub skips: Vec<Skip>,
    pub blind: Vec<BlindDeath>,
    /// The starts from which the search for the exit met a limit, and so proved nothing. None is the spawn.
    pub unsettled: Vec<Option<ObjectId>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    /// Her feet.
    pub at: Point,
    pub kind: TrapKind,
    pub inputs: Vec<Input>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapKind {
    /// No route leads from it to the exit.
    Spawn,
    /// The same, for a life that begins here.
    Checkpoint(ObjectId),
    /// She can neither reach the exit nor die.
    DeadEnd,
    /// A dead end between steep faces, in which she cannot even stand.
    Wedge,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skip {
    /// Those whose sections it passes by.
    pub checkpoints: Vec<ObjectId>,
    /// Where it goes out over the top of the map, if it does.
    pub leaves_map: Option<Point>,
    /// All the way to the exit.
    pub inputs: Vec<Input>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlindDeath {
    /// Her feet as she dies.
    pub at: Point,
    /// None for a fall out of the map.
    pub cause: Option<ObjectId>,
    /// Her feet at the last moment at which she could avoid it.
    pub last_chance: Point,
    /// How long the cause had been on screen by then.
    pub ticks_seen: u32,
    pub inputs: Vec<Input>,
}

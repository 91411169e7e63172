//! Floor with little grip.

use super::Kind;
use super::behaviour::Behaviour;
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Player, Point, Rules, Stage};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Solid floor on which she starts and stops slowly. On skates she grips it, and loses no speed.",
    aliases: &[],
    size: Point::from_tiles(1.0, 1.0),
    properties: &[],
    since: Rules::V1,
    form: Form::Terrain,
    colour: Colour::Blue,
    solidity: Solidity::Wall,
    material: Some(Material::Ice),
    touch: Touch::Harmless,
    heeds_spin: false,
};

pub(super) struct Ice;

impl Behaviour for Ice {}

pub(in crate::sim) fn is_underfoot(player: &Player, stage: &Stage) -> bool {
    player.floor.is_some_and(|floor| matches!(stage.object(floor).kind, Kind::Ice))
}

//! Floor with little grip.

use super::Kind;
use super::behaviour::Behaviour;
use crate::sim::spec::{ClassSpec, Colour, Form, Material, Solidity, Touch};
use crate::sim::{Player, Point, Rules, Stage, Tuning};

pub const SPEC: ClassSpec = ClassSpec {
    doc: "Solid floor on which she starts and stops slowly.",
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

/// The share of the usual grip that she has.
pub(in crate::sim) fn grip(player: &Player, stage: &Stage, tuning: &Tuning) -> f32 {
    let on_ice = player.floor.is_some_and(|floor| matches!(stage.object(floor).kind, Kind::Ice));
    if on_ice { tuning.ice_grip } else { 1.0 }
}

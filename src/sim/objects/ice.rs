//! Floor with little grip.

use super::Kind;
use crate::sim::class::ClassSpec;
use crate::sim::{Player, Stage, Tuning};

pub const SPEC: ClassSpec = ClassSpec::new("Solid floor on which she starts and stops slowly.");

/// The share of the usual grip that she has.
pub(in crate::sim) fn grip(player: &Player, stage: &Stage, tuning: &Tuning) -> f32 {
    let on_ice = player.floor.is_some_and(|floor| matches!(stage.object(floor).kind, Kind::Ice));
    if on_ice { tuning.ice_grip } else { 1.0 }
}

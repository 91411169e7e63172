//! The goal.

use crate::sim::class::ClassSpec;
use crate::sim::{Event, Phase, Player, Point};

pub const SPEC: ClassSpec = ClassSpec {
    aliases: &["goal"],
    size: Point::from_tiles(1.5, 3.0),
    ..ClassSpec::new("Touching it ends the level.")
};

pub(super) fn finish(player: &mut Player) -> Event {
    player.stop(Phase::Done);
    Event::Finish
}

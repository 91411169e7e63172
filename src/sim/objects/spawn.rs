//! Where the level begins.

use crate::sim::Point;
use crate::sim::class::ClassSpec;

pub const SPEC: ClassSpec = ClassSpec {
    aliases: &["player", "hero", "start", "spawn point"],
    size: Point::from_tiles(0.75, 1.375),
    ..ClassSpec::new("Where she starts: a point is her feet, and any other shape its bottom centre.")
};

//! Plain terrain.

use crate::sim::class::ClassSpec;

pub const SPEC: ClassSpec = ClassSpec::new("Blocks her from every side. Any rectangle, slope or polygon.");

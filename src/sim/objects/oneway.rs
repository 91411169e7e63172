//! Floor that is passed from below.

use crate::sim::class::ClassSpec;

pub const SPEC: ClassSpec =
    ClassSpec::new("Floor that she passes from below and from the side. Down drops through it.");

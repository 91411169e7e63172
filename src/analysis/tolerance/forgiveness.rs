//! The rules that let a slightly wrong input succeed.

use std::fmt;

use crate::text::text;

/// `Display` gives its name in reports, which other programs read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forgiveness {
    Coyote { ticks: u8, most: u8 },
    Buffer { ticks: u8, most: u8 },
    LedgeNudge,
    CornerNudge,
}

impl Forgiveness {
    pub fn label(self) -> String {
        match self {
            Self::Coyote { ticks, most } => text!("forgiveness-coyote", ticks = ticks, most = most),
            Self::Buffer { ticks, most } => text!("forgiveness-buffer", ticks = ticks, most = most),
            Self::LedgeNudge => text!("forgiveness-ledge-nudge"),
            Self::CornerNudge => text!("forgiveness-corner-nudge"),
        }
    }
}

impl fmt::Display for Forgiveness {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Coyote { ticks, most } => write!(out, "coyote {ticks}/{most}"),
            Self::Buffer { ticks, most } => write!(out, "buffer {ticks}/{most}"),
            Self::LedgeNudge => out.write_str("ledge nudge"),
            Self::CornerNudge => out.write_str("corner nudge"),
        }
    }
}

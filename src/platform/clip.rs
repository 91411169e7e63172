//! What every platform's sound output has in common.

use std::time::Duration;

/// Frames a second.
pub const RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClipState {
    Loading,
    Ready {
        length: Duration,
    },
    Unplayable,
    /// The device has dropped it, as after a suspend. It can be loaded again.
    Lost,
}

//! The defaults of each version of the rules, and the presets. A replay stores only its changes from them.

use super::{Curve, Tuning};
use crate::sim::Rules;

/// Replays of every version name the preset, so this cannot change.
const STRICT_TICKS: u8 = 3;

/// Spelt out in full, so that a new key does not compile until it has a value that changes nothing.
const V1: Tuning = Tuning {
    run_speed: 9.0,
    run_ticks: 5.0,
    air_run_ticks: 8.0,
    stop_ticks: 4.0,
    ice_grip: 0.15,
    stick_speed: 0.8,
    step_height: 0.375,
    curve: Curve::Quadratic,
    jump_height: 3.76,
    min_jump_time: 0.03,
    gravity: 120.0,
    ballistic_gravity: 30.0,
    max_fall_speed: 26.0,
    air_jumps: 1,
    air_jump_ratio: 0.5,
    coyote_ticks: 6,
    buffer_ticks: 6,
    ledge_nudge: 0.5,
    corner_nudge: 0.375,
    invincible: false,
    skates: false,
    skate_speed: 18.0,
    glide_drag: 6.0,
    brake_ticks: 8.0,
    combination_ticks: 6,
    combination_pace: 0.75,
    combination_gain: 3.0,
    slope_gain: 60.0,
    ramp_lift: 1.0,
};

impl Tuning {
    /// The default tuning of `rules`.
    pub fn under(rules: Rules) -> Self {
        match rules {
            Rules::V1 => V1,
            Rules::V2 => Self::default(),
        }
    }

    /// Sets the four forgiveness rules as one of [`super::PRESETS`] has them, and leaves the rest.
    pub fn apply_preset(&mut self, name: &str, standard: &Self) {
        let Self { coyote_ticks, buffer_ticks, ledge_nudge, corner_nudge, .. } = *standard;
        (self.coyote_ticks, self.buffer_ticks, self.ledge_nudge, self.corner_nudge) = match name {
            "strict" => (STRICT_TICKS, STRICT_TICKS, ledge_nudge, corner_nudge),
            "raw" => (0, 0, 0.0, 0.0),
            _ => (coyote_ticks, buffer_ticks, ledge_nudge, corner_nudge),
        };
    }
}

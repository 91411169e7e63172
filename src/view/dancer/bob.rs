//! Head bob, and the footstep at the bottom of each cycle.

use crate::sim::geometry::{DT, approach};

/// In tiles a second. Slower than this she has stopped.
const SLOWEST: f32 = 0.1;
/// In tiles, at full speed.
const HEIGHT: f32 = 0.025;
const LOWEST_PHASE: f32 = 270.0;
/// Tiles a tick by which the offset returns to 0.
const SETTLING: f32 = HEIGHT / 8.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bob {
    /// In degrees.
    pub phase: f32,
    /// In tiles, upward.
    pub offset: f32,
}

impl Bob {
    /// `speed` is none in the air. True when a foot comes down.
    pub fn advance(&mut self, speed: Option<f32>, run_speed: f32) -> bool {
        let Some(speed) = speed.filter(|speed| *speed > SLOWEST) else {
            self.offset = approach(self.offset, 0.0, SETTLING);
            return false;
        };
        let rate = speed / run_speed;
        let turn = DT * speed * 100.0 * rate;
        let steps = (self.phase - LOWEST_PHASE).rem_euclid(360.0) + turn >= 360.0;
        self.phase = (self.phase + turn) % 360.0;
        self.offset = self.phase.to_radians().sin() * HEIGHT * rate;
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn footsteps(bob: &mut Bob, speed: Option<f32>, ticks: usize) -> usize {
        (0..ticks).filter(|_| bob.advance(speed, 9.0)).count()
    }

    #[test]
    fn one_footstep_a_cycle_at_any_speed() {
        // At 30 tiles a second one tick is 167 degrees, and often jumps past 360.
        for speed in [0.7_f32, 2.0, 5.3, 9.0, 13.0, 30.0, 41.0] {
            let degrees = f64::from(speed * speed) * 100.0 / 9.0 / 60.0 * 5001.0;
            let cycles = ((degrees + 90.0) / 360.0) as usize;
            assert_eq!(footsteps(&mut Bob::default(), Some(speed), 5001), cycles, "at {speed}");
        }
    }

    #[test]
    fn the_foot_comes_down_at_the_lowest_point() {
        let mut bob = Bob::default();
        assert!((0..600).any(|_| bob.advance(Some(9.0), 9.0)), "no foot came down");
        assert!((270.0..286.0).contains(&bob.phase) && bob.offset < -0.024, "{bob:?}");
    }

    #[test]
    fn in_the_air_and_at_rest_the_phase_holds_and_the_offset_eases_away() {
        for speed in [None, Some(0.0), Some(0.1)] {
            let mut bob = Bob::default();
            footsteps(&mut bob, Some(9.0), 17);
            let phase = bob.phase;
            assert_eq!(footsteps(&mut bob, speed, 1), 0);
            assert!(bob.offset < -0.01);
            assert_eq!((footsteps(&mut bob, speed, 600), bob.phase, bob.offset), (0, phase, 0.0));
        }
    }
}

//! Screen shake: smooth noise that dies away. It is in art pixels, so the same at any window size.

use macroquad::math::{Vec2, vec2};

use crate::sim::geometry::DT;
use crate::sim::{Event, HARD_LANDING_SPEED};
use crate::view::{eased, scatter};

/// However many shakes overlap, the picture moves no further than this.
const FURTHEST: f32 = 5.0;

#[derive(Clone, Copy, Debug)]
struct Tremor {
    amplitude: Vec2,
    hertz: f32,
    ticks: f32,
    began: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Shake(Vec<Tremor>);

impl Shake {
    pub fn follow(&mut self, tick: u32, events: &[Event]) {
        self.0.retain(|tremor| (tick - tremor.began) as f32 <= tremor.ticks);
        for event in events {
            let (amplitude, hertz, ticks) = match event {
                Event::Land { speed } if *speed >= HARD_LANDING_SPEED => (vec2(0.4, 1.6), 16.0, 12.0),
                Event::Break(_) | Event::Strike(_) => (vec2(1.8, 2.2), 22.0, 14.0),
                Event::Spring(_) | Event::Bounce(_) | Event::Bump(_) => (vec2(0.5, 2.0), 11.0, 14.0),
                Event::Collapse(_) | Event::Flip => (vec2(0.6, 0.4), 20.0, 8.0),
                Event::Death | Event::Beaten(_) => (vec2(4.0, 3.5), 18.0, 20.0),
                _ => continue,
            };
            // A row of blocks that break together is one blow.
            if !self.0.iter().any(|tremor| tremor.began == tick && tremor.amplitude == amplitude) {
                self.0.push(Tremor { amplitude, hertz, ticks, began: tick });
            }
        }
    }

    /// `time` is in ticks, and `strength` from 0 to 1.
    pub fn offset(&self, time: f32, strength: f32) -> Vec2 {
        let sum: Vec2 = self.0.iter().map(|tremor| tremor.offset(time - tremor.began as f32)).sum();
        sum.clamp_length_max(FURTHEST) * strength
    }
}

impl Tremor {
    fn offset(&self, age: f32) -> Vec2 {
        let swings = 2.0 * self.hertz * age * DT;
        let (swing, part) = (swings.floor() as i32, swings.fract());
        // It starts from rest, and each swing is to the other side, by a random amount.
        let peak = |swing: i32| {
            let size = |axis: i32| 0.5 + 0.5 * scatter(&[self.began as i32, swing, axis]);
            let side = |turns: i32| if turns % 2 == 0 { 1.0 } else { -1.0 };
            if swing == 0 {
                Vec2::ZERO
            } else {
                vec2(size(0) * side(swing + swing / 3), size(1) * side(swing))
            }
        };
        let left = (1.0 - age / self.ticks).max(0.0);
        peak(swing).lerp(peak(swing + 1), eased(part)) * self.amplitude * left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The offset on each of 100 ticks, with blows on ticks 1 to 30.
    fn pummelled(strength: f32) -> Vec<Vec2> {
        let (mut shake, blows) = (Shake::default(), [Event::Death, Event::Land { speed: 26.0 }, Event::Flip]);
        let offsets = (1..=100).map(|tick| {
            shake.follow(tick, if tick <= 30 { &blows } else { &[] });
            shake.offset(tick as f32 + 0.5, strength)
        });
        offsets.collect()
    }

    #[test]
    fn overlapping_shakes_combine_within_a_bound_and_return_to_rest() {
        let offsets = pummelled(1.0);
        let furthest = offsets.iter().map(|offset| offset.length()).fold(0.0, f32::max);
        assert!((furthest - FURTHEST).abs() < 0.001);
        assert!(offsets[50..].iter().all(|offset| *offset == Vec2::ZERO));
    }

    #[test]
    fn switched_off_it_is_zero() {
        assert!(pummelled(0.0).iter().all(|offset| *offset == Vec2::ZERO));
    }

    #[test]
    fn an_ordinary_jump_does_not_shake() {
        let mut shake = Shake::default();
        shake.follow(1, &[Event::AirJump, Event::Land { speed: 24.3 }]);
        assert_eq!(shake.offset(3.0, 1.0), Vec2::ZERO);
    }
}

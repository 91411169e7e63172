//! Whole steps from a wheel or a trackpad, which may report every pixel of a stroke.

use std::time::Duration;

use super::clock::Instant;

/// How far a step is, in the library's units: a notch on Windows and X11, points on macOS, and a browser's pixels.
const STEP: f32 = cfg_select! {
    windows => 120.0,
    target_os = "macos" => 30.0,
    target_family = "wasm" => 50.0,
    _ => 1.0,
};
/// A turn after so long begins a stroke.
const REST: Duration = Duration::from_millis(150);

pub struct Wheel {
    step: f32,
    since_step: f32,
    /// When, and whether away from the player.
    last_turn: Option<(Instant, bool)>,
}

impl Wheel {
    pub fn new() -> Self {
        Self { step: STEP, since_step: 0.0, last_turn: None }
    }

    /// A stroke begins with a step, so that the least turn does something.
    pub fn makes_step(&mut self, turn: f32, now: Instant) -> bool {
        if turn == 0.0 {
            return false;
        }
        let last = self.last_turn.replace((now, turn > 0.0));
        let goes_on = last.is_some_and(|(then, was_away)| now - then < REST && was_away == (turn > 0.0));
        self.since_step += turn.abs();
        let is_step = !goes_on || self.since_step >= self.step;
        if is_step {
            self.since_step = 0.0;
        }
        is_step
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(step: f32, turns: &[f32], apart: Duration) -> usize {
        let (mut wheel, start) = (Wheel { step, ..Wheel::new() }, Instant::now());
        (0..).zip(turns).filter(|&(at, &turn)| wheel.makes_step(turn, start + apart * at)).count()
    }

    #[test]
    fn a_stroke_steps_by_its_length_and_a_wheel_by_its_notches() {
        let quick = Duration::from_millis(8);
        assert_eq!(steps(30.0, &[1.0; 100], quick), 4);
        assert_eq!(steps(120.0, &[-120.0; 5], quick), 5);
        assert_eq!(steps(30.0, &[1.0; 5], REST), 5);
        assert_eq!(steps(30.0, &[1.0, 1.0, 0.0, -1.0, -1.0], quick), 2);
    }
}

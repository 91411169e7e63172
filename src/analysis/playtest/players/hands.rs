//! From what she means to press to what is pressed.

use fastrand::Rng;

use crate::analysis::tolerance::slip;
use crate::sim::Input;

const BUTTONS: usize = Input::BUTTONS.len();

/// For each button, the ticks on which she means to press and to release it, in turn.
#[derive(Default)]
pub struct Intent([Vec<u32>; BUTTONS]);

/// How many of each button's edges have been made.
#[derive(Clone, Copy, Default)]
pub struct Made([usize; BUTTONS]);

/// Each button's next edge keeps its slip through any change of plan, or thinking again would make her earlier.
pub struct Hands {
    pub made: Made,
    slips: [i32; BUTTONS],
    noise: f64,
}

impl Intent {
    /// From `tick` on she means to give `inputs`. She believes that she has made some edges, and has made others.
    pub fn replace(&mut self, tick: u32, inputs: &[Input], believed: Made, made: Made) {
        for (at, (edges, (button, _))) in self.0.iter_mut().zip(Input::BUTTONS).enumerate() {
            edges.truncate(believed.0[at]);
            for (tick, input) in (tick..).zip(inputs) {
                if input.holds(button) != (edges.len() % 2 == 1) {
                    edges.push(tick);
                }
            }
            // An edge that came early cannot be called off, only undone.
            while edges.len() < made.0[at] {
                edges.extend([tick; 2]);
            }
        }
    }
}

impl Made {
    /// The input for `tick` from hands that never slip.
    pub fn as_meant(&mut self, intent: &Intent, tick: u32) -> Input {
        self.advance(intent, tick, [0; BUTTONS])
    }

    /// A button changes at most once in a tick, so no press is lost.
    fn advance(&mut self, intent: &Intent, tick: u32, slips: [i32; BUTTONS]) -> Input {
        let mut input = Input::NONE;
        for (at, (made, (button, _))) in self.0.iter_mut().zip(Input::BUTTONS).enumerate() {
            let due = intent.0[at].get(*made).map(|edge| edge.saturating_add_signed(slips[at]));
            *made += usize::from(due.is_some_and(|due| due <= tick));
            input = if *made % 2 == 1 { input | button } else { input };
        }
        input
    }
}

impl Hands {
    pub fn new(noise: f64, random: &mut Rng) -> Self {
        Self { made: Made::default(), slips: [(); BUTTONS].map(|()| slip(noise, random)), noise }
    }

    pub fn input(&mut self, intent: &Intent, tick: u32, random: &mut Rng) -> Input {
        let before = self.made;
        let input = self.made.advance(intent, tick, self.slips);
        for at in (0..BUTTONS).filter(|at| before.0[*at] != self.made.0[*at]) {
            self.slips[at] = slip(self.noise, random);
        }
        input
    }
}

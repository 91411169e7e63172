//! Presses and releases, queued until a tick takes them, so that none is lost between frames.

use std::collections::VecDeque;

use crate::sim::Input;

#[derive(Default)]
pub struct Buttons {
    /// What the last tick saw.
    held: Input,
    /// Each change: a button, and whether it went down.
    queue: VecDeque<(Input, bool)>,
}

impl Buttons {
    /// Jumping with a second key while the first is held is a fresh press.
    pub fn press(&mut self, button: Input) {
        if button == Input::JUMP {
            self.release(button);
        }
        self.queue.push_back((button, true));
    }

    pub fn release(&mut self, button: Input) {
        self.queue.push_back((button, false));
    }

    /// A button changes at most once a tick, so the shortest tap lasts one.
    pub fn next_tick(&mut self) -> Input {
        let before = self.held;
        while let Some(&(button, down)) = self.queue.front() {
            let held = if down { self.held | button } else { self.held & !button };
            if held != self.held && before.holds(button) != self.held.holds(button) {
                break;
            }
            self.held = held;
            self.queue.pop_front();
        }
        self.held
    }

    /// While time stands still, only what is held counts.
    pub fn settle(&mut self) {
        while !self.queue.is_empty() {
            self.next_tick();
        }
    }

    /// After a menu. A button that is down again was never let go, as far as she can tell.
    pub fn forget_release(&mut self, button: Input) {
        while let Some(last) = self.queue.iter().rposition(|(changed, _)| *changed == button)
            && !self.queue[last].1
        {
            self.queue.remove(last);
        }
    }

    /// The key-lock for the start of a level: directions carry on, but a jump or a retry needs a fresh press.
    pub fn lock(&mut self) {
        self.settle();
        self.held = self.held & !(Input::JUMP | Input::RETRY);
    }
}

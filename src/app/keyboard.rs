//! The window's key events, in order and without auto-repeat.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

use crate::sim::Input;

const BINDINGS: [(Input, &[KeyCode]); 6] = [
    (Input::LEFT, &[KeyCode::Left, KeyCode::A]),
    (Input::RIGHT, &[KeyCode::Right, KeyCode::D]),
    (Input::UP, &[KeyCode::Up, KeyCode::W]),
    (Input::DOWN, &[KeyCode::Down, KeyCode::S]),
    (Input::JUMP, &[KeyCode::Space, KeyCode::Z, KeyCode::C]),
    (Input::RETRY, &[KeyCode::Backspace, KeyCode::R]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Press(Input),
    Release(Input),
    Pause,
    Quit,
    FocusLost,
}

pub struct Keyboard {
    subscriber: usize,
    /// Kept here because a real press can arrive marked as a repeat after a change of focus.
    held: Vec<KeyCode>,
    signals: Vec<Signal>,
    /// The focus comes and goes while a new window settles, and nobody has left.
    has_been_used: bool,
}

/// The first key of an action such as `jump`, for signs.
pub fn binding(action: &str) -> Option<String> {
    let at =
        ["left", "right", "up", "down", "jump", "retry", "pause"].iter().position(|name| *name == action)?;
    Some(format!("{:?}", BINDINGS.get(at).map_or(KeyCode::Escape, |(_, keys)| keys[0])))
}

fn button_of(key: KeyCode) -> Option<Input> {
    BINDINGS.iter().find(|(_, keys)| keys.contains(&key)).map(|(button, _)| *button)
}

impl Keyboard {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            held: Vec::new(),
            signals: Vec::new(),
            has_been_used: false,
        }
    }

    pub fn poll(&mut self) -> Vec<Signal> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.signals)
    }
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        self.has_been_used = true;
        if !self.held.contains(&key) {
            self.held.push(key);
            self.signals.extend(match key {
                KeyCode::Escape => Some(Signal::Pause),
                KeyCode::Q => Some(Signal::Quit),
                _ => button_of(key).map(Signal::Press),
            });
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.held.retain(|held| *held != key);
        let is_free = |button: &Input| !self.held.iter().any(|held| button_of(*held) == Some(*button));
        self.signals.extend(button_of(key).filter(is_free).map(Signal::Release));
    }

    /// No releases are sent for keys that go up while the focus is elsewhere.
    fn window_minimized_event(&mut self) {
        self.signals.extend(self.held.drain(..).filter_map(button_of).map(Signal::Release));
        self.signals.extend(self.has_been_used.then_some(Signal::FocusLost));
    }
}

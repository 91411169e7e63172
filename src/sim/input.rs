//! The buttons held during one tick, and what they mean given the tick before.

use std::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Input(u8);

impl Input {
    pub const NONE: Self = Self(0);
    pub const LEFT: Self = Self(1);
    pub const RIGHT: Self = Self(2);
    pub const UP: Self = Self(4);
    pub const DOWN: Self = Self(8);
    pub const JUMP: Self = Self(16);
    /// Back to the last checkpoint, at the cost of a death.
    pub const RETRY: Self = Self(32);
    pub const STEERING: Self = Self::LEFT.with(Self::RIGHT);

    /// Each button with its letter in replays.
    pub const BUTTONS: [(Self, char); 6] = [
        (Self::LEFT, 'L'),
        (Self::RIGHT, 'R'),
        (Self::UP, 'U'),
        (Self::DOWN, 'D'),
        (Self::JUMP, 'J'),
        (Self::RETRY, 'B'),
    ];

    /// Whether any of `buttons` is held.
    pub const fn holds(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    pub const fn with(self, buttons: Self) -> Self {
        Self(self.0 | buttons.0)
    }

    /// With `buttons` as they are in `like`.
    pub const fn copying(self, buttons: Self, like: Self) -> Self {
        Self(self.0 & !buttons.0 | like.0 & buttons.0)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }
}

impl BitOr for Input {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Input {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Input {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0 & 63)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    pub held: Input,
    /// The buttons that were not held on the tick before. This is the key-lock.
    pub pressed: Input,
    /// -1 for left, 1 for right, or 0.
    pub steer: i8,
}

impl Controls {
    pub fn then(self, input: Input) -> Self {
        let pressed = input & !self.held;
        let lean =
            |buttons: Input| i8::from(buttons.holds(Input::RIGHT)) - i8::from(buttons.holds(Input::LEFT));
        // With both held the newer press wins. Pressed on the same tick, neither side is favoured.
        let steer = if !(input.holds(Input::LEFT) && input.holds(Input::RIGHT)) {
            lean(input)
        } else if pressed.holds(Input::STEERING) {
            lean(pressed)
        } else {
            self.steer
        };
        Self { held: input, pressed, steer }
    }
}

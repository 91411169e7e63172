//! The kinds of value that a tuning key can hold.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curve {
    Quadratic,
    /// The textbook jump, for comparison.
    Ballistic,
}

impl fmt::Display for Curve {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Quadratic => "quadratic",
            Self::Ballistic => "ballistic",
        })
    }
}

pub trait Setting: Sized {
    type Range;
    fn read(text: &str, range: Self::Range) -> Option<Self>;
    fn describe(range: Self::Range) -> String;
    fn turned(self, is_up: bool, default: Self, range: Self::Range) -> Self;
}

impl Setting for f32 {
    type Range = RangeInclusive<Self>;

    fn read(text: &str, range: Self::Range) -> Option<Self> {
        text.parse().ok().filter(|number| range.contains(number))
    }

    fn describe(range: Self::Range) -> String {
        format!("a number from {} to {}", range.start(), range.end())
    }

    /// Notches are counted from the default, so that it can always be found again.
    fn turned(self, is_up: bool, default: Self, range: Self::Range) -> Self {
        let notch = match default {
            ..0.2 => 0.01,
            0.2..1.0 => 0.025,
            1.0..4.0 => 0.1,
            4.0..20.0 => 0.5,
            20.0..100.0 => 1.0,
            _ => 5.0,
        };
        let now = (self - default) / notch;
        let next = if is_up { (now + 0.01).floor() + 1.0 } else { (now - 0.01).ceil() - 1.0 };
        (((default + next * notch) * 1000.0).round() / 1000.0 + 0.0).clamp(*range.start(), *range.end())
    }
}

impl Setting for u8 {
    type Range = RangeInclusive<Self>;

    /// `6.0` is a whole number too.
    fn read(text: &str, range: Self::Range) -> Option<Self> {
        let number = f32::read(text, f32::from(*range.start())..=f32::from(*range.end()))?;
        (f32::from(number as Self) == number).then_some(number as Self)
    }

    fn describe(range: Self::Range) -> String {
        format!("a whole number from {} to {}", range.start(), range.end())
    }

    fn turned(self, is_up: bool, _: Self, range: Self::Range) -> Self {
        self.saturating_add_signed(if is_up { 1 } else { -1 }).clamp(*range.start(), *range.end())
    }
}

impl Setting for bool {
    type Range = ();

    fn read(text: &str, (): ()) -> Option<Self> {
        text.parse().ok()
    }

    fn describe((): ()) -> String {
        "true or false".into()
    }

    fn turned(self, _: bool, _: Self, (): ()) -> Self {
        !self
    }
}

impl Setting for Curve {
    type Range = ();

    fn read(text: &str, (): ()) -> Option<Self> {
        [Self::Quadratic, Self::Ballistic].into_iter().find(|curve| curve.to_string() == text)
    }

    fn describe((): ()) -> String {
        "quadratic or ballistic".into()
    }

    fn turned(self, _: bool, _: Self, (): ()) -> Self {
        if self == Self::Quadratic { Self::Ballistic } else { Self::Quadratic }
    }
}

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
}

impl Setting for f32 {
    type Range = RangeInclusive<Self>;

    fn read(text: &str, range: Self::Range) -> Option<Self> {
        text.parse().ok().filter(|number| range.contains(number))
    }

    fn describe(range: Self::Range) -> String {
        format!("a number from {} to {}", range.start(), range.end())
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
}

impl Setting for bool {
    type Range = ();

    fn read(text: &str, (): ()) -> Option<Self> {
        text.parse().ok()
    }

    fn describe((): ()) -> String {
        "true or false".into()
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
}

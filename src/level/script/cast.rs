//! Who and what can be in a scene, and the words for them.

/// From the back of the picture to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Pendulum,
    Clock,
    Door,
    Box,
    Skates,
    /// Those that the save has found.
    Keepsakes,
    Button,
    Frost,
    Tock,
    Lark,
    Notes,
    /// The chapter's title and emblem.
    Title,
    /// How many notes the save has.
    Tally,
}

/// Each role has its own word for those that it can strike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Usual,
    Grand,
    Low,
    Fallen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Cross,
    Sad,
    Afraid,
}

impl Mood {
    pub const NAMED: [(&str, Self); 5] = [
        ("calm", Self::Calm),
        ("glad", Self::Glad),
        ("cross", Self::Cross),
        ("sad", Self::Sad),
        ("afraid", Self::Afraid),
    ];
}

impl Role {
    pub const NAMED: [(&str, Self); 13] = [
        ("lark", Self::Lark),
        ("tock", Self::Tock),
        ("button", Self::Button),
        ("frost", Self::Frost),
        ("clock", Self::Clock),
        ("pendulum", Self::Pendulum),
        ("box", Self::Box),
        ("door", Self::Door),
        ("skates", Self::Skates),
        ("keepsakes", Self::Keepsakes),
        ("notes", Self::Notes),
        ("title", Self::Title),
        ("tally", Self::Tally),
    ];

    pub const fn is_character(self) -> bool {
        matches!(self, Self::Lark | Self::Tock | Self::Button | Self::Frost)
    }

    pub const fn poses(self) -> &'static [(&'static str, Pose)] {
        use Pose::{Fallen, Grand, Low, Usual};
        match self {
            Self::Lark => &[("standing", Usual), ("spinning", Grand), ("bowing", Low), ("falling", Fallen)],
            Self::Tock => &[("standing", Usual), ("flapping", Grand), ("hiding", Low), ("fallen", Fallen)],
            Self::Button => &[("standing", Usual), ("saluting", Grand), ("sitting", Low), ("fallen", Fallen)],
            Self::Frost => {
                &[("standing", Usual), ("flourishing", Grand), ("downcast", Low), ("fallen", Fallen)]
            }
            Self::Clock => &[("going", Usual), ("striking", Grand), ("stopped", Low)],
            Self::Pendulum => &[("going", Usual), ("stopped", Low)],
            Self::Box => &[("silent", Usual), ("playing", Grand)],
            Self::Door => &[("shut", Usual), ("open", Grand)],
            Self::Notes => &[("scattering", Usual), ("circling", Grand)],
            Self::Skates | Self::Keepsakes | Self::Title | Self::Tally => &[("still", Usual)],
        }
    }
}

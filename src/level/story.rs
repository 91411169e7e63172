//! The game's own scenes, which any pack may tell. Each is an act on a small stage, danced by the real simulation.

use crate::level::Theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// The clock stops, and the storm takes the music box.
    Storm,
    /// She lands in the garden and sets off.
    Snow,
    /// She comes to the chapter with this theme.
    Arrival(Theme),
    /// She spins to wind the clock.
    Winding,
    /// The clock goes, and the tune plays.
    Morning,
}

impl Act {
    /// With the arrival at a chapter of `theme`.
    pub const fn all(theme: Theme) -> [Self; 5] {
        [Self::Storm, Self::Snow, Self::Arrival(theme), Self::Winding, Self::Morning]
    }

    /// As a `pack.toml` has it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Storm => "storm",
            Self::Snow => "snow",
            Self::Arrival(_) => "arrival",
            Self::Winding => "winding",
            Self::Morning => "morning",
        }
    }

    /// Its map in `assets/story`.
    pub const fn stage(self) -> &'static str {
        match self {
            Self::Storm | Self::Winding | Self::Morning => "clock",
            Self::Snow | Self::Arrival(Theme::Garden) => "snow",
            Self::Arrival(theme) => theme.name(),
        }
    }

    pub const fn dawn(self) -> f32 {
        match self {
            Self::Winding => 0.7,
            Self::Morning => 1.0,
            _ => 0.0,
        }
    }

    /// Replay lines, separated by spaces. The act lasts as long as they do. Where she is in the music
    /// box, the simulation's dancer waits out of sight.
    pub const fn script(self) -> &'static str {
        match self {
            Self::Storm => "420",
            Self::Snow | Self::Arrival(Theme::Garden) => "130 2,L 40 2,R 50 3,J 50 200,R",
            Self::Arrival(_) => "136,R 20,R,J 6,R 18,R,J 150,R",
            Self::Winding => "189,R 50 14,J 2 14,J 40 18,J 2 16,J 36 21,J 2 18,J 70",
            Self::Morning => "3660",
        }
    }
}

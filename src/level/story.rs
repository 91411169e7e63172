//! The game's own stages, on which any pack may set a scene. Each has a short scene of its own too.

use super::Theme;
use super::script::{Scenes, Script};
use crate::assets::Location;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// The top of the tower by night.
    Storm,
    /// The garden at its foot.
    Snow,
    /// The way into the chapter with this theme.
    Arrival(Theme),
    /// The top of the tower, just before dawn.
    Winding,
    /// The frozen river at dawn.
    River,
    /// The top of the tower by day, while the tune plays.
    Morning,
}

impl Act {
    /// With the arrival at a chapter of `theme`.
    pub const fn all(theme: Theme) -> [Self; 6] {
        [Self::Storm, Self::Snow, Self::Arrival(theme), Self::Winding, Self::River, Self::Morning]
    }

    /// As a `pack.toml` has it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Storm => "storm",
            Self::Snow => "snow",
            Self::Arrival(_) => "arrival",
            Self::Winding => "winding",
            Self::River => "river",
            Self::Morning => "morning",
        }
    }

    pub fn stage(self) -> Location {
        let name = match self {
            Self::Storm | Self::Winding | Self::Morning => "clock",
            Self::Snow | Self::Arrival(Theme::Garden) => "snow",
            Self::Arrival(theme) => theme.name(),
            Self::River => "river",
        };
        Location::Embedded(format!("assets/story/{name}.tmx"))
    }

    pub const fn dawn(self) -> f32 {
        match self {
            Self::Winding => 0.7,
            Self::River | Self::Morning => 1.0,
            _ => 0.0,
        }
    }

    /// What is played where the pack names no scene.
    pub fn own_script(self) -> Script {
        let mut script = Scenes::beside(&self.stage()).named(self.name()).expect("the tests play every act");
        script.name = None;
        script
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Any pack may ask for any of them, and the campaign does not ask for all.
    #[test]
    fn every_act_has_its_stage_and_its_scene_in_every_theme() {
        let arrivals = Theme::ALL.map(Act::Arrival);
        for act in Act::all(Theme::default()).into_iter().chain(arrivals) {
            assert!(crate::level::load(&act.stage()).is_ok(), "{}", act.stage());
            act.own_script();
        }
    }
}

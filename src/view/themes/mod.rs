//! All that differs from one theme to the next, a folder for each. Nothing else in the view asks
//! which theme it is drawing.

mod belfry;
mod cellar;
mod fair;
mod garden;
mod gearworks;
mod loft;
mod mill;
mod palace;
mod spring;

use super::art::Sprite;
use super::backdrop::Backdrop;
use super::terrain::TerrainArt;
use crate::level::Theme;
use crate::level::outlook::Weather;
use crate::sim::Material;

pub struct ThemeArt {
    /// Beside its chapter's title.
    pub emblem: Sprite,
    /// What its plain solids sound like underfoot, and the dust that they raise.
    pub ground: Material,
    /// Whether its sky may be as pale as snow.
    pub is_daylit: bool,
    /// Whether its rails are strings of flags, rather than bars of glass.
    pub has_bunting: bool,
    /// Covers the whole view.
    pub behind: fn(&Backdrop),
    /// At an hour, in a level that names none.
    pub weather: fn(f32) -> Weather,
    pub terrain: TerrainArt,
}

impl Theme {
    pub(super) const fn art(self) -> &'static ThemeArt {
        match self {
            Self::Garden => &garden::ART,
            Self::Cellar => &cellar::ART,
            Self::Gearworks => &gearworks::ART,
            Self::Loft => &loft::ART,
            Self::Belfry => &belfry::ART,
            Self::Mill => &mill::ART,
            Self::Fair => &fair::ART,
            Self::Palace => &palace::ART,
            Self::Spring => &spring::ART,
        }
    }
}

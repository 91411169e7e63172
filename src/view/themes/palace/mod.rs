//! The palace: cut glass under the aurora, thawing into a spring sunrise.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterPalace,
    ground: Material::Stone,
    is_daylit: true,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |dawn| match dawn {
        ..0.35 => Weather::Aurora,
        ..0.85 => Weather::Drips,
        _ => Weather::Petals,
    },
    terrain: terrain::ART,
};

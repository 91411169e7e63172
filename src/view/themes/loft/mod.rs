//! The organ loft: carved mahogany under stained glass.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterLoft,
    ground: Material::Wood,
    is_daylit: false,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |_| Weather::Dust,
    terrain: terrain::ART,
};

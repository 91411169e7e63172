//! The garden: snow on cobbles and hedges, at dusk.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterGarden,
    ground: Material::Snow,
    is_daylit: false,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |_| Weather::Snow,
    terrain: terrain::ART,
};

//! The cellar: mossy brick, in a green light.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterCellar,
    ground: Material::Stone,
    is_daylit: false,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |_| Weather::Fireflies,
    terrain: terrain::ART,
};

//! The belfry: weathered stone and copper, above the clouds.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterBelfry,
    ground: Material::Snow,
    is_daylit: false,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |dawn| if dawn < 0.55 { Weather::Sleet } else { Weather::Dust },
    terrain: terrain::ART,
};

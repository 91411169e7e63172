//! Spring: turf on the river's stones, under orchards in flower.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterSpring,
    ground: Material::Stone,
    is_daylit: true,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |_| Weather::Petals,
    terrain: terrain::ART,
};

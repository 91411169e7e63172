//! The fair: painted timber and striped canvas on the frozen river, through a gold afternoon.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterFair,
    ground: Material::Wood,
    is_daylit: true,
    has_bunting: true,
    behind: backdrop::behind,
    weather: |_| Weather::Confetti,
    terrain: terrain::ART,
};

//! The mill race: a frozen river valley on a white morning.

mod backdrop;
pub(super) mod terrain;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterMill,
    ground: Material::Snow,
    is_daylit: true,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |_| Weather::Snow,
    terrain: terrain::ART,
};

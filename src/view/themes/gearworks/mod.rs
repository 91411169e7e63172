//! The gearworks: blued iron with brass treads, among turning wheels.

mod backdrop;
mod terrain;
mod train;

use super::ThemeArt;
use crate::level::outlook::Weather;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterGearworks,
    ground: Material::Metal,
    is_daylit: false,
    has_bunting: false,
    behind: backdrop::behind,
    weather: |_| Weather::Embers,
    terrain: terrain::ART,
};

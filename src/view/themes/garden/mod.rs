//! The garden: snow on cobbles and hedges, at dusk.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterGarden,
    ground: Material::Snow,
    behind: backdrop::behind,
    in_front: backdrop::in_front,
    dimming: 0.0,
    terrain: terrain::ART,
};

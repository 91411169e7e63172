//! The organ loft: carved panels under stained glass.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterLoft,
    ground: Material::Wood,
    behind: backdrop::behind,
    in_front: backdrop::in_front,
    // Stained glass would compete with the platforms in front of it.
    dimming: 0.3,
    terrain: terrain::ART,
};

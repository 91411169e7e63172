//! The cellar: mossy brick, lit by a furnace.

mod backdrop;
mod terrain;

use super::ThemeArt;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterCellar,
    ground: Material::Stone,
    behind: backdrop::behind,
    in_front: backdrop::in_front,
    dimming: 0.0,
    terrain: terrain::ART,
};

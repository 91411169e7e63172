//! The gearworks: riveted iron and brass, among turning wheels.

mod backdrop;
mod terrain;
mod train;

use super::ThemeArt;
use crate::sim::Material;
use crate::view::art::Sprite;

pub static ART: ThemeArt = ThemeArt {
    emblem: Sprite::ChapterGearworks,
    ground: Material::Metal,
    behind: backdrop::behind,
    in_front: backdrop::in_front,
    // Brass would compete with the platforms in front of it.
    dimming: 0.3,
    terrain: terrain::ART,
};

//! A backdrop of a pack's own pictures.

use macroquad::texture::Texture2D;

use super::{Backdrop, Coverage, Plane};
use crate::view::PICTURE;

/// The depths of the second picture and of the last.
const DEPTHS: [f32; 2] = [0.08, 0.4];

impl Backdrop<'_> {
    /// Far to near. The first is a sky, which stands still. Each stands on the bottom of the picture.
    pub fn own(&self, pictures: &[Texture2D]) {
        for (index, texture) in pictures.iter().enumerate() {
            let nearness =
                if pictures.len() > 2 { (index as f32 - 1.0) / (pictures.len() - 2) as f32 } else { 0.5 };
            let (depth, coverage) = match index {
                0 => (0.0, Coverage::Sky),
                _ => (DEPTHS[0] * (DEPTHS[1] / DEPTHS[0]).powf(nearness), Coverage::Ground),
            };
            self.plane_of(texture, Plane::new("", depth, PICTURE.y - texture.height(), coverage));
        }
    }
}

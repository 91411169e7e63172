//! What shines, and so is painted in its own colours.

use macroquad::math::vec2;

use crate::picture::backdrop::colour::{Colour, banded};
use crate::picture::backdrop::distance::turns;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::Noise;

/// A curtain with a straight hem, for the game to hang in folds.
pub fn aurora() -> Layer {
    const FROM_HEM: [(u32, f32); 8] = [
        (0xd0ffd0, 0.85),
        (0x88fca8, 0.8),
        (0x58ec98, 0.68),
        (0x40d898, 0.54),
        (0x38c0a0, 0.4),
        (0x48a0b0, 0.28),
        (0x8878d0, 0.2),
        (0xa868d0, 0.1),
    ];
    let mut layer = Layer::new(320, 64);
    let rays = Noise { seed: 6, period: 320, size: [13.0, 1.0] };
    layer.fill(|x: i32, y: i32| {
        let (up, length) = ((60 - y) as f32, 12.0 + 56.0 * rays.rough(x & !1, 0));
        let step = if up < 0.0 { 1.0 - 1.6 * up } else { 7.5 * libm::powf(up / length, 0.75) };
        FROM_HEM.get(step as usize).map_or(Colour::CLEAR, |(hex, alpha)| Colour::hex(*hex).alpha(*alpha))
    });
    layer
}

/// With its rays, on the middle of the picture.
pub fn sun() -> Layer {
    let mut sun = Layer::new(201, 201);
    sun.disc(100, 100, 100, |x: i32, y: i32| {
        let place = vec2((x - 100) as f32, (y - 100) as f32);
        let near = (1.0 - place.length() / 100.0).max(0.0);
        let ray = if (turns(place) * 14.0).rem_euclid(1.0) < 0.45 { 2.2 * near } else { 0.0 };
        Colour::hex(0xffecac).alpha((7.0 * near * near + ray).round().min(8.0) / 9.0)
    });
    sun.disc(100, 100, 15, |x: i32, y: i32| {
        Colour::hex(0xfffce4).mix(Colour::hex(0xfff0b0), banded((y - 96) as f32 / 9.0, x, y) / 2.0)
    });
    sun
}

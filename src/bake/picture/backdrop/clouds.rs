//! Clouds, for the themes under an open sky.

use super::colour::{Colour, band};
use super::layer::Layer;
use super::noise::{Noise, between, random};

const SHAPE: Colour = Colour([255; 4]);

/// Paints the shape in `mask` by its depth from the edge that faces `light`. `ramp` runs from light to dark.
fn shade(layer: &mut Layer, mask: &Layer, light: i32, reach: i32, ramp: &[Colour]) {
    layer.fill(|x, y| {
        if mask.get(x, y).is_clear() {
            return Colour::CLEAR;
        }
        let is_cloud =
            |step: &i32| !mask.get(x - step / 2, (y + light * step).clamp(0, mask.height - 1)).is_clear();
        let depth = (1..=reach).take_while(is_cloud).count();
        band(ramp, (depth as f32 / reach as f32).sqrt(), x, y)
    });
}

/// One rank of billows along row `level`, solid below it and lit from above.
pub fn billows(layer: &mut Layer, seed: i32, level: i32, size: i32, ramp: &[Colour]) {
    let mut mask = Layer::new(layer.width, layer.height);
    let swell = Noise { seed, period: layer.width, size: [size as f32 * 6.0, 1.0] };
    let middle = |x: i32| level + ((0.5 - swell.at(x, 0)) * 2.2 * size as f32) as i32;
    mask.fill(|x, y| if y > middle(x) { SHAPE } else { Colour::CLEAR });
    let mut x = 0;
    while x < layer.width {
        let radius = between(size / 2, size * 3 / 2, &[seed, x]);
        mask.ellipse(x, middle(x) + radius / 4, radius, radius * 2 / 3, SHAPE);
        for side in [-1, 1] {
            let small = radius * between(3, 5, &[seed, x, side]) / 10;
            mask.ellipse(x + side * radius * 3 / 4, middle(x), small + 1, small * 3 / 4, SHAPE);
        }
        x += radius * 3 / 2 + 1;
    }
    // A gap under a billow would cast a streak of light.
    for y in 1..mask.height {
        (0..mask.width).for_each(|x| mask.dot(x, y, mask.get(x, y - 1)));
    }
    shade(layer, &mask, -1, size * 3 / 2 + 2, ramp);
}

/// Long thin clouds, lit from below by a sun under the horizon.
pub fn wisps(seed: i32, count: i32, ramp: &[Colour]) -> Layer {
    let (mut layer, mut mask) = (Layer::new(640, 64), Layer::new(640, 64));
    for cloud in 0..count {
        let x = cloud * layer.width / count + between(0, 40, &[seed, cloud]);
        let (y, length) = (16 + cloud * 17 % 38, between(24, 52, &[seed, cloud, 1]));
        for (shift, drop, length) in [(0, 0, length), (length * 3 / 4, 5, length / 2)] {
            for along in (-length..=length).step_by(3) {
                let fullness = 1.0 - (along as f32 / length as f32).abs();
                let height = (fullness * length as f32 / 8.0 * (0.4 + random(&[seed, cloud, along]))) as i32;
                let level = y + drop - height * 2 / 3 - along / 22;
                mask.ellipse(x + shift + along, level, 2 * height + 3, height, SHAPE);
            }
        }
    }
    shade(&mut layer, &mask, 1, 9, ramp);
    layer
}

/// A crescent, with the rest of the disc just showing.
pub fn moon(bright: Colour, dim: Colour, dark: Colour) -> Layer {
    let mut moon = Layer::new(29, 29);
    let seas = Noise { seed: 5, period: 29, size: [5.0, 5.0] };
    moon.disc(14, 14, 13, |x: i32, y: i32| {
        let sea = seas.at(x, y) > 0.58;
        match (x - 20).pow(2) + (y - 10).pow(2) {
            ..150 => dark.mix(dim, if sea { 0.12 } else { 0.18 }),
            150..185 => dim,
            _ => bright.mix(dim, if sea { 0.45 } else { 0.0 }),
        }
    });
    moon
}

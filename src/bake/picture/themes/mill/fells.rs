//! Snowy fells, modelled as heights and lit from the left, so that each ridge shadows the next.

use super::Morning;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::Noise;

const WIDTH: i32 = 640;
const HEIGHT: i32 = 72;
/// Slices of the land, from front to back.
const SLICES: i32 = 90;
/// How far a shadow's edge drops in each column.
const SUN_SLOPE: f32 = 0.26;

fn height(x: i32, slice: i32) -> f32 {
    let noise = |seed: i32, size: f32| {
        Noise { seed, period: WIDTH, size: [size, size * 0.4 + 16.0] }.at(x + slice / 3, slice)
    };
    let ridge = |seed: i32, size: f32| 1.0 - (2.0 * noise(seed, size) - 1.0).abs();
    let rise = (slice as f32 / 55.0).min(1.0) * (0.4 + 0.75 * noise(4, 128.0));
    rise * (30.0 * ridge(1, 64.0) + 12.0 * ridge(2, 32.0) + 4.0 * ridge(3, 13.0))
}

pub fn paint(Morning { sunlit, mist, shadow, deep, .. }: Morning) -> Layer {
    let mut layer = Layer::new(WIDTH, HEIGHT);
    let mut skyline = [HEIGHT; WIDTH as usize];
    for slice in 0..SLICES {
        let heights = Vec::from_iter((0..WIDTH).map(|x| height(x, slice)));
        let at = |x: i32| heights[x.rem_euclid(WIDTH) as usize];
        // Begun early, so that shadows wrap round.
        let mut shadow_top = 0.0_f32;
        for x in -WIDTH / 4..WIDTH {
            shadow_top = (shadow_top - SUN_SLOPE).max(at(x));
            let Ok(column) = usize::try_from(x) else { continue };
            let (slope, top) =
                ((at(x + 1) - at(x - 1)) / 2.0, HEIGHT - 4 - (at(x) + slice as f32 * 0.17) as i32);
            let colour = match slope {
                ..-0.7 => shadow.mix(deep, 0.18),
                _ if shadow_top > at(x) => shadow,
                ..0.14 => mist.mix(shadow, 0.25),
                _ => sunlit,
            };
            layer.rect(x, top, 1, skyline[column] - top, colour.mix(mist, 0.12 + 0.1 * (slice / 32) as f32));
            skyline[column] = skyline[column].min(top);
        }
    }
    layer.haze(mist.mix(shadow, 0.3), (32, 0.0), (58, 1.0));
    layer
}

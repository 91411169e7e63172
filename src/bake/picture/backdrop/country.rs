//! Open country, lit from the left: slopes, hedgerows and trees.

use super::colour::Colour;
use super::layer::Layer;
use super::noise::{Noise, between, random};

/// Fills in a rank of slopes about row `level`, and returns its height at any column. `tones` run from light to dark.
pub fn slopes(layer: &mut Layer, level: i32, swell: f32, tones: [Colour; 3]) -> impl Fn(i32) -> i32 + use<> {
    let noise = Noise { seed: level, period: layer.width, size: [58.0, 1.0] };
    let height = move |x: i32| level as f32 + (noise.at(x, 0) - 0.5) * swell;
    layer.fill(|x: i32, y: i32| {
        let down = y as f32 - height(x).floor();
        if down < 0.0 {
            return Colour::CLEAR;
        }
        let along = x - (2.2 * down) as i32;
        let shade = 14.0 * (height(along + 3) - height(along - 3)) / swell + down / 22.0;
        tones[usize::from(shade > 0.15) + usize::from(shade > 0.75)]
    });
    move |x| height(x) as i32
}

/// They run down from the `surface` of some [`slopes`].
pub fn hedgerows(layer: &mut Layer, seed: i32, surface: impl Fn(i32) -> i32, [hedge, shadow]: [Colour; 2]) {
    for start in (0..layer.width).step_by(47).map(|x| x + between(0, 24, &[x, seed])) {
        let way = if random(&[start]) < 0.5 { -1 } else { 1 };
        for (x, along) in (0..44).map(|along| (start + way * along, along)) {
            let (foot, height) = (surface(x) + 1 + along * (along + 40) / 240, between(1, 2, &[x / 2, 5]));
            layer.rect(x, foot - height, 1, height, hedge);
            layer.dot(x + 1, foot, shadow);
        }
    }
}

/// So far off that it is only a ball.
pub fn far_tree(layer: &mut Layer, x: i32, y: i32, radius: i32, [dark, light]: [Colour; 2]) {
    layer.disc(x, y, radius, dark);
    layer.disc(x - 1, y - 1, radius - 1, light);
}

/// `size` is half its width, and `height` is that of the middle of its crown. That runs from dark to light.
pub fn fruit_tree(
    layer: &mut Layer,
    (x, foot): (i32, i32),
    [size, height]: [i32; 2],
    crown: [Colour; 4],
    bark: Colour,
) {
    let middle = foot - height;
    for lean in [-size / 2, 0, size / 2] {
        layer.line((x, middle + size), (x + lean, middle), bark);
    }
    let trunk = if size > 10 { 3 } else { 1 };
    layer.rect(x - trunk / 2, middle + size - 2, trunk, height - size + 2, bark);
    for (rank, colour) in (0..).zip(crown) {
        for puff in 0..2 * size - 5 * rank {
            let aside = between(-size + rank, size - 3 * rank, &[x, rank, puff]);
            let y = middle + 3 - 2 * rank - between(0, size / 2, &[x, puff, rank, 1])
                + aside * aside / (2 * size);
            layer.ellipse(x + aside, y, 4 - rank / 2, 2, colour);
        }
    }
}

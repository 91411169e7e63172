//! The town's steeples and domes, standing out of the cloud.

use super::Hour;
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::random;

pub fn paint(hour: &Hour) -> Layer {
    let mut layer = Layer::new(640, 100);
    let far =
        [(62, 38, 3), (150, 42, 3), (163, 34, 4), (300, 36, 3), (385, 40, 4), (470, 32, 3), (585, 38, 4)];
    let near = [(30, 8, 7), (47, 36, 4), (182, 26, 5), (335, 14, 6), (352, 14, 6), (505, 6, 8), (524, 38, 4)];
    for (steeples, distance) in [(far, 0.6), (near, 0.22)] {
        let stone = hour.stone.map(|colour| colour.mix(hour.haze, distance));
        for (middle, top, half) in steeples {
            steeple(&mut layer, middle, top, half, stone, hour.lamp.mix(hour.haze, distance));
        }
    }
    for middle in [138, 430] {
        dome(&mut layer, middle, 58, hour.stone.map(|colour| colour.mix(hour.haze, 0.35)));
    }
    layer.haze(hour.haze, (48, 0.0), (84, 0.7));
    layer
}

/// A lit rim on the left, then two faces.
fn facet(stone: [Colour; 4], across: i32, half: i32) -> Colour {
    stone[if across == -half { 0 } else { 1 + usize::from(across > 0) }]
}

/// A pointed roof, with crockets up its edges.
pub fn needle(layer: &mut Layer, middle: i32, top: i32, half: i32, height: i32, stone: [Colour; 4]) {
    for down in 0..height {
        let reach = half * down / (height - 1) + i32::from(down % 4 == 2 && down > 5 && half > 3);
        layer.rect(middle - reach, top + down, 2 * reach + 1, 1, |x, _| facet(stone, x - middle, reach));
    }
}

fn steeple(layer: &mut Layer, middle: i32, top: i32, half: i32, stone: [Colour; 4], lamp: Colour) {
    let eaves = top + 5 * half;
    needle(layer, middle, top, half - 1, 5 * half, stone);
    layer.rect(middle - half, eaves, 2 * half + 1, 100, |x, _| facet(stone, x - middle, half));
    for side in [-1, 1] {
        needle(layer, middle + side * half, eaves - half - 3, 1, half + 5, stone);
    }
    for y in (eaves + 1..100).step_by(13) {
        layer.rect(middle - half + 1, y, 2 * half, 1, stone[3]);
        for x in [middle - half / 2, middle + half / 2] {
            let glass = if random(&[x, y]) < 0.3 { lamp } else { stone[3] };
            layer.rect(x, y + 3, 1 + half / 6, 2 + half / 2, glass);
        }
    }
}

fn dome(layer: &mut Layer, middle: i32, base: i32, stone: [Colour; 4]) {
    needle(layer, middle, base - 24, 2, 13, stone);
    layer.ellipse(middle, base, 11, 12, |x: i32, y: i32| {
        let from = |right: i32| (x - middle - right).pow(2) + (y - base - right).pow(2);
        stone[if from(1) > 140 { 0 } else { 1 + usize::from(from(-6) > 130) }]
    });
    layer.rect(middle - 12, base + 1, 25, 50, |x, _| facet(stone, x - middle, 12));
    for x in (middle - 9..middle + 10).step_by(4) {
        layer.rect(x, base + 4, 2, 6, stone[3]);
    }
}

//! Behind the tower: the frozen river, winding past a mill and a fair to a palace of glass.

use crate::picture::backdrop::clouds;
use crate::picture::backdrop::colour::{Colour, ColourLookup, band, ramp};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, between, random};

const WIDTH: i32 = 350;
/// The rest slides by behind the river, whose own sky hides it.
const SLIDING_WIDTH: i32 = 449;
const HEIGHT: i32 = 200;
const HORIZON: i32 = 84;

/// The middle of the river on a row, and half its width.
fn river(y: i32) -> (f32, f32) {
    let near = (y - HORIZON).max(0) as f32;
    let bends = libm::sinf(near.sqrt() * 1.9) * (4.0 + near * 0.42);
    (322.0 - near * near * 0.016 + bends, 2.0 + near * 0.3)
}

pub fn paint(ink: ColourLookup) -> Layer {
    let mut layer = Layer::new(WIDTH, HEIGHT);
    let sky = ramp(&[ink('1'), ink('2'), ink('3'), ink('a'), ink('b'), ink('c'), ink('d')], 3);
    layer.fill(|x, y| band(&sky, y as f32 / (HORIZON - 4) as f32, x, y));
    for star in 0..90 {
        let (x, y) = (between(0, WIDTH, &[star]), between(0, 58, &[star, 1]));
        layer.dot(x, y, ink('f').alpha(0.25 + 0.25 * (star % 3) as f32));
    }
    let moon = clouds::moon(ink('f'), ink('d').mix(ink('7'), 0.35), ink('a'));
    layer.rect(96, 38, 29, 29, |x: i32, y: i32| moon.get(x - 96, y - 38));
    for (seed, height, share) in [(1, 26.0, 0.55), (2, 15.0, 0.2)] {
        let ridge = Noise { seed, period: WIDTH, size: [34.0, 1.0] };
        let top = |x: i32| HORIZON + 3 - (height * ridge.rough(x, 0) * (1.2 - x as f32 / 500.0)) as i32;
        layer.fill(|x, y| match y - top(x) {
            ..0 => Colour::CLEAR,
            0..4 if top(x + 2) < top(x - 2) => ink('e').mix(ink('b'), 0.6 - share / 2.0),
            _ => ink('a').mix(ink('c'), share + 0.1),
        });
    }
    let snow =
        ramp(&[ink('b').mix(ink('6'), 0.3), ink('a').mix(ink('5'), 0.45), ink('3').mix(ink('4'), 0.6)], 3);
    let fields = Noise { seed: 8, period: WIDTH, size: [46.0, 5.0] };
    layer.rect(0, HORIZON, WIDTH, HEIGHT, |x: i32, y: i32| {
        let ((middle, half), near) = (river(y), (y - HORIZON) as f32 / 80.0);
        match (x as f32 - middle).abs() - half {
            ..0.0 if random(&[(x + 3 * y) / 7, y]) > 0.82 => ink('N').mix(ink('6'), 0.3),
            ..0.0 => band(
                &[ink('e').mix(ink('7'), 0.5), ink('6').mix(ink('M'), 0.5), ink('L').mix(ink('5'), 0.4)],
                near * 1.4,
                x,
                y,
            ),
            ..2.0 => ink('3').mix(ink('b'), 0.4),
            _ => band(&snow, near + 0.35 * (fields.at(x, y) - 0.5), x, y),
        }
    });
    let woods = Noise { seed: 3, period: WIDTH, size: [36.0, 12.0] };
    for y in HORIZON + 2..HEIGHT {
        let (height, (middle, half)) = (3 + (y - HORIZON) / 9, river(y));
        let colour = ink('b').mix(ink('2'), ((y - HORIZON) / 10) as f32 * 0.14 + 0.2);
        for x in (0..WIDTH).filter(|x| random(&[*x, y]) < 0.5 / height as f32 && woods.at(*x, y) > 0.58) {
            if (x as f32 - middle).abs() > half + 4.0 + 2.0 * height as f32 {
                layer.polygon(
                    &[(x - height / 3, y), (x, y - height), (x + 1, y - height), (x + 1 + height / 3, y)],
                    colour,
                );
            }
        }
    }
    palace(&mut layer, ink, 322, HORIZON + 1);
    fair(&mut layer, ink, 322, HORIZON + 22);
    mill(&mut layer, ink, 328, HORIZON + 47);
    let mut whole = Layer::new(SLIDING_WIDTH, HEIGHT);
    whole.rect(0, 0, WIDTH, HEIGHT, |x: i32, y: i32| layer.get(x, y));
    whole
}

fn palace(layer: &mut Layer, ink: ColourLookup, middle: i32, foot: i32) {
    let curtain = Noise { seed: 5, period: WIDTH, size: [3.0, 1.0] };
    for x in middle - 70..WIDTH {
        let hem = foot - 38 + (libm::sinf(x as f32 / 13.0) * 5.0) as i32 + (middle - x) / 6;
        let length = 8 + (curtain.at(x, 0) * 16.0) as i32;
        let strength = (1.0 - (x - middle).abs() as f32 / 70.0) * 0.6;
        layer.rect(x, hem - length, 1, length, |_, y: i32| {
            ink('I')
                .mix(ink('M'), 0.4)
                .alpha((strength * (1.0 - (hem - y) as f32 / length as f32) * 6.0).round() / 6.0)
        });
    }
    for (aside, height) in [(-12, 9), (12, 11), (-7, 16), (7, 18), (0, 28)] {
        let x = middle + aside;
        let spire = [
            (x - 3, foot),
            (x - 2, foot - height * 2 / 3),
            (x, foot - height),
            (x + 1, foot - height),
            (x + 3, foot - height * 2 / 3),
            (x + 4, foot),
        ];
        layer.polygon(
            &spire,
            |across: i32, _| if across <= x { ink('N') } else { ink('M').mix(ink('5'), 0.4) },
        );
    }
}

fn fair(layer: &mut Layer, ink: ColourLookup, middle: i32, foot: i32) {
    for (aside, drop, half, stripe) in [(-13, -3, 5, 'H'), (13, -2, 5, 'P'), (0, 1, 7, 'S')] {
        let (x, y) = (middle + aside, foot + drop);
        layer.ellipse(x, y, half + 4, 2, ink('T').alpha(0.3));
        let tent = [
            (x - half, y),
            (x - half, y - 4),
            (x, y - 4 - half),
            (x + 1, y - 4 - half),
            (x + half + 1, y - 4),
            (x + half + 1, y),
        ];
        layer.polygon(&tent, |across: i32, _| ink(if across / 2 % 2 == 0 { stripe } else { 'm' }));
        layer.rect(x - 1, y - 3, 3, 3, ink('D'));
        layer.rect(x, y - 7 - half, 1, 3, ink('2'));
        layer.rect(x + 1, y - 7 - half, 2, 1, ink('D'));
    }
}

fn mill(layer: &mut Layer, ink: ColourLookup, middle: i32, foot: i32) {
    layer.rect(middle - 7, foot - 11, 16, 11, |x: i32, _| ink(if x < middle + 4 { 'j' } else { 'i' }));
    layer.polygon(
        &[
            (middle - 10, foot - 10),
            (middle - 4, foot - 19),
            (middle + 6, foot - 19),
            (middle + 12, foot - 10),
        ],
        |x: i32, _| ink(if x < middle + 5 { '7' } else { '6' }),
    );
    layer.rect(middle + 3, foot - 22, 2, 4, ink('i'));
    layer.rect(middle - 1, foot - 7, 2, 3, ink('D'));
    let (x, y) = (middle - 10, foot - 4);
    layer.disc(x, y, 6, |across: i32, down: i32| {
        let (across, down) = (across - x, down - y);
        let is_wood = across * across + down * down > 24 || across * down == 0 || across.abs() == down.abs();
        ink('h').only_if(is_wood)
    });
}

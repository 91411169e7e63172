//! The nearer layers, which repeat upward: piers joined by arches, and roots.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{arch, block, curve, heading, masonry, repeated, rounded, turns};
use crate::picture::backdrop::noise::random;
use crate::picture::backdrop::relief::Relief;

const PIERS: Vec2 = vec2(448.0, 288.0);
const ROOTS: Vec2 = vec2(608.0, 320.0);
const SPRING_LINE: f32 = 84.0;
/// Where their flames stand; the game draws those.
const CANDLES: [Vec2; 4] = [vec2(40.0, 112.0), vec2(184.0, 112.0), vec2(40.0, 232.0), vec2(184.0, 196.0)];

pub fn piers() -> Relief {
    let mut hall = Relief::repeating(PIERS);
    rib(&mut hall, vec2(112.0, SPRING_LINE), 62.0, 104.0, 120.0);
    // The wide arch has fallen in, for its crown would pass for a bridge.
    rib(&mut hall, vec2(336.0, SPRING_LINE), 142.0, 142.0, 74.0);
    for (seed, x) in (40..).zip([214.0, 205.0, 458.0, 466.0]) {
        root(&mut hall, vec2(x, 14.0 + 14.0 * (seed % 2) as f32), 44.0, 2.0, 2.0, seed);
    }
    for (seed, x) in (0..).zip([40.0, 184.0]) {
        hall.paint(vec2(x, PIERS.y / 2.0), vec2(11.0, PIERS.y / 2.0), |place| {
            let facet =
                f32::from(place.x < -6.0) + 2.0 * f32::from(place.x < -10.0) - f32::from(place.x > 6.0);
            Some(2.0 + facet + masonry(place + vec2(x, 0.0), vec2(9.0, 6.0)))
        });
        hall.paint(vec2(x, SPRING_LINE), vec2(15.0, 7.0), |place| {
            let half = 14.0 - (place.y.abs() / 2.0).floor();
            (place.x.abs() < half)
                .then(|| 2.4 + rounded(place / vec2(half, 20.0)) - f32::from(place.y.rem_euclid(3.0) < 1.0))
        });
        for strand in 0..3 {
            root(&mut hall, vec2(x + 12.0 * (strand - 1) as f32, -30.0), 70.0, 2.4, 2.0, 10 * seed + strand);
        }
    }
    for (seed, x) in (30..).zip([-44.0, -20.0, 0.0, 22.0, 36.0]) {
        root(&mut hall, vec2(112.0 + x, -24.0 + 0.9 * f32::abs(x)), 34.0, 1.6, 2.0, seed);
    }
    for flame in CANDLES {
        hall.plate(flame, Vec2::splat(16.0), 0.0, |place| arch(place, 5.0, 7.0).max(place.y - 10.0));
        hall.paint(flame + vec2(0.0, 5.0), vec2(3.0, 4.0), |place| {
            (block(place, vec2(1.0 + f32::from(place.y > 3.0), 4.0)) < 0.0).then_some(4.0 - place.y / 2.5)
        });
        hall.lamp(flame, vec2(30.0, 52.0), 2.4, 0.5);
        hall.lamp(flame, vec2(14.0, 20.0), 4.0, 1.2);
    }
    hall
}

/// Broken off `standing` pixels up.
fn rib(hall: &mut Relief, centre: Vec2, half: f32, rise: f32, standing: f32) {
    hall.paint(centre, vec2(half, rise) + 12.0, |place| {
        let outside = arch(place, half, rise);
        let is_joint = repeated(turns(place) * 6.0 * half, 8.0).abs() < 0.55;
        ((-standing + 2.0 * (outside / 3.0).floor()..0.0).contains(&place.y) && (0.0..9.0).contains(&outside))
            .then(|| if is_joint { 1.0 } else { 2.0 + 3.0 * f32::from(outside < 1.2) })
    });
}

/// Two old stems wound round each other, which throw out rootlets.
pub fn roots() -> Relief {
    let mut tangle = Relief::repeating(ROOTS);
    for (seed, x, girth) in [(100, 12.0, 4.0), (200, 372.0, 2.6)] {
        let at = |y: f32, twist: f32| {
            let wave = |count: f32, shift: f32| heading(count * y / ROOTS.y + shift).y;
            vec2(x + 11.0 * wave(1.0, x / 90.0) + 1.5 * girth * wave(3.0, twist) + 1.5 * wave(8.0, twist), y)
        };
        for shoot in 0..7 {
            let y = ROOTS.y * (shoot as f32 + random(&[seed, shoot])) / 7.0;
            root(&mut tangle, at(y, 0.0), 52.0, 0.55 * girth, 0.6, seed + shoot);
        }
        for (twist, girth) in [(0.45, 0.65 * girth), (0.0, girth)] {
            let stem: Vec<_> = (0..=ROOTS.y as i32).map(|y| (at(y as f32, twist), girth)).collect();
            tangle.tube(&stem, 1.2, 2.6);
        }
    }
    tangle
}

/// Hangs down and forks until it is a thread.
fn root(relief: &mut Relief, from: Vec2, length: f32, girth: f32, tone: f32, seed: i32) {
    let luck = |key: i32| random(&[seed, key]) - 0.5;
    let (length, lean) = (length * (1.0 + luck(0)), luck(1) + 0.25 * luck(1).signum());
    let points =
        [Vec2::ZERO, vec2(0.7 * lean, 0.2), vec2(0.3 * lean + 0.5 * luck(2), 0.6), vec2(0.6 * lean, 1.0)];
    let path = curve(points.map(|point| from + point * length), [girth, 0.5]);
    relief.tube(&path, tone, girth.min(2.0) - 0.8);
    if girth > 1.0 {
        for fork in 1..3 {
            root(
                relief,
                path[path.len() * fork / 4].0,
                0.5 * length,
                0.55 * girth,
                tone,
                3 * seed + fork as i32,
            );
        }
    }
}

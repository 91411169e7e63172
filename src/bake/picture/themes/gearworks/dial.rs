//! The clock's face from inside the tower: amber glass in an iron frame, with everything mirrored.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{arch, heading, masonry, ring, spoked, stroke, turns};
use crate::picture::backdrop::noise::{Noise, random};
use crate::picture::backdrop::relief::Relief;

const SIZE: Vec2 = vec2(512.0, 250.0);
const CENTRE: Vec2 = vec2(256.0, 116.0);
const RADIUS: f32 = 68.0;
const REACH: Vec2 = Vec2::splat(RADIUS + 16.0);
const HOURS: [&str; 12] = ["XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"];

pub fn dial() -> Relief {
    let mut wall = Relief::new(SIZE);
    wall.paint(SIZE / 2.0, SIZE / 2.0, |place| Some(6.0 + masonry(place, vec2(16.0, 8.0)).min(0.0)));
    for x in [-170.0, 170.0, 256.0] {
        louvre(&mut wall, CENTRE + vec2(x, -16.0));
    }
    wall.paint(CENTRE, REACH, |place| {
        let is_joint = spoked(place, 40.0, 0.0).y.abs() < 0.6 || place.length() > RADIUS + 13.0;
        (place.length() < RADIUS + 14.0).then_some(if is_joint { 2.0 } else { 4.0 })
    });
    let smoke = Noise { seed: 4, period: SIZE.x as i32, size: [90.0, 22.0] };
    wall.shade(SIZE / 2.0, SIZE / 2.0, |place| {
        let place = (place + SIZE / 2.0).as_ivec2();
        (smoke.rough(place.x, place.y) - 0.35).max(0.0) * place.y as f32 / 36.0
    });
    wall.lamp(CENTRE, vec2(170.0, 150.0), 2.6, 1.5);
    glass(&mut wall);
    wall.vignette(36.0);
    wall
}

fn louvre(wall: &mut Relief, centre: Vec2) {
    wall.paint(centre, Vec2::splat(56.0), |place| {
        let outside = arch(place, 13.0, 20.0).max(place.y - 50.0);
        let is_slat = (place.y - place.x.abs() / 2.0).rem_euclid(5.0) < 2.0 || place.x.abs() < 1.0;
        (outside < 3.0).then_some(if outside > 0.0 || is_slat { 5.0 } else { 8.0 })
    });
}

fn glass(wall: &mut Relief) {
    wall.paint(CENTRE, REACH, |place| {
        let pane = [(turns(place) * 12.0 + 0.5).floor() as i32, (place.length() / 21.0) as i32];
        (place.length() < RADIUS).then(|| 9.0 + f32::from(random(&pane) > 0.6))
    });
    wall.lamp(CENTRE - 8.0, REACH, 2.6, 0.0);
    wall.paint(CENTRE, REACH, |place| (numerals(place) < 0.0).then_some(5.0));
    wall.paint(CENTRE, REACH, |place| (tracery(place) < 0.0).then_some(8.0));
    wall.paint(CENTRE, REACH, |place| (hands(place) < 0.0).then_some(5.0));
    wall.plate(CENTRE, REACH, 5.0, |place| {
        let minute = spoked(place, 60.0, 0.0);
        let mark = (minute.y.abs() - 0.7).max(ring(place, RADIUS - 6.0, RADIUS));
        ring(place, RADIUS - 1.0, RADIUS + 4.0).min(mark).min(ring(place, 2.0, 7.0))
    });
    wall.warm(CENTRE, REACH, |place| f32::from(place.length() < RADIUS + 4.0));
}

fn tracery(place: Vec2) -> f32 {
    let petal = spoked(place, 12.0, 0.5);
    let rings = ring(place, 40.0, 42.5).min(ring(place, 61.0, 62.5)).min(ring(place, 14.0, 15.5));
    let bar = stroke(petal, vec2(15.0, 0.0), vec2(61.0, 0.0), 0.6);
    let cusp = spoked(place, 12.0, 0.0) - vec2(31.0, 0.0);
    rings.min(bar).min(ring(cusp, 7.2, 8.4).max(-cusp.x))
}

fn numerals(place: Vec2) -> f32 {
    let hour = ((-0.25 - turns(place)) * 12.0).round().rem_euclid(12.0) as usize;
    let spoke = spoked(place, 12.0, 0.0);
    let (at, tall) = (vec2(-spoke.y, 51.5 - spoke.x), 6.0);
    let width = |letter: char| if letter == 'I' { 3.6 } else { 8.0 };
    let mut left = -HOURS[hour].chars().map(width).sum::<f32>() / 2.0;
    let letters = HOURS[hour].chars().map(|letter| {
        let at = at - vec2(left + width(letter) / 2.0, 0.0);
        left += width(letter);
        let (top, bottom) = match letter {
            'I' => (0.0, 0.0),
            'V' => (2.7, 0.0),
            _ => (2.7, -2.7),
        };
        let limb =
            |side: f32, half: f32| stroke(at, vec2(side * top, -tall), vec2(side * bottom, tall), half);
        limb(-1.0, 1.0).min(limb(1.0, 0.65))
    });
    letters.fold(f32::MAX, f32::min)
}

/// Stopped at eight minutes to midnight.
fn hands(place: Vec2) -> f32 {
    let hand = |minutes: f32, length: f32| {
        let way = heading(-0.25 - minutes / 60.0);
        let at = vec2(place.dot(way), place.perp_dot(way).abs());
        let spade =
            ((at.x - 0.72 * length).abs() * 0.5 + at.y - 4.6).min(ring(at + vec2(15.0, 0.0), 1.5, 4.5));
        stroke(at, vec2(-11.0, 0.0), vec2(length, 0.0), 1.8 - at.x / length).min(spade)
    };
    hand(52.0, 56.0).min(hand(59.3, 38.0))
}

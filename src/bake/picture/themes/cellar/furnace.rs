//! The great furnace with its arms of ducting, between heaps of barrels.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{arch, block, curve, masonry, repeated, ring, rounded, turns};
use crate::picture::backdrop::noise::{Noise, random};
use crate::picture::backdrop::relief::Relief;

const SIZE: Vec2 = vec2(560.0, 250.0);
/// Where the arch of the fire door springs.
const MOUTH: Vec2 = vec2(280.0, 150.0);
const FLOOR: f32 = 196.0;

pub fn furnace() -> Relief {
    let mut room = Relief::new(SIZE);
    ducts(&mut room);
    body(&mut room);
    door(&mut room);
    for (left, count, radius) in [(168.0, 3, 10.0), (350.0, 2, 11.0), (420.0, 4, 12.0), (30.0, 2, 22.0)] {
        heap(&mut room, left, count, radius);
    }
    let rubble = Noise { seed: 3, period: SIZE.x as i32, size: [22.0, 40.0] };
    room.paint(vec2(SIZE.x / 2.0, FLOOR), vec2(SIZE.x / 2.0, SIZE.y - FLOOR), |place| {
        (place.y > -9.0 * rubble.rough(place.x.floor() as i32, 0))
            .then(|| 2.0 + masonry(place, vec2(10.0, 4.0)).min(0.0))
    });
    // Most of it stays cool, so that the warm brick she stands on shows against it.
    room.lamp(MOUTH, vec2(150.0, 170.0), 1.6, 0.7);
    room.lamp(MOUTH, vec2(58.0, 62.0), 2.4, 1.0);
    fire(&mut room);
    room.vignette(44.0);
    room
}

fn ducts(room: &mut Relief) {
    for side in [-1.0, 1.0] {
        let arms = [
            ([(36.0, -14.0), (84.0, -20.0), (70.0 + 8.0 * side, -70.0), (80.0, -160.0)], 6.5),
            ([(18.0, -44.0), (54.0, -56.0), (40.0, -100.0), (44.0, -160.0)], 5.0),
        ];
        for (points, radius) in arms {
            let path = curve(points.map(|(x, y)| MOUTH + vec2(x * side, y)), [radius; 2]);
            room.tube(&path, 1.6, 2.6);
            for collar in path.chunks_exact(26) {
                room.tube(&[(collar[22].0, radius + 1.4), (collar[23].0, radius + 1.4)], 3.4, 2.0);
            }
        }
    }
}

/// A brick bottle, hooped with iron.
fn body(room: &mut Relief) {
    room.paint(MOUTH, vec2(56.0, MOUTH.y), |place| {
        let up = ((8.0 - place.y) / 92.0).clamp(0.0, 1.0);
        let half = 50.0 - 37.0 * up * up * (3.0 - 2.0 * up) * up.sqrt();
        let across = place.x / half;
        let bowed = place.y + 5.0 * (1.0 - across * across).max(0.0).sqrt() * half / 50.0;
        let (hoop, light) = (repeated(bowed + 33.0, 24.0), rounded(vec2(across.clamp(-1.0, 1.0), 0.0)));
        if hoop.abs() < 2.5 && place.x.abs() < half + 1.5 {
            let is_rivet = hoop.abs() < 0.6 && repeated(place.x, 7.0).abs() < 0.6;
            return Some(1.4 + light + 3.0 * f32::from(is_rivet) + 2.0 * f32::from(hoop > 1.5));
        }
        let round_the_side = half * across * (1.0 + 0.4 * across * across);
        (across.abs() < 1.0).then(|| 2.6 + 2.3 * light + masonry(vec2(round_the_side, bowed), vec2(8.0, 4.0)))
    });
}

fn door(room: &mut Relief) {
    room.paint(MOUTH, vec2(32.0, 50.0), |place| {
        let outside = arch(place, 21.0, 21.0);
        let along = if place.y < 0.0 { turns(place) * 156.0 + 3.0 } else { place.y + 3.0 };
        let is_joint = repeated(along, 6.0).abs() < 0.55 || outside > 7.0;
        if outside < 0.0 {
            return Some(2.0 + masonry(place, vec2(8.0, 4.0)));
        }
        (outside < 8.0).then(|| if is_joint { 0.0 } else { 4.0 + 2.0 * f32::from(outside < 1.5) })
    });
    let gauge = MOUTH - vec2(0.0, 49.0);
    room.plate(gauge, Vec2::splat(9.0), 3.0, |place| place.length() - 8.0);
    room.paint(gauge, Vec2::splat(6.0), |place| {
        let is_needle = (place.x + place.y).abs() < 0.6 && (-1.0..3.0).contains(&place.x);
        (place.length() < 5.6).then_some(if is_needle { 0.0 } else { 7.0 })
    });
}

/// Embers behind a grate. Their tones are the warm ramp's last.
fn fire(room: &mut Relief) {
    let embers = Noise { seed: 9, period: 64, size: [5.0, 9.0] };
    let is_inside = |place: Vec2| arch(place, 21.0, 21.0) < 0.0 && place.y < 22.0;
    room.paint(MOUTH, Vec2::splat(24.0), |place| {
        let is_bar = repeated(place.x, 7.0).abs() < 1.0 || (place.y + 2.0).abs() < 1.0;
        let heat = 1.0 - ((place - vec2(0.0, 16.0)) / vec2(30.0, 40.0)).length();
        let tone = 5.8 + 5.4 * heat + 2.4 * embers.at(place.x as i32, place.y as i32);
        is_inside(place).then_some(if is_bar { 2.0 + 2.0 * heat } else { tone })
    });
    room.warm(MOUTH, Vec2::splat(24.0), |place| f32::from(is_inside(place)));
}

/// A pyramid of barrels, seen end on.
fn heap(room: &mut Relief, left: f32, count: i32, radius: f32) {
    for row in 0..count {
        for column in 0..count - row {
            let across = left + radius * (2 * column + row) as f32;
            let centre = vec2(across, FLOOR - 3.0 - radius * (1.0 + 1.74 * row as f32)).round();
            let (reach, stave) = (Vec2::splat(radius + 1.0), (radius / 2.6).round());
            let is_upright = random(&[row, column, count]) < 0.6;
            room.paint(centre, reach, |place| {
                let is_seam = (if is_upright { place.x } else { place.y }).rem_euclid(stave) < 1.0;
                let is_shaded = (place - 1.5).length() > radius - 3.0;
                (place.length() < radius + 0.8)
                    .then(|| if is_shaded { 0.0 } else { 3.0 - f32::from(is_seam) })
            });
            room.plate(centre, reach, 4.0, |place| ring(place, radius * 0.8, radius));
            room.plate(centre + vec2(0.0, radius * 0.4), reach, 4.0, |place| {
                block(place, vec2(1.0, radius / 7.0))
            });
            room.warm(centre, reach, |place| 0.35 * f32::from(place.length() < radius));
        }
    }
}

//! Outlines as distances, negative inside, and surfaces as changes of tone.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use super::noise::random;

/// Springs from y = 0 and is open below. Round if `rise` equals `half` its width, pointed if more.
pub fn arch(place: Vec2, half: f32, rise: f32) -> f32 {
    let radius = (half * half + rise * rise) / (2.0 * half);
    vec2(place.x.abs() + radius - half, place.y.min(0.0)).length() - radius
}

pub fn block(place: Vec2, half: Vec2) -> f32 {
    (place.abs() - half).max_element()
}

pub fn ring(place: Vec2, inner: f32, outer: f32) -> f32 {
    (inner - place.length()).max(place.length() - outer)
}

pub fn stroke(place: Vec2, from: Vec2, to: Vec2, half: f32) -> f32 {
    let along = ((place - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    place.distance(from.lerp(to, along)) - half
}

/// Of a step in whole pixels.
pub fn length(across: i32, down: i32) -> f32 {
    ((across * across + down * down) as f32).sqrt()
}

/// Turns clockwise from the right.
pub fn turns(place: Vec2) -> f32 {
    libm::atan2f(place.y, place.x) / TAU
}

pub fn heading(turns: f32) -> Vec2 {
    vec2(libm::cosf(turns * TAU), libm::sinf(turns * TAU))
}

/// From the nearest multiple of `period`.
pub fn repeated(value: f32, period: f32) -> f32 {
    value - (value / period).round() * period
}

/// Repeats a shape that lies along +x `count` times round the centre, turned by `shift` of a repeat.
pub fn spoked(place: Vec2, count: f32, shift: f32) -> Vec2 {
    heading(repeated(turns(place) - shift / count, 1.0 / count)) * place.length()
}

/// The light on a ball or a cylinder, from -1 to 1, at a point of the unit disc.
pub fn rounded(aside: Vec2) -> f32 {
    let facing = (1.0 - aside.length_squared()).max(0.0).sqrt();
    1.6 * (0.6 * facing - aside.dot(vec2(0.62, 0.5))) - 0.6
}

/// Courses of blocks, some paler than others, whose joints show only here and there.
pub fn masonry(place: Vec2, size: Vec2) -> f32 {
    let row = (place.y / size.y).floor();
    let place = place + vec2(row * size.x / 2.0, 0.0);
    let luck = random(&[(place.x / size.x).floor() as i32, row as i32]);
    let within = place.rem_euclid(size);
    match (within.min_element() < 1.0, luck) {
        (true, 0.3..) | (false, ..0.08) => -1.0,
        (false, 0.8..) => 1.0,
        _ => 0.0,
    }
}

/// Points along a cubic Bézier curve, about a pixel apart, with a radius that runs between `radii`.
pub fn curve([a, b, c, d]: [Vec2; 4], radii: [f32; 2]) -> Vec<(Vec2, f32)> {
    let steps = (a.distance(b) + b.distance(c) + c.distance(d)).ceil();
    let at = |t: f32| {
        let middle = b.lerp(c, t);
        (
            a.lerp(b, t).lerp(middle, t).lerp(middle.lerp(c.lerp(d, t), t), t),
            radii[0] + (radii[1] - radii[0]) * t,
        )
    };
    (0..=steps as i32).map(|step| at(step as f32 / steps)).collect()
}

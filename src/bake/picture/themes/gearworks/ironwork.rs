//! What does not turn: the frames that carry the wheels, the pendulum and a length of chain.
//! Nothing here is level, so nothing looks like a ledge.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{block, repeated, ring, rounded, spoked, stroke};
use crate::picture::backdrop::relief::Relief;

const FAR: Vec2 = vec2(512.0, 288.0);
const NEAR: Vec2 = vec2(560.0, 336.0);

pub fn far_frame() -> Relief {
    let mut frame = Relief::repeating(FAR);
    for x in [130.0, 388.0, 10.0] {
        frame.paint(vec2(x, FAR.y / 2.0), vec2(8.0, FAR.y / 2.0), |place| {
            (lattice(place, 8.0, 1.0) < 0.0).then_some(5.0)
        });
    }
    frame
}

pub fn near_frame() -> Relief {
    let mut frame = Relief::repeating(NEAR);
    for x in [110.0, 452.0] {
        let (centre, reach) = (vec2(x, NEAR.y / 2.0), vec2(12.0, NEAR.y / 2.0));
        frame.plate(centre, reach, 2.0, |place| lattice(place, 12.0, 2.0));
        frame.paint(centre, reach, |place| {
            (block(vec2(place.x.abs() - 9.5, repeated(place.y - 0.5, 8.0)), Vec2::splat(0.6)) < 0.0)
                .then_some(5.0)
        });
        let pipe = x + 19.0;
        frame.tube(&[(vec2(pipe, 0.0), 3.0), (vec2(pipe, NEAR.y), 3.0)], 3.0, 2.4);
        for y in [30.0, 142.0, 254.0] {
            frame.tube(&[(vec2(pipe, y), 4.5), (vec2(pipe, y + 2.0), 4.5)], 4.0, 2.6);
        }
    }
    frame
}

/// Two uprights, cross-braced.
fn lattice(place: Vec2, half: f32, bar: f32) -> f32 {
    let upright = (place.x.abs() - half + bar).abs() - bar;
    let brace = (place.x.abs() - repeated(place.y, 2.0 * half).abs()).abs() - bar;
    upright.min(brace.max(place.x.abs() - half))
}

/// A gridiron rod and a lens of a bob, engraved with a star.
pub fn pendulum() -> Relief {
    const BOB: Vec2 = vec2(32.0, 190.0);
    const RADIUS: f32 = 27.0;
    let mut pendulum = Relief::new(vec2(64.0, 236.0));
    for (x, tone) in [(-6.0, 5.0), (0.0, 7.0), (6.0, 5.0)] {
        pendulum.tube(&[(vec2(BOB.x + x, 0.0), 2.0), (BOB + vec2(x, 0.0), 2.0)], tone, 3.6);
    }
    for y in [70.0, 128.0] {
        pendulum.plate(vec2(BOB.x, y), Vec2::splat(12.0), 6.0, |place| {
            (place.x.abs() * 0.6 + place.y.abs() - 7.0).max(1.5 - place.length())
        });
    }
    pendulum.plate(BOB, Vec2::splat(44.0), 5.0, |place| {
        let scroll = ring(vec2(place.x.abs() - 11.0, place.y + 30.0), 2.0, 5.0);
        let nut = stroke(place, Vec2::ZERO, vec2(0.0, 36.0), 2.0).min(place.distance(vec2(0.0, 36.0)) - 4.0);
        scroll.min(nut).min(place.length() - RADIUS)
    });
    pendulum.paint(BOB, Vec2::splat(RADIUS), |place| {
        let ray = spoked(place, 8.0, 0.0);
        let facet = if ray.x + 3.4 * ray.y.abs() < 17.0 { 0.4 + 1.2 * ray.y.signum() } else { 0.0 };
        let groove = f32::from(ring(place, 19.0, 20.0).min(ring(place, RADIUS - 4.0, RADIUS)) < 0.0);
        (place.length() < RADIUS - 3.0)
            .then(|| 6.4 + 4.2 * rounded(place / (RADIUS - 3.0)) + facet - 2.0 * groove)
    });
    pendulum.warm(BOB, BOB, |_| 1.0);
    pendulum
}

pub fn chain() -> Relief {
    const SIZE: Vec2 = vec2(8.0, 224.0);
    let mut chain = Relief::repeating(SIZE);
    let link = |place: Vec2, y: f32, half: f32| {
        stroke(vec2(place.x, repeated(place.y - y, 14.0)), vec2(0.0, -2.0), vec2(0.0, 2.0), half)
    };
    chain.plate(SIZE / 2.0, SIZE / 2.0, 2.0, |place| link(place, 0.0, 2.8).abs() - 1.0);
    chain.plate(SIZE / 2.0, SIZE / 2.0, 3.0, |place| (place.x.abs() - 1.0).max(link(place, 7.0, 3.0)));
    chain
}

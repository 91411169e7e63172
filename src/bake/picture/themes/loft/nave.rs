//! Stonework: the wall that holds the windows, and the columns before it.

use macroquad::math::{Vec2, vec2};

use super::glass::{LANCETS, ROSE, ROSE_RADIUS, lancet};
use crate::picture::backdrop::distance::{arch, masonry, repeated, ring, rounded, spoked};
use crate::picture::backdrop::relief::Relief;

const WALL: Vec2 = vec2(512.0, 250.0);
const COLUMNS: Vec2 = vec2(464.0, 320.0);

pub fn wall() -> Relief {
    let mut wall = Relief::new(WALL);
    wall.paint(WALL / 2.0, WALL / 2.0, |place| Some(5.0 + masonry(place, vec2(16.0, 7.0)).min(0.0)));
    for (grown, tone) in [(12.0, 5.0), (6.0, 4.0), (0.0, 3.0)] {
        wall.plate(ROSE + vec2(0.0, 22.0), WALL / 2.0, tone, |place| arch(place, 74.0, 96.0) - grown);
    }
    let reach = Vec2::splat(ROSE_RADIUS + 10.0);
    wall.plate(ROSE, reach, 4.0, |place| place.length() - ROSE_RADIUS - 9.0);
    wall.plate(ROSE, reach, 2.0, |place| place.length() - ROSE_RADIUS - 1.0);
    wall.plate(ROSE, reach, 5.0, |place| {
        spoked(place, 48.0, 0.0).distance(vec2(ROSE_RADIUS + 5.0, 0.0)) - 2.0
    });
    for centre in LANCETS {
        wall.plate(centre, Vec2::splat(80.0), 5.0, |place| lancet(place) - 6.0);
        wall.plate(centre, Vec2::splat(80.0), 2.0, |place| lancet(place) - 2.0);
        wall.lamp(centre + vec2(0.0, 20.0), vec2(48.0, 90.0), 2.2, 0.0);
    }
    wall.paint(vec2(WALL.x / 2.0, 196.0), vec2(WALL.x / 2.0, 30.0), |place| {
        let outside = arch(vec2(repeated(place.x, 16.0), place.y), 5.0, 9.0);
        (outside < 1.0).then_some(if outside < 0.0 { 3.0 } else { 6.0 })
    });
    wall.lamp(ROSE, vec2(130.0, 140.0), 5.0, 1.3);
    wall.vignette(34.0);
    wall
}

pub fn columns() -> Relief {
    const SPRING_LINE: f32 = 70.0;
    let mut nave = Relief::repeating(COLUMNS);
    let bay = vec2(0.0, SPRING_LINE);
    nave.plate(bay, Vec2::splat(130.0), 3.0, |place| {
        let rib =
            |place: Vec2, half: f32, rise: f32, thick: f32| (arch(place, half, rise) - thick).abs() - thick;
        let lights = rib(vec2(place.x.abs() - 37.0, place.y), 35.0, 48.0, 1.5);
        let eye = place + vec2(0.0, 66.0);
        let foils = (spoked(eye, 4.0, 0.0).distance(vec2(10.0, 0.0)) - 9.0).abs() - 1.2;
        let pendant = (place.x.abs() + (place.y - 2.0).abs() * 0.5) - 4.0;
        rib(place, 72.0, 104.0, 3.0)
            .min(lights)
            .min(ring(eye, 20.0, 23.0))
            .min(foils)
            .max(place.y)
            .min(pendant)
    });
    for x in [-80.0, 80.0] {
        for (aside, radius, tone) in [(-8.0, 3.0, 2.4), (8.0, 3.0, 1.6), (0.0, 5.0, 2.6)] {
            let at = |y: f32| (vec2(x + aside, y), radius);
            nave.tube(&[at(0.0), at(COLUMNS.y)], tone + 0.6, 2.8);
        }
        for y in [SPRING_LINE, SPRING_LINE + 150.0] {
            nave.paint(vec2(x, y), vec2(15.0, 8.0), |place| {
                let half = 14.5 - place.y * place.y / 18.0;
                let leaf = f32::from((repeated(place.x, 5.0).abs() * 1.5 - place.y).rem_euclid(5.0) < 1.6);
                (place.x.abs() < half).then(|| 4.0 + 2.6 * rounded(place / vec2(half, 16.0)) - 1.5 * leaf)
            });
        }
    }
    nave
}

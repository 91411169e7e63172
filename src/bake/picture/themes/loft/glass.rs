//! Stained glass, and the light that comes through it.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::colour::{Colour, ColourLookup, banded};
use crate::picture::backdrop::distance::{arch, repeated, ring, spoked};
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{Noise, random};

pub const ROSE: Vec2 = vec2(256.0, 90.0);
pub const ROSE_RADIUS: f32 = 49.0;
pub const LANCETS: [Vec2; 5] =
    [vec2(0.0, 84.0), vec2(84.0, 90.0), vec2(130.0, 90.0), vec2(382.0, 90.0), vec2(428.0, 90.0)];

pub fn lancet(place: Vec2) -> f32 {
    arch(place, 11.0, 22.0).max(place.y - 66.0)
}

pub fn glaze(wall: &mut Layer, ink: ColourLookup) {
    wall.fill(|x: i32, y: i32| {
        let place = vec2(x as f32, y as f32) + 0.5;
        let in_lancet =
            |centre: &Vec2| lancet_pane(vec2(repeated(place.x - centre.x, 512.0), place.y - centre.y));
        let pane = rose_pane(place - ROSE).map(|pane| (pane, 0.36));
        let pane = pane.or_else(|| Some((LANCETS.iter().find_map(in_lancet)?, 0.5)));
        pane.map_or(Colour::CLEAR, |(symbol, haze)| {
            let shard = (3.0 * random(&[(x + y).div_euclid(4), (x - y).div_euclid(4)])).floor();
            ink(symbol).mix(ink('3'), haze + 0.09 * shard)
        })
    });
}

/// The palette's character for the glass at a place; none where there is stone.
fn rose_pane(place: Vec2) -> Option<char> {
    if place.length() > ROSE_RADIUS {
        return None;
    }
    let (petal, between) = (spoked(place, 12.0, 0.0), spoked(place, 12.0, 0.5));
    let heart = spoked(place, 6.0, 0.5).distance(vec2(5.5, 0.0));
    let leaf = arch(vec2(petal.y, 26.0 - petal.x), 5.4, 9.0).max(petal.y.abs() - 0.25 * petal.x + 1.0);
    let roundel = between - vec2(39.5, 0.0);
    let foil = spoked(roundel, 4.0, 0.0).distance(vec2(3.2, 0.0));
    let panes = [
        (place.length() - 3.0, 'E'),
        (heart - 2.8, 'D'),
        (place.length() - 10.0, 'c'),
        (petal.distance(vec2(26.0, 0.0)) - 2.4, 'e'),
        (leaf.max(ring(place, 12.0, 19.0)), 'M'),
        (leaf.max(20.0 - petal.x), 'd'),
        (roundel.length() - 1.8, 'D'),
        (foil - 2.8, 'Q'),
        (roundel.length() - 8.2, 'P'),
        (petal.distance(vec2(46.0, 0.0)) - 2.3, 'C'),
    ];
    panes.into_iter().find(|(outside, _)| *outside < 0.0).map(|(_, symbol)| symbol)
}

fn lancet_pane(place: Vec2) -> Option<char> {
    let medallion = vec2(place.x, repeated(place.y - 4.0, 24.0));
    let diamond = medallion.abs().dot(vec2(1.0, 0.7));
    match (lancet(place), diamond) {
        (0.0.., _) | (-3.0..-2.0, _) => None,
        (-2.0.., _) => (place.y.rem_euclid(6.0) > 1.0).then_some('L'),
        (_, ..2.5) => Some('D'),
        (_, ..6.0) => Some('d'),
        (_, ..7.2) => None,
        _ => Some('P'),
    }
}

/// White, to be tinted and added. It slants down to the right and fades at both ends.
pub fn beam(ink: ColourLookup) -> Layer {
    const BANDS: f32 = 6.0;
    let mut beam = Layer::new(160, 200);
    let streaks = Noise { seed: 2, period: 256, size: [5.0, 1.0] };
    beam.fill(|x, y| {
        let down = y as f32 / 200.0;
        let across = (x as f32 - 14.0 - y as f32 * 0.55) / (11.0 + 20.0 * down);
        let body = (3.0 * (1.0 - across.abs())).clamp(0.0, 1.0)
            * (0.5 + 0.5 * streaks.at((across * 16.0) as i32, 0));
        ink('w').alpha(banded(BANDS * body * (8.0 * down).min(1.15 * (1.0 - down)), x, y) / BANDS)
    });
    beam
}

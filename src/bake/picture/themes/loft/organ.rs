//! The organ: ranks of pipes that sweep down to cradle the rose window, and towers with gilt spires.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{arch, repeated, ring, rounded};
use crate::picture::backdrop::relief::Relief;

const SIZE: Vec2 = vec2(512.0, 260.0);
const MIDDLE: f32 = 256.0;
/// The row on which the pipes stand.
const CHEST: f32 = 200.0;

pub fn organ() -> Relief {
    let mut organ = Relief::new(SIZE);
    for side in [-1.0, 1.0] {
        let x = |aside: f32| MIDDLE + side * aside;
        for step in (0..22_u8).map(f32::from) {
            let length = 58.0 + 0.3 * step.min(18.0) * step.min(18.0) - 14.0 * (step - 18.0).max(0.0);
            pipe(&mut organ, vec2(x(2.0 + 4.0 * step), CHEST), 2.0, length * 0.9, 12.0, 3.4);
        }
        for step in (0..10_u8).map(f32::from) {
            pipe(
                &mut organ,
                vec2(x(3.0 + 6.0 * step), CHEST),
                3.0,
                40.0 + 0.42 * step * step,
                22.0 - step,
                6.0,
            );
            let fall = 9.0 - step;
            pipe(
                &mut organ,
                vec2(x(103.0 + 6.0 * step), CHEST),
                3.0,
                36.0 + 0.5 * fall * fall,
                12.0 + step,
                5.0,
            );
        }
        for step in (0..10_u8).map(f32::from) {
            pipe(&mut organ, vec2(x(199.0 + 6.0 * step), CHEST), 3.0, 66.0 - 3.5 * step, 14.0, 4.0);
        }
        tower(&mut organ, x(80.0), 116.0);
        tower(&mut organ, x(178.0), 76.0);
    }
    case(&mut organ);
    organ.lamp(vec2(MIDDLE, 125.0), vec2(135.0, 100.0), 2.6, 0.0);
    organ.vignette(50.0);
    organ
}

/// `foot` is the length of the cone below its mouth.
fn pipe(organ: &mut Relief, base: Vec2, radius: f32, length: f32, foot: f32, tone: f32) {
    let mouth = base - vec2(0.0, foot.round());
    organ.paint(mouth, vec2(radius, length), |place| {
        let half = radius * (1.0 - 0.7 * ((place.y - 2.0) / foot).max(0.0));
        let is_inside = place.x.abs() < half && (foot - length..foot).contains(&place.y);
        let is_lip = arch(place + vec2(0.0, radius), radius * 0.65, radius * 1.6) < 0.0 && place.y < 0.0;
        let shine = radius
            * (rounded(vec2(place.x / half, 0.0))
                + 0.4 * f32::from((-0.6..-0.3).contains(&(place.x / half))));
        is_inside.then(|| match is_lip {
            true if place.y > -radius * 0.7 => 0.0,
            true => tone + 3.0,
            false => tone + shine + f32::from(place.y < foot - length + 1.0),
        })
    });
}

fn tower(organ: &mut Relief, x: f32, height: f32) {
    let top = vec2(x, CHEST - height);
    organ.plate(top, vec2(20.0, height), 2.0, |place| (place.x.abs() - 19.0).max(-place.y));
    for (aside, radius, tone) in
        [(-13.0, 3.0, 5.0), (13.0, 3.0, 4.0), (-7.0, 4.0, 6.0), (7.0, 4.0, 5.0), (0.0, 4.0, 7.0)]
    {
        pipe(organ, vec2(x + aside, CHEST), radius, height, 34.0 - f32::abs(aside), tone);
    }
    let crown = |place: Vec2| {
        let across = place.x.abs();
        let flare = (1.0 + place.y / 34.0).clamp(0.0, 1.0);
        let crocket = f32::from(place.y.rem_euclid(5.0) < 2.0);
        let spire = (across - 1.0 - 18.0 * flare * flare - crocket).max(-38.0 - place.y);
        let pinnacle = ((across - 18.0).abs() - (place.y + 18.0) / 7.0).max(across - 21.0);
        let valance = -arch(vec2(repeated(place.x, 12.0), place.y - 11.0), 5.0, 8.0);
        let eye = 3.2 - place.distance(vec2(0.0, -7.0));
        spire.min(pinnacle).max(valance).max(eye).max(place.y - 11.0)
    };
    organ.plate(top, Vec2::splat(40.0), 7.0, crown);
    organ.shade(top, Vec2::splat(40.0), |place| {
        let is_fretted =
            crown(place) < -2.0 && repeated(place.x, 4.0).abs() + repeated(place.y - 0.5, 6.0).abs() < 2.0;
        f32::from(crown(place) < 0.0) * (-3.0 * f32::from(is_fretted) - place.x.signum())
    });
    organ.warm(top, Vec2::splat(40.0), |place| f32::from(crown(place) < 0.0));
}

/// Its rail hangs in swags, since a level one would pass for a floor.
fn case(organ: &mut Relief) {
    let (centre, reach) = (vec2(MIDDLE, CHEST), vec2(SIZE.x / 2.0, SIZE.y - CHEST));
    let below = |place: Vec2| {
        let across = repeated(place.x, 32.0);
        vec2(across, place.y + across * across / 36.0)
    };
    organ.paint(centre, reach, |place| {
        let at = below(place);
        let scroll = ring(vec2(repeated(at.x, 8.0), at.y - 6.0), 1.5, 3.0).min((at.y - 1.0).abs() - 1.0);
        let panel = arch(vec2(repeated(place.x, 16.0), place.y - 22.0), 5.0, 9.0).abs() - 0.6;
        (at.y > 0.0).then_some(if scroll.min(panel) < 0.0 { 6.0 } else { 3.0 })
    });
    organ.warm(centre, reach, |place| f32::from(below(place).y > 0.0));
}

/// The longest pipes of all, close by and in shadow. They repeat upward.
pub fn great_pipes() -> Relief {
    const SIZE: Vec2 = vec2(704.0, 288.0);
    let mut rank = Relief::repeating(SIZE);
    for (x, radius, mouth) in
        [(10.0, 8.0, 96.0), (25.0, 6.0, 118.0), (37.0, 5.0, 136.0), (330.0, 7.0, 230.0), (342.0, 5.0, 212.0)]
    {
        rank.paint(vec2(x, mouth), vec2(radius, SIZE.y / 2.0), |place| {
            let lip = arch(place + vec2(0.0, radius), radius * 0.65, radius * 1.6).max(place.y - radius);
            let is_band = (place.y.abs() - 90.0).abs() < 1.5;
            Some(match place.y {
                -3.0..1.0 if lip < 0.0 => 0.0,
                _ if lip < 0.0 => 6.0,
                _ => 2.2 + 3.4 * rounded(vec2(place.x / radius, 0.0)) + 2.0 * f32::from(is_band),
            })
        });
    }
    rank
}

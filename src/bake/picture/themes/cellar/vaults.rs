//! The far wall, pierced by aisles that recede into mist.

use macroquad::math::{Vec2, vec2};

use crate::picture::backdrop::distance::{arch, masonry, repeated, turns};
use crate::picture::backdrop::relief::Relief;

const SIZE: Vec2 = vec2(512.0, 240.0);
const SPRING_LINE: f32 = 106.0;
const HALF_SPAN: f32 = 46.0;
/// Below the spring line.
const FLOOR: f32 = 74.0;
const BAYS: u8 = 8;

pub fn vaults() -> Relief {
    let mut wall = Relief::new(SIZE);
    wall.paint(SIZE / 2.0, SIZE / 2.0, |place| Some(3.0 + masonry(place, vec2(8.0, 4.0))));
    for (x, lean) in [(0.0, 0.0), (138.0, 12.0), (374.0, -12.0)] {
        let (centre, vanishing) = (vec2(x, SPRING_LINE), vec2(lean, 26.0));
        wall.paint(centre, vec2(HALF_SPAN + 10.0, SIZE.y), |place| aisle(place, vanishing));
        wall.lamp(centre + vanishing, vec2(80.0, 96.0), 2.6, 0.0);
        wall.shade(centre + vanishing, vec2(16.0, 60.0), |place| {
            let is_lit = place.y > 10.0 && repeated(place.y, 3.0) > 0.0;
            f32::from(is_lit && place.x.abs() < 3.0 + repeated(place.y * place.y, 7.0) + place.y / 6.0)
        });
    }
    wall.lamp(vec2(SIZE.x / 2.0, 135.0), vec2(120.0, 160.0), 8.0, 0.0);
    wall.vignette(48.0);
    wall
}

/// Looks through arch after arch until one is in the way.
fn aisle(place: Vec2, vanishing: Vec2) -> Option<f32> {
    let mut scale = 1.0;
    for bay in 0..BAYS {
        let (at, tone) = (vanishing + (place - vanishing) / scale, 3.0 + f32::from(bay.min(6)));
        let outside = arch(at, HALF_SPAN, HALF_SPAN);
        if at.y > FLOOR {
            return (bay > 0 || outside < 0.0).then_some(tone - 1.0);
        }
        if outside > 9.0 {
            return (bay > 0)
                .then(|| tone - 1.0 + masonry(at * scale, vec2(6.0, 3.0)).min(0.0) * f32::from(bay < 3));
        }
        if outside > 0.0 {
            let along = if at.y < 0.0 { turns(at) * 304.0 } else { at.y };
            let is_joint = bay < 4 && repeated(along, 8.0).abs() * scale < 0.55;
            return Some(
                tone + if is_joint { -1.0 } else { f32::from(outside * scale < 1.2) + f32::from(bay == 0) },
            );
        }
        scale *= 0.77;
    }
    Some(10.0)
}

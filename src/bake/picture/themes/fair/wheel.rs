//! The big wheel, in parts that the game puts together.

use super::{Air, CANVAS, GILT, TIMBER, VERMILION};
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::{heading, length};
use crate::picture::backdrop::layer::Layer;

const AIR: Air = Air { haze: Colour::hex(0xecb880), thickness: 0.45 };
const RADIUS: i32 = 44;
const SIDE: i32 = 2 * RADIUS + 3;
const SPOKES: i32 = 12;
/// In the turn from one spoke to the next.
const FRAMES: i32 = 20;

/// Side by side, turning clockwise.
pub fn frames() -> Layer {
    let mut layer = Layer::new(SIDE * FRAMES, SIDE);
    for frame in 0..FRAMES {
        let hub = (frame * SIDE + SIDE / 2, SIDE / 2);
        let point = |spokes: f32, radius: i32| {
            let way = heading((spokes + frame as f32 / FRAMES as f32) / SPOKES as f32);
            let arm = (way * radius as f32).round().as_ivec2();
            (hub.0 + arm.x, hub.1 + arm.y)
        };
        for spoke in (0..SPOKES).map(|spoke| spoke as f32) {
            layer.line(hub, point(spoke, RADIUS), AIR.on(TIMBER, 0.2));
            layer.line(point(spoke + 0.5, RADIUS - 7), point(spoke + 0.5, RADIUS), AIR.on(TIMBER, 0.2));
        }
        layer.disc(hub.0, hub.1, RADIUS + 1, |x: i32, y: i32| {
            match RADIUS - length(x - hub.0, y - hub.1).round() as i32 {
                0 => AIR.on(VERMILION, 0.1),
                1 | 7 | 26 => AIR.on(VERMILION, 0.6),
                _ => Colour::CLEAR,
            }
        });
    }
    layer
}

/// The hub is 8 pixels from the top.
pub fn legs() -> Layer {
    let mut layer = Layer::new(65, 92);
    for y in (30..92).step_by(14) {
        let half = (y - 8) * 30 / 84;
        layer.line((32 - half, y), (32 + half, y), AIR.on(TIMBER, 0.5));
    }
    layer.polygon(&[(30, 8), (33, 8), (4, 92), (0, 92)], AIR.on(TIMBER, 0.1));
    layer.polygon(&[(32, 8), (35, 8), (65, 92), (61, 92)], AIR.on(TIMBER, 0.8));
    layer.disc(32, 8, 6, AIR.on(VERMILION, 0.5));
    layer.disc(32, 8, 4, AIR.on(GILT, 0.0));
    layer.disc(32, 8, 1, AIR.on(VERMILION, 0.5));
    layer
}

/// It hangs from the middle of its top.
pub fn car(paint: Colour) -> Layer {
    let mut layer = Layer::new(9, 11);
    let round = |colour| move |x: i32, _| AIR.on(colour, if x > 5 { 0.8 } else { 0.15 });
    layer.polygon(&[(4, 0), (5, 0), (10, 4), (-1, 4)], round(paint));
    for x in [1, 7] {
        layer.rect(x, 4, 1, 3, round(TIMBER));
    }
    layer.rect(3, 5, 2, 2, AIR.on(TIMBER, 0.8));
    layer.polygon(&[(0, 7), (9, 7), (7, 11), (2, 11)], round(paint));
    layer.rect(0, 7, 9, 1, round(CANVAS));
    layer
}

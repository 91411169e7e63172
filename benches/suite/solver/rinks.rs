//! Levels that cannot be finished on foot.

use double_axel::internals::sim::sketch::polygon;
use double_axel::internals::sim::{Blueprint, Class, Item};

use super::levels::{blocks, ends, level, one, points, spikes};

fn ice(corners: &[[i16; 2]]) -> Item {
    Item { class: Class::Ice, ..polygon(&Vec::from_iter(corners.iter().map(|it| it.map(f32::from)))) }
}

/// Each is its left end, its top and its width.
fn islands(bottom: i16, tops: &[[i16; 3]]) -> Vec<Item> {
    blocks(Class::Solid, &Vec::from_iter(tops.iter().map(|&[x, y, width]| [x, y, width, bottom - y])))
}

/// A gap of 20 after a long floor. Then a wall that stops her, and short islands ever further apart, each of which
/// must be left by a combination.
pub fn floes() -> Blueprint {
    #[rustfmt::skip]
    let tops = [
        [0, 19, 50], [70, 19, 14], [84, 14, 4], [96, 16, 4], [112, 17, 4], [132, 17, 4], [155, 17, 4], [179, 16, 4],
        [204, 18, 16],
    ];
    level(220, 23, [ends([2, 19], [217, 18]), islands(23, &tops), blocks(Class::Solid, &[[80, 0, 2, 16]])])
}

/// A ramp to a ledge 10 tiles up. Then a hill for a gap of 18, and a long bed of spikes.
pub fn hills() -> Blueprint {
    level(
        170,
        44,
        [
            ends([40, 40], [167, 35]),
            islands(44, &[[0, 32, 8], [56, 30, 24], [92, 35, 2], [112, 35, 58]]),
            vec![
                ice(&[[8, 32], [24, 40], [52, 40], [54, 38], [54, 44], [8, 44]]),
                ice(&[[80, 30], [90, 35], [92, 35], [92, 44], [80, 44]]),
            ],
            spikes(&[[124, 34, 17, 1]]),
        ],
    )
}

/// The frost comes at one and a half times a run, over pits, spikes, toys and a ramp.
pub fn race() -> Blueprint {
    #[rustfmt::skip]
    let tops = [[0, 26, 44], [54, 26, 22], [88, 24, 10], [112, 25, 40], [160, 19, 16], [194, 24, 46], [256, 25, 44]];
    level(
        300,
        30,
        [
            ends([6, 26], [297, 25]),
            islands(30, &tops),
            vec![ice(&[[149, 25], [152, 22], [152, 25]]), one(Class::Saw, [214, 22, 2, 2]).moving(0.0, -6.0)],
            spikes(&[[62, 25, 5, 1], [124, 24, 8, 1], [222, 23, 7, 1], [268, 24, 12, 1]]),
            points(Class::Toy, &[[204, 24]]),
            vec![
                one(Class::Chaser, [-4, 0, 2, 30])
                    .with("direction", "right")
                    .with("speed", 13.5)
                    .with("delay", 1.5),
            ],
        ],
    )
}

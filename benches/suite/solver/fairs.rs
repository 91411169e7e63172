//! Levels that cannot be finished without their rails, drums or corks.

use double_axel::internals::sim::sketch::rails;
use double_axel::internals::sim::{Blueprint, Class, Item};

use super::levels::{blocks, ends, level, one};

/// A bottomless pit between two banks, whose tops are at these rows.
fn pit(width: u16, height: u16, [near, far]: [i16; 2], aids: impl IntoIterator<Item = Item>) -> Blueprint {
    let (right, bottom) = (width as i16, height as i16);
    let banks = blocks(Class::Solid, &[[0, near, 6, bottom - near], [right - 6, far, 6, bottom - far]]);
    level(width, height, [ends([2, near], [right - 2, far]), banks, Vec::from_iter(aids)])
}

/// Four rails, with gaps of 17 to 22 between them.
pub fn slides() -> Blueprint {
    let lines: [(u8, &[[f32; 2]]); 4] = [
        (12, &[[8.0, 14.0], [12.0, 14.0], [22.0, 22.0], [28.0, 22.0], [31.0, 20.0]]),
        (12, &[[48.0, 18.0], [58.0, 18.0], [66.0, 23.0], [70.0, 23.0], [73.0, 20.0]]),
        (22, &[[90.0, 14.0], [102.0, 14.0]]),
        (18, &[[124.0, 16.0], [134.0, 22.0], [140.0, 22.0], [144.0, 18.0]]),
    ];
    pit(
        170,
        40,
        [14, 12],
        lines.into_iter().flat_map(|(speed, line)| rails(line).map(move |it| it.with("speed", speed))),
    )
}

/// Eight drums that climb 24 tiles and double back, with no floor between them.
pub fn drums() -> Blueprint {
    let places = [[14, 37], [26, 34], [36, 30], [46, 27], [38, 21], [50, 17], [62, 18], [74, 16]];
    pit(90, 44, [36, 12], places.map(|[x, y]| one(Class::Bumper, [x, y, 3, 3])))
}

/// A stream of corks to an island, and then five guns that fire upward.
pub fn corks() -> Blueprint {
    let gun = |x, y, way| {
        one(Class::Cannon, [x, y, 2, 2]).with("direction", way).with("every", 1.5).with("speed", 6)
    };
    let upward = [(58, 0.0), (67, 0.3), (76, 0.6), (85, 0.1), (94, 0.5)]
        .map(|(x, phase)| gun(x, 28, "up").with("range", 18).with("phase", phase));
    pit(
        110,
        30,
        [20, 10],
        [gun(44, 21, "left"), one(Class::Solid, [46, 20, 4, 10])].into_iter().chain(upward),
    )
}

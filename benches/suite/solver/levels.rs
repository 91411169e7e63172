//! Whole levels for the solver. Rectangles are x, y, width and height in tiles.

use double_axel::internals::sim::sketch::block;
use double_axel::internals::sim::{Blueprint, Class, Item, Outline, Point, Rect};

pub fn level(width: u16, height: u16, parts: impl IntoIterator<Item = Vec<Item>>) -> Blueprint {
    let bounds = Rect::from_tiles(0.0, 0.0, width.into(), height.into());
    Blueprint::new(bounds, parts.into_iter().flatten().collect())
}

pub fn one(class: Class, rect: [i16; 4]) -> Item {
    block(class, rect.map(f32::from))
}

pub fn blocks(class: Class, rects: &[[i16; 4]]) -> Vec<Item> {
    rects.iter().map(|rect| one(class, *rect)).collect()
}

/// One object for each tile, as a tile layer gives.
fn tiles(class: Class, rects: &[[i16; 4]]) -> Vec<Item> {
    let cells = |&[x, y, width, height]: &[i16; 4]| {
        (x..x + width).flat_map(move |x| (y..y + height).map(move |y| one(class, [x, y, 1, 1])))
    };
    rects.iter().flat_map(cells).collect()
}

/// Objects of their usual size, by their bottom centre.
pub fn points(class: Class, feet: &[[i16; 2]]) -> Vec<Item> {
    feet.iter()
        .map(|[x, y]| Item::new(class, Outline::Point(Point::from_tiles((*x).into(), (*y).into()))))
        .collect()
}

fn with(name: &str, value: &str, items: Vec<Item>) -> Vec<Item> {
    items.into_iter().map(|item| item.with(name, value)).collect()
}

pub fn spikes(rects: &[[i16; 4]]) -> Vec<Item> {
    with("direction", "up", blocks(Class::Hazard, rects))
}

fn blue(rects: &[[i16; 4]]) -> Vec<Item> {
    with("colour", "blue", blocks(Class::Flip, rects))
}

pub fn ends(spawn: [i16; 2], exit: [i16; 2]) -> Vec<Item> {
    [points(Class::Spawn, &[spawn]), points(Class::Exit, &[exit])].concat()
}

/// 150 tiles of pits and pillars.
pub fn pillars() -> Blueprint {
    #[rustfmt::skip]
    let ground = [
        [0, 19, 12], [17, 19, 6], [23, 15, 2], [31, 17, 2], [39, 13, 1], [49, 18, 7], [56, 12, 2], [66, 14, 1],
        [74, 11, 1], [86, 19, 5], [95, 15, 1], [102, 11, 2], [114, 16, 1], [124, 17, 3], [127, 12, 2], [140, 19, 10],
    ];
    level(
        150,
        23,
        [blocks(Class::Solid, &ground.map(|[x, y, width]| [x, y, width, 23 - y])), ends([2, 19], [147, 19])],
    )
}

/// 150 tiles with five platforms of different periods, flip blocks and toys.
pub fn machines() -> Blueprint {
    let platform = |x, y| one(Class::Platform, [x, y, 3, 1]);
    level(
        150,
        23,
        [
            ends([2, 19], [147, 8]),
            blocks(
                Class::Solid,
                &[
                    [0, 19, 8, 4],
                    [34, 19, 14, 4],
                    [54, 8, 5, 15],
                    [86, 14, 12, 9],
                    [92, 0, 2, 8],
                    [140, 8, 10, 15],
                ],
            ),
            vec![
                platform(15, 19).moving(9.0, 0.0).with("phase", 0.3),
                platform(50, 18).moving(0.0, -9.0).with("speed", 3),
                platform(104, 15).moving(7.0, 0.0).with("speed", 3.5),
                platform(121, 18).moving(0.0, -8.0).with("speed", 5).with("phase", 0.6),
                platform(127, 12).moving(6.0, -2.0).with("speed", 2.5),
            ],
            blue(&[[66, 11, 2, 1], [96, 0, 1, 14]]),
            blocks(Class::Flip, &[[76, 13, 2, 1], [92, 8, 2, 6]]),
            points(Class::Toy, &[[39, 19], [44, 19], [89, 14]]),
            points(Class::Checkpoint, &[[56, 8]]),
        ],
    )
}

/// Six screens in three storeys, there, back and there again, with each note on a detour.
pub fn switchback() -> Blueprint {
    level(
        80,
        66,
        [
            ends([3, 63], [76, 19]),
            blocks(
                Class::Solid,
                &[
                    [0, 63, 80, 3],
                    [0, 42, 72, 4],
                    [8, 19, 72, 4],
                    [0, 0, 80, 2],
                    [14, 59, 3, 4],
                    [22, 46, 3, 12],
                ],
            ),
            blocks(
                Class::Solid,
                &[
                    [52, 60, 3, 3],
                    [60, 23, 3, 12],
                    [36, 38, 3, 4],
                    [30, 13, 2, 6],
                    [44, 2, 2, 10],
                    [25, 52, 4, 1],
                    [25, 57, 1, 1],
                    [29, 57, 2, 1],
                ],
            ),
            spikes(&[[28, 62, 24, 1], [58, 62, 9, 1], [39, 41, 26, 1], [12, 41, 20, 1], [32, 18, 34, 1]]),
            points(
                Class::Key,
                &[[36, 60], [41, 60], [47, 59], [37, 54], [40, 13], [47, 16], [54, 14], [60, 14]],
            ),
            tiles(
                Class::Crumble,
                &[[56, 39, 2, 1], [47, 38, 2, 1], [21, 39, 1, 1], [26, 33, 1, 1], [20, 29, 1, 1]],
            ),
            with("height", "12", tiles(Class::Spring, &[[77, 62, 1, 1], [2, 41, 1, 1]])),
            blocks(Class::Oneway, &[[72, 51, 3, 1], [76, 46, 4, 1], [4, 29, 3, 1], [0, 24, 3, 1]]),
            vec![
                one(Class::Saw, [18, 16, 2, 2]).moving(0.0, -8.0),
                one(Class::Saw, [68, 40, 2, 2]).moving(0.0, -6.0),
            ],
            tiles(Class::Note, &[[27, 48, 1, 1], [14, 26, 1, 1], [24, 8, 1, 1]]),
        ],
    )
}

/// Five screens straight up, by spring, fan and lift, through gusts and with the frost behind her.
pub fn belfry() -> Blueprint {
    let gusts = |y, speed: i16| one(Class::Wind, [0, y, 40, 14]).with("speed", speed).with("gust", 1.5);
    level(
        40,
        110,
        [
            ends([3, 108], [36, 6]),
            blocks(
                Class::Solid,
                &[
                    [0, 108, 40, 2],
                    [0, 96, 32, 2],
                    [8, 76, 32, 2],
                    [0, 56, 33, 2],
                    [7, 36, 33, 2],
                    [0, 20, 30, 2],
                    [30, 6, 10, 2],
                ],
            ),
            spikes(&[
                [10, 107, 9, 1],
                [23, 107, 8, 1],
                [6, 95, 20, 1],
                [12, 75, 20, 1],
                [6, 55, 22, 1],
                [12, 35, 20, 1],
            ]),
            with("height", "12", tiles(Class::Spring, &[[37, 107, 1, 1], [36, 35, 1, 1]])),
            blocks(Class::Fan, &[[1, 76, 3, 20], [1, 38, 3, 18]]),
            points(Class::Key, &[[17, 93], [11, 93], [22, 32], [24, 11]]),
            tiles(
                Class::Crumble,
                &[
                    [20, 74, 3, 1],
                    [17, 53, 2, 1],
                    [33, 23, 2, 1],
                    [10, 15, 1, 1],
                    [17, 12, 1, 1],
                    [22, 47, 1, 1],
                ],
            ),
            vec![
                one(Class::Platform, [35, 73, 3, 1]).moving(0.0, -14.0).with("speed", 6),
                gusts(62, -5),
                gusts(22, 5),
            ],
            vec![
                one(Class::Chaser, [0, 112, 40, 2])
                    .with("direction", "up")
                    .with("speed", 2.1)
                    .with("delay", 5),
            ],
            tiles(Class::Note, &[[12, 86, 1, 1], [28, 42, 1, 1], [4, 10, 1, 1]]),
        ],
    )
}

/// Down through brittle floors, a maze of flip blocks, a row of toys and a gallery of saws.
pub fn cellar() -> Blueprint {
    let saw = |x: i16, speed: f32| one(Class::Saw, [x, 56, 3, 3]).moving(0.0, 5.0).with("speed", speed);
    let toy = |x| one(Class::Toy, [x, 41, 1, 2]).moving(3.0, 0.0);
    level(
        80,
        66,
        [
            ends([3, 10], [77, 64]),
            blocks(
                Class::Solid,
                &[
                    [0, 0, 80, 1],
                    [0, 30, 3, 2],
                    [0, 10, 70, 3],
                    [73, 10, 7, 3],
                    [6, 30, 74, 2],
                    [0, 44, 74, 2],
                    [77, 44, 3, 2],
                    [0, 64, 80, 2],
                ],
            ),
            blocks(Class::Solid, &[[8, 52, 72, 4], [20, 21, 44, 1], [62, 13, 2, 8]]),
            tiles(Class::Brittle, &[[70, 10, 3, 3], [74, 44, 3, 2], [3, 30, 3, 2], [40, 21, 2, 1]]),
            spikes(&[[10, 9, 50, 1], [24, 29, 34, 1], [12, 43, 52, 1], [20, 51, 8, 1], [40, 51, 8, 1]]),
            tiles(Class::Crumble, &[[16, 8, 4, 1], [28, 7, 1, 1], [38, 8, 6, 1], [52, 7, 1, 1]]),
            blocks(
                Class::Flip,
                &[[60, 22, 1, 8], [43, 28, 3, 1], [29, 22, 1, 7], [16, 13, 1, 17], [30, 13, 1, 8]],
            ),
            blue(&[[51, 28, 3, 1], [48, 22, 1, 3], [34, 28, 3, 1], [10, 13, 1, 17], [44, 13, 1, 8]]),
            blocks(Class::Oneway, &[[17, 25, 3, 1]]),
            vec![toy(20), toy(30), toy(40), toy(51).with("phase", 0.5)],
            vec![
                saw(16, 5.0),
                saw(22, 6.0),
                saw(28, 7.0),
                saw(40, 4.0),
                saw(44, 8.0),
                saw(56, 9.0),
                saw(62, 5.5),
            ],
            tiles(Class::Note, &[[58, 19, 1, 1], [36, 34, 1, 1], [78, 50, 1, 1]]),
        ],
    )
}

/// The exit is just above the spawn, by ways that look open to the guide and are not: a one-way
/// platform a little too high, and a gap filled by a saw that hardly moves. The real way is 60 tiles out,
/// among more saws, and the same back.
pub fn decoy() -> Blueprint {
    level(
        120,
        44,
        [
            ends([3, 42], [3, 20]),
            blocks(
                Class::Solid,
                &[
                    [0, 42, 120, 2],
                    [0, 20, 10, 4],
                    [13, 20, 22, 4],
                    [38, 20, 22, 4],
                    [63, 20, 47, 4],
                    [60, 16, 1, 4],
                ],
            ),
            blocks(Class::Oneway, &[[10, 36, 3, 1], [10, 31, 3, 1], [10, 26, 3, 1], [10, 21, 3, 1]]),
            blocks(Class::Oneway, &[[35, 37, 3, 1], [35, 32, 3, 1], [35, 27, 3, 1], [35, 22, 3, 1]]),
            vec![one(Class::Saw, [34, 19, 5, 5]).moving(0.0, 0.5)],
            blocks(
                Class::Solid,
                &[[54, 38, 2, 4], [54, 34, 16, 1], [69, 27, 1, 7], [58, 24, 1, 6], [58, 30, 8, 1]],
            ),
            vec![one(Class::Wind, [59, 24, 8, 6]).with("speed", 12)],
            blocks(Class::Oneway, &[[112, 37, 3, 1], [116, 32, 3, 1], [112, 27, 3, 1], [116, 23, 3, 1]]),
            [20, 44, 74, 90].map(|x| one(Class::Saw, [x, 38, 2, 2]).moving(0.0, -f32::from(x) / 8.0)).into(),
            spikes(&[[78, 41, 10, 1], [94, 41, 10, 1], [88, 19, 10, 1], [70, 19, 10, 1], [18, 19, 10, 1]]),
        ],
    )
}

//! The garden's terraces, and the crag that the tower stands on.

use super::{CRAG_END, FLOORS, HEIGHT, LEFT, Path, RIGHT, Scene, WIDTH, on_path};
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::length;
use crate::picture::backdrop::noise::{Noise, between, random};

/// A prop's name and the column of its middle, far to near.
const PLANTING: [(&str, i32); 18] = [
    ("fir", 24),
    ("tree", 118),
    ("fir", 300),
    ("fir-small", 78),
    ("gate", 50),
    ("fountain", 172),
    ("gazebo", 230),
    ("fir-small", 202),
    ("topiary-ball", 98),
    ("statue", 132),
    ("shrub", 112),
    ("topiary-swan", 280),
    ("lamp-post", 88),
    ("urn", 150),
    ("lamp-post", 262),
    ("snowdrops", 64),
    ("snowdrops", 190),
    ("fir-small", 310),
];

/// The nearest and the next nearest of some scattered points: the first's luck, and the gap between the two.
fn cobble(x: i32, y: i32) -> (f32, f32) {
    const SIDE: i32 = 9;
    let cells = (0..9).map(|cell| (x / SIDE + cell % 3 - 1, y / SIDE + cell / 3 - 1));
    let mut near = Vec::from_iter(cells.map(|(column, row)| {
        let across = column * SIDE + between(0, SIDE - 1, &[column, row]) - x;
        let down = row * SIDE + between(1, SIDE - 2, &[row, column, 1]) - y;
        (((across * across + 2 * down * down) as f32).sqrt(), random(&[column, row, 2]))
    }));
    near.sort_by(|one, other| one.0.total_cmp(&other.0));
    (near[0].1, near[1].0 - near[0].0)
}

fn surface(path: &Path, x: i32) -> i32 {
    match x {
        RIGHT.. => FLOORS[1] + (x - RIGHT - 30).max(0).pow(2) / 90,
        _ => on_path(path, x).unwrap_or(FLOORS[0]),
    }
}

impl Scene<'_> {
    pub(super) fn grounds(&mut self, path: &Path) {
        let ink = self.ink;
        self.crag();
        self.hedges(path);
        for (name, x) in PLANTING {
            let foot = if name == "fir-small" && x > 300 { FLOORS[1] + 6 } else { surface(path, x) + 1 };
            self.stand(name, x, foot);
            if name == "lamp-post" || name == "gazebo" {
                self.lamp(x + 4, foot - 34, 44);
            }
        }
        self.lamp(172, 508, 34);
        self.lamp(52, 526, 30);
        let wobble = Noise { seed: 1, period: WIDTH, size: [11.0, 11.0] };
        let hollow = |x: i32, y: i32| {
            let (across, up) = (x - RIGHT - 22, FLOORS[0] - 15 - y);
            up > 0 && length(across, up) < 36.0 + 12.0 * wobble.at(x, y)
        };
        self.layer.rect(0, FLOORS[1], CRAG_END, HEIGHT - FLOORS[1], |x: i32, y: i32| {
            let depth = y - surface(path, x);
            if depth < 0 {
                return Colour::CLEAR;
            }
            // Where it falls to the river, depth is measured in from its face.
            let depth = depth * 40 / (40 + (x - WIDTH).max(0));
            let (luck, gap) = cobble(x, y);
            let from_hollow = length(x - RIGHT - 22, FLOORS[0] - 25 - y) - 30.0;
            let buried = (depth as f32).min(if x >= RIGHT { from_hollow + 6.0 } else { 99.0 }) + 14.0 * luck;
            let is_hollow = x >= RIGHT && hollow(x, y);
            ink(match depth {
                _ if is_hollow && gap < 1.2 => '0',
                _ if is_hollow => 'h',
                _ if (LEFT..RIGHT).contains(&x) && depth < 8 => '1',
                0 => 'w',
                _ if (depth as f32) < 1.5 + 3.5 * wobble.at(3 * x, 0) => '7',
                _ if buried > 44.0 => '0',
                _ if gap < 1.2 && buried < 24.0 => '1',
                _ if gap < 1.2 => '0',
                _ if buried < 13.0 => '5',
                _ if buried < 21.0 => '4',
                _ if buried < 31.0 => '3',
                _ => '1',
            })
        });
        self.lamp(RIGHT + 24, FLOORS[0] - 28, 34);
        // The pond, cut through.
        for (row, colour) in (0..).zip("NMMLLKK".chars()) {
            self.layer.rect(
                160 + row * row / 3,
                surface(path, 182) + row,
                36 - row * row * 2 / 3,
                1,
                ink(colour),
            );
        }
    }

    /// The cliff behind the garden, up to the tower's foot.
    fn crag(&mut self) {
        let ink = self.ink;
        let edge = Noise { seed: 6, period: WIDTH, size: [9.0, 13.0] };
        let is_rock = |x: i32, y: i32| {
            let down = (y - FLOORS[1] - 4) as f32;
            down >= 0.0 && x as f32 > 300.0 - down * 0.3 - 18.0 * edge.at(0, y) - 4.0 * edge.at(x, y)
        };
        self.layer.rect(200, FLOORS[1], LEFT - 200, 150, |x: i32, y: i32| {
            let (luck, gap) = cobble(x, y / 2);
            match () {
                () if !is_rock(x, y) => Colour::CLEAR,
                () if !is_rock(x, y - 2) => ink('7'),
                () if !is_rock(x - 1, y - 4) => ink('5'),
                () if gap < 1.0 => ink('2'),
                () => ink('3').mix(ink('4'), (luck * 2.0).round() / 2.0),
            }
        });
        self.hang("ivy", 318, 420);
    }

    /// Behind the terraces. They are green once they have thawed, and in flower.
    fn hedges(&mut self, path: &Path) {
        let (ink, is_frozen, top) = (self.ink, self.is_frozen, self.season('7', 'I'));
        for middle in (8..LEFT - 20).step_by(9) {
            let (radius, level) =
                (between(7, 11, &[middle]), surface(path, middle) - between(2, 9, &[middle, 1]));
            self.layer.disc(middle, level, radius, |x: i32, y: i32| {
                let from_shade = length(x - middle - 2, y - level - 4);
                let light = from_shade - radius as f32 + 3.0 * random(&[x / 2, y]);
                ink(match light {
                    2.5.. if y < level => top,
                    _ if !is_frozen && random(&[x, y, 5]) < 0.025 => 'e',
                    -1.0.. if y < level + 2 => 'H',
                    -5.0.. => 'G',
                    _ => 'F',
                })
            });
        }
    }
}

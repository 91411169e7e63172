//! The tower's rooms, the walls and floors that are cut through, and the stairs along her path.

use macroquad::math::vec2;

use super::{FLOORS, LEFT, Path, RIGHT, ROOM, Scene, WALL, stonework};
use crate::picture::backdrop::colour::Colour;
use crate::picture::backdrop::distance::{repeated, ring, spoked, turns};

const INSIDE: i32 = RIGHT - LEFT - 2 * WALL;

impl Scene<'_> {
    /// Shades of a wall, from `dark` toward `light`.
    fn tones(&self, dark: char, light: char) -> [Colour; 4] {
        [0.0, 0.3, 0.5, 0.7].map(|share| (self.ink)(dark).mix((self.ink)(light), share))
    }

    pub(super) fn storeys(&mut self) {
        let (ink, left) = (self.ink, LEFT + WALL);
        let [cellar, gearworks, loft, _] = FLOORS.map(|floor| floor - ROOM);

        self.layer.rect(left, cellar, INSIDE, ROOM, stonework(self.tones('h', 'j'), [8, 4]));
        for x in [4, 77, 150].map(|x| left + x) {
            self.layer.arch([x - 4, cellar + 10, 74, ROOM - 10], 37, stonework(self.tones('i', 'k'), [5, 5]));
            self.layer.arch([x, cellar + 14, 66, ROOM - 14], 33, ink('0'));
            self.layer.arch([x + 2, cellar + 17, 64, ROOM - 17], 32, stonework(self.tones('h', 'i'), [8, 4]));
        }

        self.layer.rect(
            left,
            gearworks,
            INSIDE,
            ROOM,
            stonework(self.tones('F', 'G').map(|it| it.mix(ink('F'), 0.4)), [22, 13]),
        );
        for (x, y, teeth) in [(22, 30, 22), (74, 14, 14), (120, 50, 26), (178, 18, 18), (202, 72, 20)] {
            self.wheel(left + x, gearworks + y, teeth, [gearworks, gearworks + ROOM]);
        }

        self.layer.rect(left, loft, INSIDE, ROOM, stonework(self.tones('3', 'P'), [12, 6]));
        for (x, width) in [(4, 44), (56, 108), (172, 44)].map(|(x, width)| (left + x, width)) {
            let rise = 26 + width / 3;
            self.layer.arch([x - 2, loft + 2, width + 4, ROOM - 2], rise + 2, ink('Q'));
            self.layer.arch([x, loft + 5, width, ROOM - 5], rise, ink('1'));
            self.layer.arch(
                [x + 1, loft + 8, width - 1, ROOM - 8],
                rise,
                stonework(self.tones('2', 'O'), [12, 6]),
            );
        }
        for x in [49, 165].map(|x| left + x) {
            self.post(x, loft + 44, ROOM - 44, "PRQQPO");
            self.courses(x - 2, loft + 41, 10, "DCA");
        }
    }

    /// One of the great wheels at the back of the gearworks, between two `rows`.
    fn wheel(&mut self, x: i32, y: i32, teeth: i32, rows: [i32; 2]) {
        let (ink, radius) = (self.ink, teeth as f32 * 1.5);
        let is_metal = |across: i32, down: i32| {
            let place = vec2((across - x) as f32, (down - y) as f32);
            let tooth = if repeated(turns(place) * teeth as f32, 1.0).abs() < 0.25 { 3.5 } else { 0.0 };
            let is_spoke = spoked(place, 6.0, 0.3).y.abs() < 2.0 && place.length() < radius;
            ring(place, radius - 6.0, radius + tooth) < 0.0 || is_spoke || place.length() < 6.0
        };
        self.layer.disc(x, y, radius as i32 + 5, |across: i32, down: i32| {
            if !(rows[0]..rows[1]).contains(&down) || !(LEFT + WALL..RIGHT - WALL).contains(&across) {
                return Colour::CLEAR;
            }
            match (is_metal(across, down), is_metal(across - 1, down - 1)) {
                (true, false) => ink('H'),
                (true, true) => ink('G').mix(ink('H'), 0.2),
                (false, true) => ink('F'),
                (false, false) => Colour::CLEAR,
            }
        });
    }

    pub(super) fn shell(&mut self) {
        let stone = self.stone();
        let (top, height) = (FLOORS[3], FLOORS[0] - FLOORS[3]);
        for x in [LEFT, RIGHT - WALL] {
            self.layer.rect(x, top, WALL, height, stone);
            self.post(x, top, height, "5");
            self.post(x + WALL - 1, top, height, "1");
        }
        for (floor, boards) in FLOORS.into_iter().zip(["765", "DBA", "lkj", "w76"]) {
            self.layer.rect(LEFT, floor, RIGHT - LEFT, 8, stone);
            self.courses(LEFT, floor + 7, RIGHT - LEFT, "0");
            self.courses(LEFT + WALL, floor, INSIDE, boards);
            if floor < FLOORS[1] {
                // A cornice, with snow on it.
                for x in [LEFT - 5, RIGHT - 1] {
                    self.courses(x, floor - 1, 6, "w7654");
                    self.courses(x + 2 * i32::from(x < LEFT), floor + 4, 4, "443");
                }
            }
            if floor > FLOORS[3] {
                self.doorway(LEFT, floor);
            }
        }
    }

    fn doorway(&mut self, left: i32, foot: i32) {
        let ink = self.ink;
        self.layer.arch([left, foot - 24, WALL, 24], 5, ink('1'));
        self.layer.arch([left + 1, foot - 22, WALL - 2, 22], 4, ink(self.season('2', 'k')));
        self.layer.arch([left + 3, foot - 18, WALL - 5, 18], 3, ink(self.season('1', 'T')));
        self.lamp(left + WALL / 2, foot - 10, 16);
    }

    /// Galleries and stairs wherever the path is above the `floor`, and a balcony where it ends outside.
    pub(super) fn walkway(&mut self, path: &Path, floor: i32) {
        let ink = self.ink;
        let [boards, timber] = match FLOORS.iter().position(|it| *it == floor) {
            Some(1) => ["DCBA0", "BA"],
            Some(3) => ["w7540", "54"],
            _ => ["mlkj0", "ji"],
        };
        let (end, height) = path[path.len() - 1];
        if floor > FLOORS[3] {
            self.doorway(RIGHT - WALL, height);
        }
        for pair in path.windows(2) {
            let [(left, from), (right, to)] = [pair[0], pair[1]];
            for x in (left..right).filter(|_| from < floor || to < floor) {
                let y = from + (to - from) * ((x - left + 1) / 3 * 3) / (right - left);
                self.courses(x, y, 1, if from == to { boards } else { &boards[..4] });
                if from == to && x < RIGHT - WALL && (x - left) % 27 == 2 {
                    self.post(x, y + 4, floor - y - 4, timber);
                }
            }
        }
        if floor < FLOORS[1] {
            self.courses(RIGHT, height, end + 14 - RIGHT, "w7540");
            for (step, colour) in (0..).zip(['5', '4', '3']) {
                self.layer.line((RIGHT, height + 26 + step), (RIGHT + 22 + step, height + 4), ink(colour));
            }
        }
    }
}

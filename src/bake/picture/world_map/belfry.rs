//! The open top of the tower: its arches, roof and clock.

use super::{FLOORS, LEFT, RIGHT, Scene, stonework};
use crate::picture::backdrop::noise::Noise;

pub const EAVES: i32 = 62;

impl Scene<'_> {
    pub(super) fn belfry(&mut self) {
        let (ink, floor, middle) = (self.ink, FLOORS[3], (LEFT + RIGHT) / 2);
        let bays = [(LEFT + 10, 56), (LEFT + 76, 88), (LEFT + 174, 56)];
        let (stone, wall) = (self.stone(), &mut self.layer);
        wall.rect(LEFT, EAVES, RIGHT - LEFT, floor - EAVES, stone);
        for (left, width) in bays {
            let top = EAVES + if width > 60 { 8 } else { 14 };
            wall.arch(
                [left - 3, top - 3, width + 6, floor - top + 3],
                width / 2 + 3,
                stonework(['4', '5', '6', '6'].map(ink), [5, 5]),
            );
            wall.arch([left, top, width, floor - top], width / 2, ink('2'));
            wall.arch([left + 2, top + 2, width - 2, floor - top - 2], width / 2 - 1, ink('W'));
        }
        // What was painted in the colour that nothing here has is open to the sky.
        wall.recolour(|_, _, old| old.only_if(old != ink('W')));

        let drifts = Noise { seed: 2, period: 640, size: [16.0, 40.0] };
        for y in 0..EAVES {
            let share = y as f32 / EAVES as f32;
            let half = (58.0 + 30.0 * share + 44.0 * share.powi(5)) as i32;
            self.layer.rect(middle - half, y, 2 * half, 1, |x: i32, _| {
                let side = (x - middle) as f32 / half as f32;
                let is_snow = y as f32 > EAVES as f32 - 3.0 - 9.0 * drifts.rough(x, 0) || side.abs() > 0.97;
                let is_joint = (y + (x + y / 4 * 3) % 6 / 5) % 4 == 0;
                ink(match (is_snow, is_joint, side < 0.35) {
                    (true, _, true) => '7',
                    (true, _, false) => '6',
                    (_, true, true) | (_, false, false) => 'G',
                    (_, false, true) => 'H',
                    (_, true, false) => 'F',
                })
            });
        }
        self.courses(LEFT - 12, EAVES - 1, RIGHT - LEFT + 24, "w7541");
        for x in (LEFT - 4..RIGHT + 4).step_by(8) {
            self.courses(x, EAVES + 4, 4, "543");
        }
        self.stand("clock-face", middle, EAVES + 8);
        for x in [LEFT - 2, RIGHT + 2] {
            self.stand("pinnacle", x, EAVES);
        }
    }
}

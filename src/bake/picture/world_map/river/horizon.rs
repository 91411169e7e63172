//! Behind the river: each reach's sky, the mountains and the wooded hills. The tower's night fades into it.

use super::super::{HEIGHT, Scene, WHOLE_WIDTH, WIDTH};
use super::{bank, noise};
use crate::picture::backdrop::colour::{Colour, band, ramp};
use crate::picture::backdrop::country::far_tree;
use crate::picture::backdrop::layer::Layer;
use crate::picture::backdrop::noise::{between, random};

/// Where the mill's sky gives way to the fair's, and that to the palace's.
const BORDERS: [i32; 2] = [1022, 1366];
/// Each reach's sky from the top down: frozen, and thawed.
const SKIES: [[&str; 2]; 3] = [["6RRfw", "QQRNE"], ["6RfmD", "QRmED"], ["45K6M", "QRfeE"]];
/// The column, row and half the length of each.
const CLOUDS: [(i32, i32, i32); 11] = [
    (800, 366, 22),
    (880, 380, 14),
    (760, 300, 30),
    (930, 322, 26),
    (850, 262, 18),
    (1080, 398, 20),
    (1180, 404, 15),
    (1130, 330, 32),
    (1290, 352, 24),
    (1400, 444, 16),
    (1660, 452, 20),
];

fn skyline(x: i32) -> i32 {
    412 + (x - 700) / 9
}

impl Scene<'_> {
    pub(super) fn horizon(&self) -> Layer {
        let (ink, mut layer) = (self.ink, Layer::new(WHOLE_WIDTH, HEIGHT));
        let skies = SKIES
            .map(|[frozen, thawed]| ramp(&Vec::from_iter(self.season(frozen, thawed).chars().map(ink)), 3));
        let sky = |x: i32, y: i32| {
            // Neighbouring skies interlock in streaks, which needs no colours between them.
            let streak = (self.season(6.0, 36.0) * random(&[y / 2]).powi(2)) as i32 * (y / 2 % 2 * 2 - 1);
            let reach = BORDERS.iter().filter(|border| x + streak > **border).count();
            band(&skies[reach], (y - 268 - 46 * reach as i32) as f32 / 150.0, x, y)
        };
        layer.rect(WIDTH, 0, WHOLE_WIDTH - WIDTH, HEIGHT, sky);
        if self.is_frozen {
            self.aurora(&mut layer);
        } else {
            for (radius, colour) in [(30, ink('E').alpha(0.3)), (21, ink('E').alpha(0.5)), (14, ink('w'))] {
                layer.disc(1678, 478, radius, colour);
            }
        }
        for (x, y, half) in CLOUDS {
            let shade = sky(x, y).mix(ink('w'), 0.5);
            for (aside, radius) in
                [(-3, 2), (-1, 4), (1, 3), (3, 2)].map(|(at, size)| (at * half / 5, size * half / 9))
            {
                layer.ellipse(x + aside, y - radius / 3, radius * 3 / 2, radius, |across: i32, down: i32| {
                    let is_shaded = down > y - 2 - (across - x).max(0) / 6;
                    (if is_shaded { shade } else { ink('w') }).only_if(down <= y)
                });
            }
        }
        self.hills(&mut layer);
        layer.recolour(|x, y, old| {
            let day = ((x - WIDTH - (400 - y).max(0).pow(2) / 900) / 5).clamp(0, 11) as f32 / 11.0;
            old.mix(ink('e'), 1.0 - day).alpha(day).only_if(day > 0.0)
        });
        layer
    }

    fn aurora(&self, layer: &mut Layer) {
        let (folds, green) = (noise(5, [4.0, 1.0]), (self.ink)('J').mix((self.ink)('M'), 0.4));
        for x in BORDERS[1]..WHOLE_WIDTH {
            let hem = 452 + (libm::sinf(x as f32 / 23.0) * 11.0) as i32;
            let length = (30 + (folds.at(x & !1, 0) * 40.0) as i32).min(2 * (x - BORDERS[1]));
            for part in 1..4 {
                layer.rect(x, hem - length * part / 3, 1, length * part / 3, green.alpha(0.2));
            }
        }
    }

    fn hills(&self, layer: &mut Layer) {
        let ink = self.ink;
        let peak = |x: i32| {
            let summits = (x / 46 - 2..x / 46 + 3)
                .map(|it| (46 * it + between(0, 30, &[it]), between(14, 40, &[it, 1])));
            summits
                .map(|(at, height)| (skyline(at) - height + (x - at).abs() * 2 / 3, at, height))
                .min()
                .unwrap_or_default()
        };
        let [lit, shaded] =
            [0.55, 0.15].map(|share| ink('6').mix(ink(self.season('7', 'R')), share).mix(ink('e'), 0.12));
        for x in WIDTH..WHOLE_WIDTH {
            let (top, summit, height) = peak(x);
            let snow = skyline(summit) - height + self.season(20, height / 3) + (x % 8 - 4).abs();
            layer.rect(x, top, 1, bank(x) - top, |_, y: i32| {
                match (y < snow, x <= summit + (y / 3 % 4 - 2).abs()) {
                    (true, true) => ink('w'),
                    (true, false) => ink('7'),
                    (false, true) => lit,
                    (false, false) => shaded,
                }
            });
        }
        for (rank, haze) in [(0, 0.55), (1, 0.25)] {
            let hazy = |colour: char| ink(colour).mix(ink('7'), haze);
            let [crest, field, leaf, shade] =
                self.season(['w', '7', '7', '6'], ['J', 'I', 'I', 'H']).map(hazy);
            let top =
                |x: i32| skyline(x) + 13 * rank + 8 - (noise(8 + rank, [60.0, 1.0]).at(x, 0) * 16.0) as i32;
            for x in (WIDTH..WHOLE_WIDTH - 8)
                .filter(|x| random(&[*x, rank]) < 0.3 * noise(rank, [40.0, 1.0]).at(*x, 0) - 0.08)
            {
                let (radius, is_in_flower) = (between(2, 4, &[x]) + rank, !self.is_frozen && x % 5 == 0);
                let crown = if is_in_flower { [hazy('e'), ink('f')] } else { [shade, leaf] };
                far_tree(layer, x, top(x) - radius / 2, radius, crown);
            }
            for x in WIDTH..WHOLE_WIDTH {
                let top = top(x);
                let paint = |_, y: i32| -> Colour { band(&[crest, field], (y - top) as f32 / 12.0, x, y) };
                layer.rect(x, top, 1, bank(x) - top, paint);
            }
        }
    }
}

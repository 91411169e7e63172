//! Beyond the tower, by day: the river and its banks, down to the lake.

mod fair;
mod horizon;
mod mill;
mod palace;

use super::{HEIGHT, Path, Scene, WHOLE_WIDTH, WIDTH, lightness, on_path};
use crate::picture::backdrop::colour::band;
use crate::picture::backdrop::noise::{Noise, between, random};

/// The far bank, which she walks along. The river lies in front of it, and each drop is a weir.
const BANK: [(i32, i32); 8] = [
    (WIDTH, 440),
    (808, 440),
    (826, 458),
    (1004, 458),
    (1034, 492),
    (1350, 492),
    (1386, 536),
    (WHOLE_WIDTH, 536),
];
/// Rows under the bank's top: where the water begins, and where the near bank hides it.
const WATER: [i32; 2] = [6, 44];

fn bank(x: i32) -> i32 {
    on_path(&BANK, x).unwrap_or(BANK[BANK.len() - 1].1)
}

fn noise(seed: i32, size: [f32; 2]) -> Noise {
    Noise { seed, period: WHOLE_WIDTH, size }
}

impl Scene<'_> {
    pub(super) fn river(&mut self, paths: &[Path]) {
        self.mill(&paths[0]);
        self.fair(&paths[1]);
        self.palace(&paths[2]);
        self.banks();
        self.mill_waters(&paths[0]);
        self.lake(&paths[2]);
        self.orchard();
        if self.is_frozen {
            self.glaze();
        }
        let horizon = self.horizon();
        self.layer.recolour(|x, y, old| old.over(horizon.get(x, y)));
    }

    /// Props, far to near, each with the column of its middle.
    fn plant(&mut self, props: &[(&str, i32)]) {
        props.iter().for_each(|(name, x)| self.stand(name, *x, bank(*x) + 1));
    }

    /// Wherever the path is above the bank: a deck of these courses, on posts of these colours.
    fn causeway(&mut self, path: &[(i32, i32)], deck: &str, posts: &str, is_braced: bool) {
        const BAY: i32 = 12;
        let top = |x: i32| on_path(path, x).filter(|y| *y < bank(x) - 1);
        let brace = (self.ink)(posts.chars().last().unwrap_or('0'));
        for (x, y) in (path[0].0..path[path.len() - 1].0).filter_map(|x| Some((x, top(x)?))) {
            if x % BAY == 0 {
                self.post(x, y + 2, bank(x) - y - 2, posts);
            }
            let is_brace = |down: i32| (x + down) % BAY == 0 || (x - down) % BAY == 0;
            (y + 2..bank(x)).filter(|y| is_braced && is_brace(*y)).for_each(|y| self.layer.dot(x, y, brace));
            self.courses(x, y, 1, deck);
        }
    }

    /// The towpath, the water with what it mirrors, and the meadows in front.
    fn banks(&mut self) {
        let (ink, is_frozen, above) = (self.ink, self.is_frozen, self.layer.clone());
        let (edge, ripples) = (noise(1, [7.0, 1.0]), noise(2, [15.0, 1.0]));
        let turf = self.season(['w', '7', '6', '4'], ['J', 'I', 'j', 'i']);
        let water = self.season(['7', 'R', 'R', '6'], ['M', 'L', 'L', 'K']).map(ink);
        let meadow = self.season(['w', '7', 'R', '6'], ['J', 'I', 'H', 'G']).map(ink);
        for x in WIDTH..WHOLE_WIDTH {
            let (top, is_weir) = (bank(x), bank(x - 3) != bank(x + 1));
            let lip = 2 + (3.0 * edge.at(x, 0)) as i32;
            let ranks = [0, 1, 2].map(|rank| {
                let swell = noise(3 + rank, [70.0, 1.0]).at(x, 0);
                let level = (-40..40).step_by(2).map(|aside| bank(x + aside)).sum::<i32>() / 40;
                level + WATER[1] + 34 * rank + (swell * (8 + 16 * rank) as f32) as i32
            });
            self.layer.rect(x, top, 1, HEIGHT - top, |_, y: i32| {
                let depth = y - top - WATER[0];
                if let Some(rank) = ranks.iter().rposition(|crest| y >= *crest) {
                    return meadow[rank + usize::from(y > ranks[rank] + lip)];
                }
                let mirrored = above.get(x + depth / 2 % 3 - 1, top - 2 * depth);
                match depth {
                    _ if y == top => ink(turf[0]),
                    _ if y - top < lip => ink(turf[1]),
                    ..-1 => ink(turf[2]),
                    -1 => ink(turf[3]),
                    _ if is_weir => {
                        ink(['w', 'N', 'M', 'N', 'L'][between(0, 4, &[(x + 9 * depth) / 7]) as usize])
                    }
                    _ if depth % 3 == 1 && ripples.at(x, y) > 0.8 => ink(if is_frozen { 'w' } else { 'N' }),
                    ..22 if depth % 2 == 0 && !mirrored.is_clear() => {
                        if lightness(mirrored) > 0.62 {
                            ink('N')
                        } else {
                            water[3]
                        }
                    }
                    _ => band(&water, depth as f32 / 44.0, x, y),
                }
            });
            if random(&[x, 7]) < 0.14 {
                let y = ranks[0] + between(3, 60, &[x]);
                let petal = self.season('R', ['E', 'w', 'e', 'D'][x as usize % 4]);
                self.layer.rect(x - 1, y, 2, 1, ink(petal));
            }
        }
    }

    /// On the near bank, where it shows when the view draws back.
    fn orchard(&mut self) {
        self.themes = &["palace"];
        for (name, x, foot) in [
            ("crocuses", 778, 528),
            ("blossom", 812, 580),
            ("crocuses", 872, 546),
            ("blossom", 944, 590),
            ("crocuses", 1030, 566),
            ("fox", 1090, 574),
            ("crocuses", 1124, 570),
            ("crocuses", 1262, 562),
        ] {
            self.stand(name, x, foot);
        }
    }

    /// Everything as ice in the sun.
    fn glaze(&mut self) {
        let ink = self.ink;
        let blues = [('4', 0.2), ('4', 0.5), ('5', 0.25), ('6', 0.2), ('R', 0.05), ('7', 0.0), ('w', 0.0)]
            .map(|(colour, share)| ink(colour).mix(ink('K'), share));
        self.layer.recolour(|_, _, old| {
            if old.is_clear() { old } else { band(&blues, 1.15 * lightness(old) - 0.1, 1, 1) }
        });
    }

    /// A cone of stripes, lit from the left, with its tip and the middle of its foot in column `x`.
    fn cone(&mut self, x: i32, [tip, foot]: [i32; 2], half: i32, [pale, dark]: [[char; 2]; 2]) {
        let ink = self.ink;
        self.layer.polygon(
            &[(x, tip), (x + 1, tip), (x + half + 1, foot), (x - half, foot)],
            |across: i32, y: i32| {
                let side = (across - x) as f32 / (half * (y - tip + 1)) as f32 * (foot - tip) as f32;
                let stripe = if (side * 3.5).round() as i32 % 2 == 0 { pale } else { dark };
                ink(stripe[usize::from(side > 0.4)])
            },
        );
    }
}

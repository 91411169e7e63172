//! The Glass Palace: a hall cut open between its spires, and the lake before it.

use super::super::{Path, Scene, on_path, stonework};
use super::bank;
use crate::picture::backdrop::colour::{Colour, band, ramp};
use crate::picture::backdrop::distance::length;

const MIDDLE: i32 = 1532;
/// Of the hall.
const HALF: i32 = 92;
const CEILING: i32 = 460;
/// Far to near: the distance from the middle, half the width, and the rows of the eaves and the tip.
const SPIRES: [(i32, i32, i32, i32); 5] =
    [(30, 8, 398, 356), (0, 15, 384, 316), (62, 9, 442, 408), (116, 7, 496, 466), (98, 11, 462, 424)];

impl Scene<'_> {
    pub(super) fn palace(&mut self, path: &Path) {
        self.themes = &["palace"];
        let (behind, before) = SPIRES.split_at(3);
        self.spires(behind);
        self.hall();
        self.dome();
        self.spires(before);
        self.plant(&self.season(
            [("crystals", 1390), ("crystals", 1664), ("statue", 1686)],
            [("blossom", 1388), ("crocuses", 1652), ("statue", 1686)],
        ));
        self.plant(&[("fox", 1662)]);
        self.stairs(path);
    }

    /// Prisms, whose three faces catch the light differently.
    fn spires(&mut self, spires: &[(i32, i32, i32, i32)]) {
        let ink = self.ink;
        for &(aside, half, eaves, tip) in spires {
            for x in [MIDDLE - aside, MIDDLE + aside] {
                let face =
                    |across: i32, half: i32| (3 * (across - x + half) / (2 * half + 1)).clamp(0, 2) as usize;
                self.layer.rect(x - half, eaves, 2 * half + 1, bank(x) - eaves, |across: i32, y: i32| {
                    let is_glint = (across + y) % 29 < 2;
                    ink(['w', 'N', 'M', 'L'][face(across, half) + usize::from(!is_glint)])
                });
                let roof = [(x, tip), (x + 1, tip), (x + half + 3, eaves), (x - half - 2, eaves)];
                self.layer.polygon(&roof, |across: i32, y: i32| {
                    ink(['N', 'L', 'K'][face(across, 1 + (half + 2) * (y - tip) / (eaves - tip))])
                });
                self.courses(x - half - 2, eaves, 2 * half + 5, "wCK");
                self.post(x, tip - 5, 7, "D");
                for y in (eaves + 8..bank(x) - 20).step_by(24) {
                    self.layer.arch([x - 3, y - 1, 7, 14], 5, ink('K'));
                    self.layer.arch([x - 2, y + 1, 5, 11], 4, ink(self.season('4', 'E')));
                }
            }
        }
    }

    fn dome(&mut self) {
        let ink = self.ink;
        self.layer.ellipse(MIDDLE, CEILING, 46, 34, |x: i32, y: i32| {
            if y >= CEILING - 3 {
                return Colour::CLEAR;
            }
            let up = (CEILING - y) as f32 / 34.5;
            let side = (x - MIDDLE) as f32 / 46.4 / (1.0 - up * up).sqrt();
            let pane = side * 4.0 + 4.0;
            let is_rib = (pane - pane.round()).abs() < 0.1 || y % 9 == 0;
            ink(match (is_rib, pane as usize) {
                (true, ..5) => 'D',
                (true, _) => 'C',
                (_, pane) => ['N', 'w', 'N', 'M', 'M', 'L', 'L', 'K'][pane.min(7)],
            })
        });
    }

    fn hall(&mut self) {
        let (ink, left, foot) = (self.ink, MIDDLE - HALF, bank(MIDDLE));
        let wall = [0.3, 0.5, 0.6, 0.75].map(|share| ink('O').mix(ink('K'), share));
        self.layer.rect(left, CEILING, 2 * HALF, foot - CEILING, stonework(wall, [16, 10]));
        for aside in [-68, 68] {
            self.stand("window", MIDDLE + aside, foot - 8);
        }
        let glow = ramp(&['c', 'b', 'a', '3'].map(ink), 2);
        self.layer.arch([MIDDLE - 38, CEILING + 4, 76, foot - CEILING - 4], 30, ink('L'));
        self.layer.arch([MIDDLE - 36, CEILING + 6, 72, foot - CEILING - 6], 29, |x: i32, y: i32| {
            band(&glow, length(x - MIDDLE, y - CEILING - 22) / 60.0, x, y)
        });
        self.stand("dancers", MIDDLE - 16, foot - 9);
        self.stand("footman", MIDDLE + 18, foot - 9);
        self.hang("chandelier", MIDDLE, CEILING - 14);
        for aside in [-45, 45] {
            self.stand("column", MIDDLE + aside, foot - 8);
        }
        self.courses(left, foot - 8, 2 * HALF, "MLKKKKKK");
        self.courses(left, CEILING - 3, 2 * HALF, "wNMCLK3");
        for x in (left..left + 2 * HALF).step_by(6) {
            self.courses(x, CEILING - 7, 2, "wNNM");
        }
    }

    /// Of glass, wherever the path is above the floor.
    fn stairs(&mut self, path: &Path) {
        let ink = self.ink;
        for x in path[0].0..path[path.len() - 1].0 {
            let Some(top) = on_path(path, x / 3 * 3 + 1).filter(|y| *y < bank(x)) else { continue };
            self.layer
                .rect(x, top, 1, bank(x) - top, |_, y: i32| ink(if (x + y) % 17 < 2 { 'M' } else { 'L' }));
            self.courses(x, top, 1, &"wNMK"[..(bank(x) - top).min(4) as usize]);
        }
    }

    /// The last of the ice, with a figure of eight cut in it, for the encore.
    pub(super) fn lake(&mut self, path: &Path) {
        let (ink, (x, y)) = (self.ink, path[path.len() - 1]);
        self.layer.ellipse(x, y + 2, 27, 6, ink('5'));
        self.layer.ellipse(x, y, 27, 6, ink('w'));
        for aside in [-11, 11] {
            self.layer.ellipse(x + aside, y, 11, 4, ink('L'));
            self.layer.ellipse(x + aside, y, 10, 3, ink('w'));
        }
    }
}

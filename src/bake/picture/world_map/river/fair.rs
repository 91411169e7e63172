//! The Frost Fair: tents, a helter-skelter, a big wheel behind the scenic railway, the carousel and a high wire.

use macroquad::math::{ivec2, vec2};

use super::super::{Path, Scene};
use super::bank;
use crate::picture::backdrop::distance::{heading, ring, spoked};

/// Two stripes, each in the light and in shadow.
const RED: [[char; 2]; 2] = [['m', 'l'], ['S', 'k']];
const GREEN: [[char; 2]; 2] = [['m', 'l'], ['H', 'G']];

impl Scene<'_> {
    pub(super) fn fair(&mut self, path: &Path) {
        self.themes = &["fair"];
        self.big_wheel(1222, 436);
        self.helter_skelter(1118);
        self.plant(&[
            ("tent-red", 1068),
            ("booth", 1160),
            ("balloons", 1192),
            ("tent-small", 1336),
            ("dog", 1100),
        ]);
        self.carousel(1290);
        let (railway, wire) = path.split_at(path.len() - 3);
        self.causeway(railway, "DSj", "ml", true);
        self.high_wire(wire[1], wire[2].0 + 16);
        self.hang("bunting", 1094, 428);
        self.hang("lanterns", 1154, 424);
    }

    fn big_wheel(&mut self, x: i32, y: i32) {
        const RADIUS: f32 = 44.0;
        let ink = self.ink;
        self.layer.disc(x, y, RADIUS as i32 + 1, |across: i32, down: i32| {
            let place = vec2((across - x) as f32, (down - y) as f32);
            match () {
                () if ring(place, RADIUS - 1.0, RADIUS + 1.0) < 0.0 => ink('k'),
                () if ring(place, RADIUS - 9.0, RADIUS - 8.0) < 0.0 => ink('l'),
                () => ink('l').only_if(spoked(place, 12.0, 0.0).y.abs() < 0.55),
            }
        });
        for (side, (aside, colour)) in
            [-22, 22].into_iter().flat_map(|side| (0..).zip("kji".chars()).map(move |it| (side, it)))
        {
            self.layer.line((x + aside - 1, y), (x + side + aside, bank(x)), ink(colour));
        }
        self.layer.disc(x, y, 4, ink('B'));
        self.layer.disc(x, y, 2, ink('D'));
        for (car, colours) in (0..12).zip(["TSj", "IHG", "QPO"].iter().cycle()) {
            let at = (heading(car as f32 / 12.0) * RADIUS).round().as_ivec2() + ivec2(x, y);
            self.courses(at.x - 3, at.y, 7, &colours[..2]);
            [-3, 3].into_iter().for_each(|aside| self.post(at.x + aside, at.y + 2, 3, "j"));
            self.courses(at.x - 4, at.y + 5, 9, colours);
        }
    }

    fn helter_skelter(&mut self, x: i32) {
        let (ink, foot) = (self.ink, bank(x));
        let (top, half) = (foot - 80, |y: i32| 16 - (foot - y) / 10);
        for y in top..foot {
            self.layer.rect(x - half(y), y, 2 * half(y) + 1, 1, |across: i32, _| {
                let stripe = ((across - x) as f32 / half(y) as f32 * 2.5).round() as i32;
                ink(GREEN[stripe.rem_euclid(2) as usize][usize::from(stripe > 0)])
            });
        }
        for y in (top + 12..foot - 12).step_by(19) {
            let reach = half(y) + 4;
            for aside in -reach..=reach {
                let drop = (libm::asinf(aside as f32 / reach as f32) * 3.6) as i32;
                self.courses(x + aside, y + drop, 1, if aside > reach / 3 { "CSkji" } else { "ETSSj" });
            }
        }
        self.layer.arch([x - 3, top + 1, 6, 8], 3, ink('h'));
        self.layer.arch([x - 5, foot - 13, 10, 13], 5, ink('h'));
        self.canopy(x, top, 12, 15);
    }

    /// A striped roof with a scalloped hem and a pennant.
    fn canopy(&mut self, x: i32, hem: i32, half: i32, height: i32) {
        self.cone(x, [hem - height, hem], half, RED);
        self.courses(x - half, hem, 2 * half + 1, "DB");
        (x - half..x + half).step_by(4).for_each(|x| self.courses(x, hem + 1, 3, "CB"));
        self.post(x, hem - height - 7, 8, "j");
        self.courses(x + 1, hem - height - 7, 5, "IH");
    }

    fn carousel(&mut self, x: i32) {
        let (ink, foot) = (self.ink, bank(x));
        self.layer.rect(x - 22, foot - 40, 45, 40, |across: i32, _| {
            ink(if (across - x).abs() < 5 { 'j' } else { 'i' })
        });
        for aside in [-24, -12, 11, 23] {
            self.post(x + aside, foot - 40, 40, "DB");
        }
        self.stand("pony", x - 9, foot - 8);
        self.courses(x - 27, foot - 4, 55, "DSSj");
        self.canopy(x, foot - 42, 28, 17);
    }

    /// A ladder up to `from`, and a wire from there to a pole.
    fn high_wire(&mut self, (left, y): (i32, i32), right: i32) {
        let height = bank(left) - y;
        (y + 3..y + height).step_by(4).for_each(|rung| self.courses(left - 3, rung, 5, "l"));
        for x in [left - 4, left + 1, right] {
            self.post(x, y - 3, height + 3, "kj");
        }
        self.courses(left - 5, y, right - left + 6, "h");
        self.courses(right + 2, y - 3, 5, "TS");
    }
}

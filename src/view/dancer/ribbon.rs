//! The ribbon in her hair: rose while the air jump is in hand, and a thin blue once it is spent.

use macroquad::math::{Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::{Canvas, rect_at};

const LINKS: usize = 9;
const LINK_LENGTH: f32 = 1.9;
const GLEAM_TICKS: u8 = 8;

#[derive(Clone, Debug)]
pub struct Ribbon {
    /// From the knot to the tip.
    points: [Vec2; LINKS + 1],
    before: [Vec2; LINKS + 1],
    wound: bool,
    /// Ticks left of the white that greets a restored jump.
    gleam: u8,
    tick: u32,
}

impl Ribbon {
    pub fn new(knot: Vec2, behind: f32) -> Self {
        let points = std::array::from_fn(|link| knot + vec2(behind, 0.7) * link as f32);
        Self { points, before: points, wound: true, gleam: 0, tick: 0 }
    }

    /// `behind` is the side that her back is on, from -1 to 1.
    pub fn follow(&mut self, knot: Vec2, behind: f32, wound: bool) {
        self.gleam = if wound && !self.wound { GLEAM_TICKS } else { self.gleam.saturating_sub(1) };
        (self.wound, self.before, self.tick) = (wound, self.points, self.tick + 1);
        self.points[0] = knot;
        for link in 1..=LINKS {
            let flutter = (self.tick as f32 * 0.13 - link as f32 * 0.9).sin();
            let hanging = self.points[link - 1] + vec2(behind * 1.7, 0.45 + 0.75 * flutter);
            let drawn = self.points[link].lerp(hanging, 0.3) - self.points[link - 1];
            self.points[link] = self.points[link - 1] + drawn.clamp_length_max(LINK_LENGTH);
        }
    }

    pub fn draw(&self, canvas: Canvas, blend: f32, flashes: bool) {
        let [face, back] = match (self.wound, self.gleam > 0 && flashes) {
            (true, true) => [PALETTE.stone[4], PALETTE.dusk[5]],
            (true, false) => [PALETTE.dusk[4], PALETTE.dusk[3]],
            (false, _) => [PALETTE.blue[2], PALETTE.blue[1]],
        };
        let point = |link: usize| self.before[link].lerp(self.points[link], blend);
        // Stepped on her own pixel grid, so that it looks drawn with her.
        let knot = point(0);
        for outline in [1.0, 0.0] {
            for step in 0..=2 * LINKS {
                let at = knot + (point(step / 2).midpoint(point(step.div_ceil(2))) - knot).round();
                let width = if self.wound && step < 2 * LINKS - 2 { 2.0 } else { 1.0 };
                let colour = if outline > 0.0 {
                    PALETTE.night[0]
                } else if step / 4 % 2 == 0 {
                    face
                } else {
                    back
                };
                canvas.fill(rect_at(at - Vec2::Y, vec2(1.0, width + outline)), colour);
            }
        }
    }
}

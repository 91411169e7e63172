//! How far each veil has faded, and the tells that give one away. The terrain paints those that pass for it.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2};
use rustc_hash::FxHashMap;

use super::art::{PALETTE, Sprite};
use super::nearby::Nearby;
use super::{
    Canvas, Moment, Style, TILE_PIXELS, eased, level_point, level_rect, pixels, scatter, square_around,
};
use crate::level::veils::{Tell, Veil, VeilPiece};
use crate::sim::survey::is_blocked;
use crate::sim::{self, Solidity, Stage};

/// What is left of one that she is behind, so that she can see where it ends.
const FAINTEST: f32 = 0.16;
/// A longer side has its tells further apart than one to a tile.
const MOST_TELLS_ON_A_SIDE: f32 = 32.0;
/// A wisp of a draught goes this many pixels in this many ticks.
const DRAUGHT_REACH: f32 = 26.0;
const DRAUGHT_TICKS: f32 = 130.0;

pub struct Veils {
    /// By a piece's index in the blueprint, its veil.
    owners: FxHashMap<usize, usize>,
    mouths: Nearby<Mouth>,
}

/// A place where a veil meets open air.
struct Mouth {
    veil: usize,
    at: Vec2,
    outward: Vec2,
    tell: Tell,
    /// One more or less than its neighbours'.
    number: i32,
}

/// The veils at one moment.
pub struct Veiling<'a> {
    veils: &'a [Veil],
    prepared: &'a Veils,
    /// For each, from 0 when shut to 1 while she is behind it.
    openness: Vec<f32>,
}

impl Veils {
    pub fn new(veils: &[Veil], stage: &Stage) -> Self {
        let pieces =
            || (0..).zip(veils).flat_map(|(index, veil)| veil.pieces.iter().map(move |it| (index, it)));
        let mouths = pieces().flat_map(|(index, piece)| mouths(index, &veils[index], piece, stage));
        Self {
            owners: pieces().map(|(index, piece)| (piece.item, index)).collect(),
            mouths: mouths.map(|it| (square_around(it.at, 4.0 * DRAUGHT_REACH), it)).collect(),
        }
    }

    pub fn at<'a>(&'a self, veils: &'a [Veil], moment: &Moment) -> Veiling<'a> {
        let openness = |veil: &Veil| eased(moment.animation.objects.lately(|body| veil.overlaps(body)));
        Veiling { veils, prepared: self, openness: veils.iter().map(openness).collect() }
    }
}

fn speck_at(point: Vec2) -> sim::Rect {
    sim::Rect::new(level_point(point - 0.5), level_point(point + 0.5))
}

fn mouths(index: usize, veil: &Veil, piece: &VeilPiece, stage: &Stage) -> Vec<Mouth> {
    let Some(tell) = piece.tell else { return Vec::new() };
    let is_open = |point: Vec2| {
        let speck = speck_at(point);
        stage.bounds.overlaps(speck)
            && !is_blocked(stage, speck, |_, object| object.spec().solidity == Solidity::Wall)
            && !veil.overlaps(speck)
    };
    let mut mouths = Vec::new();
    for [from, to] in piece.sides().map(|ends| ends.map(pixels)) {
        let count = (from.distance(to) / TILE_PIXELS).round().min(MOST_TELLS_ON_A_SIDE);
        let across = (to - from).normalize_or_zero().perp();
        for step in 0..count as i32 {
            let at = from.lerp(to, (step as f32 + 0.5) / count);
            let outward = [across, -across].into_iter().find(|way| is_open(at + *way * TILE_PIXELS / 2.0));
            let number = (at / TILE_PIXELS).floor().element_sum() as i32;
            mouths.extend(outward.map(|outward| Mouth { veil: index, at, outward, tell, number }));
        }
    }
    mouths
}

impl Veiling<'_> {
    pub fn is_empty(&self) -> bool {
        self.veils.is_empty()
    }

    pub fn opacity(&self, veil: usize) -> f32 {
        1.0 - (1.0 - FAINTEST) * self.openness[veil]
    }

    /// The first veil that passes for terrain over any of `area`.
    fn over(&self, area: sim::Rect) -> Option<usize> {
        self.veils.iter().position(|veil| {
            veil.bounds.overlaps(area)
                && veil.pieces.iter().any(|it| it.passes_for.is_some() && it.overlaps(area))
        })
    }

    /// Whether what is in `area` must be drawn beneath the veils that pass for terrain.
    pub fn covers(&self, area: Rect) -> bool {
        self.over(level_rect(area)).is_some()
    }

    /// How much shows of a thing at `point` that is drawn after those veils, as a light is.
    pub fn clearness(&self, point: Vec2) -> f32 {
        self.over(speck_at(point)).map_or(1.0, |veil| self.openness[veil])
    }

    /// For the map's picture of a blueprint item, which may be a veil itself.
    pub fn opacity_of_picture(&self, item: usize, centre: Vec2) -> f32 {
        self.prepared.owners.get(&item).map_or_else(|| self.clearness(centre), |veil| self.opacity(*veil))
    }

    pub fn draw_tells(&self, canvas: Canvas, time: f32) {
        for mouth in self.prepared.mouths.within(canvas.view) {
            let canvas = canvas.faded(1.0 - self.openness[mouth.veil]);
            match mouth.tell {
                Tell::Draught => {
                    [0.0, 0.5].into_iter().for_each(|lag| mouth.draw_wisp(canvas, time / DRAUGHT_TICKS + lag))
                }
                Tell::Crack => mouth.draw_crack(canvas),
            }
        }
    }
}

impl Mouth {
    fn draw_wisp(&self, canvas: Canvas, puffs: f32) {
        const LENGTH: u8 = 12;
        let [x, y] = self.at.as_ivec2().to_array();
        let puffs = puffs + self.number as f32 * 0.38;
        let (age, luck) = (puffs.fract(), scatter(&[x, y, puffs as i32]));
        let aside = self.outward.perp();
        for behind in (0..LENGTH).map(f32::from) {
            let far = age * (DRAUGHT_REACH + f32::from(LENGTH)) - behind;
            let share = (far / DRAUGHT_REACH).clamp(0.0, 1.0);
            let sway = 3.0 * share * (far / 4.0 + 6.0 * luck).sin() + 4.0 * (luck - 0.5);
            let at = self.at + self.outward * far + aside * sway - 4.0 * share * share * Vec2::Y;
            let alpha = 0.8 * (PI * share.sqrt()).sin() * (1.0 - (behind / f32::from(LENGTH)).powi(2));
            canvas.pixel(at.floor(), PALETTE.stone[3].with_alpha(alpha));
        }
    }

    fn draw_crack(&self, canvas: Canvas) {
        // Whole quarter turns keep its pixels square.
        let rotation = ((-self.outward).to_angle() / FRAC_PI_2).round() * FRAC_PI_2;
        let stretch = Vec2::new(1.0, if self.number.rem_euclid(4) < 2 { 1.0 } else { -1.0 });
        canvas.styled(
            Sprite::VeilCrack.frame(self.number.unsigned_abs() as usize),
            self.at.round(),
            Style { tint: WHITE, stretch, rotation },
        );
    }
}

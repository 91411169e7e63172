//! A bar of glass on brass brackets, or a string of flags. A glint runs along it, and it rings with light under her.

use macroquad::prelude::{IVec2, Rect, Vec2, vec2};
use rustc_hash::FxHashSet;

use super::local_canvas::LocalCanvas;
use super::{Appearance, ObjectArt};
use crate::level::Theme;
use crate::sim::objects::rail;
use crate::sim::{Class, Item};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, pixels, rounded};

/// In pixels.
const BRACKET_SPACING: i32 = 24;
const GLINT_SPACING: f32 = 150.0;
const GLINT_LENGTH: f32 = 7.0;
/// How far the light under her reaches along it.
const RINGING: f32 = 28.0;

/// One straight piece.
pub struct Rail {
    /// Whether its left and its right are ends of the whole rail.
    ends: [bool; 2],
    is_bunting: bool,
}

/// Where the pieces end on their left, and on their right, to the nearest pixel.
pub struct Tips([FxHashSet<IVec2>; 2]);

fn tips_of(item: &Item) -> [IVec2; 2] {
    rail::tips(item).map(|tip| pixels(tip).round().as_ivec2())
}

impl Tips {
    pub fn new(items: &[Item]) -> Self {
        let rails = || items.iter().filter(|item| item.class == Class::Rail);
        Self([0, 1].map(|side| rails().map(|item| tips_of(item)[side]).collect()))
    }
}

impl Rail {
    pub fn new(item: &Item, Tips([lefts, rights]): &Tips, theme: Theme) -> Self {
        let [left, right] = tips_of(item);
        Self { ends: [!rights.contains(&left), !lefts.contains(&right)], is_bunting: theme.art().has_bunting }
    }
}

/// The top of each column of pixels that is in view, or nearly.
fn columns(object: &Appearance, canvas: Canvas) -> impl Iterator<Item = Vec2> {
    let [from, to] = [canvas.view.left() - 4.0, canvas.view.right() + 4.0]
        .map(|x| (x - object.rect.x).clamp(0.0, object.rect.w) as usize);
    (from..to).map(|column| top_of(object, column))
}

fn top_of(object: &Appearance, column: usize) -> Vec2 {
    // A shape may have several strips in a column, of which the highest comes first.
    let first = object.strips.partition_point(|strip| strip.x < column as f32);
    let strip = object.strips.get(first).or(object.strips.last());
    rounded(object.rect.point() + vec2(column as f32, strip.map_or(0.0, |strip| strip.y)))
}

impl ObjectArt for Rail {
    fn draw_behind(&self, object: &Appearance, canvas: Canvas) {
        if self.is_bunting {
            return;
        }
        for top in columns(object, canvas).filter(|top| top.x as i32 % BRACKET_SPACING == 0) {
            canvas.sprite(Sprite::RailBracket.frame(0), top + 3.0 * Vec2::Y);
        }
    }

    fn draw_light(&self, object: &Appearance, canvas: Canvas) {
        let player = &object.moment.state.player;
        if player.sliding && player.floor == Some(object.id) {
            let feet = object.moment.animation.dancer.feet(object.moment.blend);
            canvas.glow(feet, 16.0, PALETTE.ice[2].with_alpha(0.45));
        }
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        let local = LocalCanvas::new(canvas);
        let player = &object.moment.state.player;
        let ringing =
            |top: Vec2| f32::from(player.sliding) * (1.0 - top.distance(pixels(player.feet)) / RINGING);
        let [still, flapping] = [1, 3].map(|pace| match self.is_bunting {
            true => Sprite::RailBunting.looping(object.time as u32 * pace),
            false => Sprite::RailBar.frame(0),
        });
        let slice_at = |top: Vec2| {
            let bar = if ringing(top) > 0.0 { flapping } else { still };
            let x = bar.source.x + (top.x as i32).rem_euclid(bar.source.w as i32) as f32;
            (Rect { x, w: 1.0, ..bar.source }, top - bar.origin)
        };
        let tops = Vec::from_iter(columns(object, canvas));
        let slices = Vec::from_iter(tops.iter().copied().map(slice_at));
        // Columns that lie side by side in the atlas too are one piece.
        for run in slices
            .chunk_by(|(one, at), (next, next_at)| *next == one.offset(Vec2::X) && *next_at == *at + Vec2::X)
        {
            local.piece(Rect { w: run.len() as f32, ..run[0].0 }, run[0].1);
        }
        for top in tops {
            let glint = f32::from((top.x - 2.0 * object.time).rem_euclid(GLINT_SPACING) < GLINT_LENGTH);
            let light = (0.8 * glint).max(ringing(top));
            if light > 0.0 {
                local.faded(light).fill(Rect::new(top.x, top.y + 1.0, 1.0, 2.0), PALETTE.ice[3]);
            }
        }
        let last = object.rect.w as usize - 1;
        for (is_end, column, beyond) in [(self.ends[0], 0, 0.0), (self.ends[1], last, 1.0)] {
            if is_end {
                local.sprite(Sprite::RailKnob.frame(0), top_of(object, column) + vec2(beyond, 1.0));
            }
        }
    }
}

//! Stones that shake, fall and form again.

use macroquad::prelude::vec2;

use super::local_canvas::LocalCanvas;
use super::parts::stones::{BORDER, draw_debris, stones};
use super::{Appearance, ObjectArt, Vanishes};
use crate::sim::Item;
use crate::sim::objects::crumble::{Crumble, DRAWN_AS};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, TILE_PIXELS, grown, scatter};

const REFORM_TICKS: u32 = 16;

pub struct Stones {
    crumble: Crumble,
    /// Whole, and cracked.
    art: [Sprite; 2],
}

impl Stones {
    pub fn new(crumble: Crumble, item: &Item) -> Self {
        let art = match item.settings.word(&DRAWN_AS) {
            "ice" => [Sprite::CrumbleIce, Sprite::CrumbleIceCracked],
            _ => [Sprite::Crumble, Sprite::CrumbleCracked],
        };
        Self { crumble, art }
    }
}

impl ObjectArt for Stones {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenNotFirm
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        object.by_strips(canvas, |object, local| draw_stones(self, object, local));
    }
}

fn draw_stones(Stones { crumble, art }: &Stones, object: &Appearance, local: LocalCanvas) {
    let age = object.marked_for.unwrap_or(0);
    let strain = age as f32 / crumble.hold_ticks as f32;
    let art = art[usize::from(strain > 0.4)];
    for (stone, number) in stones(object, local, TILE_PIXELS) {
        let frame = art.frame(number as usize);
        if object.is_gone {
            let left = (crumble.hold_ticks + crumble.return_ticks).saturating_sub(age);
            let formed = 1.0 - (left as f32 / REFORM_TICKS as f32).min(1.0);
            local.faded(0.35 + 0.4 * formed).made_legible().sliced(
                Sprite::CrumbleOutline.frame(0),
                stone,
                BORDER,
            );
            let inset = (4.0 - 3.0 * formed).round();
            local.faded(0.5 * formed).clipped(grown(stone, -inset)).sliced(frame, stone, BORDER);
            draw_debris(frame, (stone, number), object.since_event, 0.4, local);
        } else if object.marked_for.is_some() {
            let jolt = |axis| scatter(&[number, age as i32 / 2, axis]) - 0.5;
            local.sliced(frame, stone.offset(vec2(jolt(0), jolt(1) * 0.6) * (1.0 + 1.5 * strain)), BORDER);
        } else {
            local.sliced(frame, stone, BORDER);
            local.faded(0.7 * object.recency(10.0)).fill(stone, PALETTE.brick[5]);
        }
    }
}

//! Blocks that her spin breaks.

use super::local_canvas::LocalCanvas;
use super::parts::stones::{BORDER, draw_debris, stones};
use super::{Appearance, ObjectArt, Vanishes};
use crate::view::art::{PALETTE, Sprite};
use crate::view::{Canvas, TILE_PIXELS, grown};

pub struct Brittle;

impl ObjectArt for Brittle {
    fn vanishes(&self) -> Vanishes {
        Vanishes::WhenNotFirm
    }

    fn draw(&self, object: &Appearance, canvas: Canvas) {
        object.by_strips(canvas, draw_blocks);
    }
}

fn draw_blocks(object: &Appearance, local: LocalCanvas) {
    let spin = if object.is_near_her(64.0) { object.memory().spin } else { 0.0 };
    let is_large = object.rect.size().min_element() >= 2.0 * TILE_PIXELS;
    let (art, swirl) = if is_large {
        (Sprite::BrittleLarge, Sprite::BrittleLargeSwirl)
    } else {
        (Sprite::Brittle, Sprite::BrittleSwirl)
    };
    let frame = art.frame(0);
    for (stone, number) in stones(object, local, frame.source.w) {
        if object.is_gone {
            draw_debris(frame, (stone, number), object.since_event, 2.0, local);
            continue;
        }
        local.sliced(frame, stone, BORDER);
        // The swirl turns while she spins, and a gleam passes along the blocks now and then.
        let turned = if spin > 0.0 { object.time as u32 } else { 0 };
        local.clipped(stone).sprite(swirl.looping(turned), stone.point() + (stone.size() / 2.0).floor());
        let gleam = 1.0 - ((object.time * 2.0 - stone.x - stone.y).rem_euclid(400.0) / 20.0 - 1.0).abs();
        local.faded(0.4 * gleam.max(0.5 * spin)).fill(grown(stone, -1.0), PALETTE.stone[4]);
    }
}

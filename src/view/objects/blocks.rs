//! Blocks that go away: crumbling and brittle ones.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::Look;
use super::pen::Pen;
use crate::sim::objects::crumble::Crumble;
use crate::view::art::{Frame, PALETTE, sprite};
use crate::view::{TILE_PIXELS, grown, rect_at, scatter};

const BORDER: Vec2 = Vec2::splat(2.0);
const FALL_TICKS: f32 = 24.0;
const REFORM_TICKS: u32 = 16;

/// The stones in view, each as near to `side` square as fits, with a number of its own.
fn stones(look: &Look, pen: Pen, side: f32) -> impl Iterator<Item = (Rect, i32)> {
    let rect = look.rect;
    let count = (rect.size() / side).round().max(Vec2::ONE);
    let size = rect.size() / count;
    let cells = pen.clipped(rect).cells(rect.point(), size);
    cells.filter(move |cell| cell.cmpge(Vec2::ZERO).all() && cell.cmplt(count).all()).map(move |cell| {
        let (from, to) = ((cell * size).round(), ((cell + 1.0) * size).round());
        let number = scatter(&[look.seed, cell.x as i32, cell.y as i32]) * 1000.0;
        (rect_at(rect.point() + from, to - from), number as i32)
    })
}

/// The four quarters of a stone, `age` ticks after they parted at `speed`.
fn draw_debris(frame: Frame, (stone, number): (Rect, i32), age: f32, speed: f32, pen: Pen) {
    let (half, pen) = (frame.source.size() / 2.0, pen.faded((2.0 - 2.0 * age / FALL_TICKS).clamp(0.0, 1.0)));
    for (index, corner) in (0..).zip([Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]) {
        let random = |salt| scatter(&[number, index, salt]);
        let velocity = (corner - vec2(0.5, 0.8)) * speed * vec2(0.4 + random(0), 0.4 + random(1));
        let moved = velocity * age + Vec2::Y * (0.035 + 0.03 * random(2)) * age * age;
        pen.piece(rect_at(frame.source.point() + corner * half, half), stone.point() + corner * half + moved);
    }
}

pub fn draw_crumble(crumble: Crumble, look: &Look, pen: Pen) {
    let age = look.marked_for.unwrap_or(0);
    let strain = age as f32 / crumble.hold_ticks as f32;
    let art = sprite(if strain > 0.4 { "crumble.cracked" } else { "crumble" });
    for (stone, number) in stones(look, pen, TILE_PIXELS) {
        let frame = art.frame(number as usize);
        if look.is_gone {
            let left = (crumble.hold_ticks + crumble.return_ticks).saturating_sub(age);
            let formed = 1.0 - (left as f32 / REFORM_TICKS as f32).min(1.0);
            pen.faded(0.35 + 0.4 * formed).sliced(sprite("crumble.outline").frame(0), stone, BORDER);
            let inset = (4.0 - 3.0 * formed).round();
            pen.faded(0.5 * formed).clipped(grown(stone, -inset)).sliced(frame, stone, BORDER);
            draw_debris(frame, (stone, number), look.since_event, 0.4, pen);
        } else if look.marked_for.is_some() {
            let jolt = |axis| scatter(&[number, age as i32 / 2, axis]) - 0.5;
            pen.sliced(frame, stone.offset(vec2(jolt(0), jolt(1) * 0.6) * (1.0 + 1.5 * strain)), BORDER);
        } else {
            pen.sliced(frame, stone, BORDER);
            pen.faded(0.7 * look.afterglow(10.0)).fill(stone, PALETTE.brick[5]);
        }
    }
}

pub fn draw_brittle(look: &Look, pen: Pen) {
    let is_large = look.rect.size().min_element() >= 2.0 * TILE_PIXELS;
    let (art, swirl) =
        if is_large { ("brittle.large", "brittle.large.swirl") } else { ("brittle", "brittle.swirl") };
    let (frame, swirl) = (sprite(art).frame(0), sprite(swirl));
    for (stone, number) in stones(look, pen, frame.source.w) {
        if look.is_gone {
            draw_debris(frame, (stone, number), look.since_event, 2.0, pen);
            continue;
        }
        pen.sliced(frame, stone, BORDER);
        // The swirl turns while she spins, and a gleam passes along the blocks now and then.
        let turned = if look.excitement > 0.0 { look.time as u32 } else { 0 };
        pen.clipped(stone).sprite(swirl.looping(turned), stone.point() + (stone.size() / 2.0).floor());
        let gleam = 1.0 - ((look.time * 2.0 - stone.x - stone.y).rem_euclid(400.0) / 20.0 - 1.0).abs();
        pen.faded(0.4 * gleam.max(0.5 * look.excitement)).fill(grown(stone, -1.0), PALETTE.stone[4]);
    }
}

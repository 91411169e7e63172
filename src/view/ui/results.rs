//! The results of a level, where the medal lands and the notes ring, and the totals beside the pause menu.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use super::page::{HEADING, PADDING, ROW};
use super::{Hotspots, PageView, accent};
use crate::level::{Medal, Theme};
use crate::menu::Award;
use crate::text::Icon;
use crate::view::art::{PALETTE, Sprite};
use crate::view::text::{self, Align};
use crate::view::{Canvas, Style, eased};

const PANEL: Rect = Rect::new(6.0, 4.0, 308.0, 147.0);
/// The width of its left side.
const SHOWCASE: f32 = 128.0;
const FALL_TICKS: f32 = 12.0;
const BURST_TICKS: f32 = 24.0;

impl PageView<'_> {
    pub(super) fn results(&self, award: &Award, spots: &mut Hotspots) {
        let (canvas, page, age) = (self.canvas, self.page, self.age as f32);
        let since_landing = age - Award::MEDAL_LANDS as f32;
        let is_jolted = award.medal.is_some() && (0.0..4.0).contains(&since_landing);
        let panel = PANEL.offset(f32::from(u8::from(is_jolted)) * Vec2::Y);
        self.frame(panel);
        let left = Rect::new(panel.x + PADDING, panel.y + HEADING, SHOWCASE, panel.h - HEADING - 8.0);
        let right = Rect { x: left.right() + 14.0, w: panel.w - 2.0 * PADDING - SHOWCASE - 14.0, ..left };
        canvas.fill(Rect::new(left.right() + 6.0, left.y, 1.0, left.h), PALETTE.night[3]);

        let (times, tallies) = page.text.split_at(award.times);
        let (label, figure) = times[0].split_once('\t').unwrap_or_default();
        let pen = left.point() + vec2(44.0, 9.0);
        canvas.text(label, pen, Align::Left, if award.is_best { accent() } else { PALETTE.stone[2] });
        match &award.time {
            Some(time) => {
                let zoom = if 2.0 * text::width(time) <= SHOWCASE - 40.0 { 2.0 } else { 1.0 };
                canvas.lettering(time, pen + vec2(0.0, 14.0), zoom, 0.0, PALETTE.night[3]);
                canvas.lettering(time, pen + vec2(0.0, 12.0), zoom, 0.0, PALETTE.stone[4]);
            }
            None => canvas.text(figure, pen + ROW * Vec2::Y, Align::Left, PALETTE.stone[4]),
        }
        let is_staved = (1..=Award::MOST_NOTES).contains(&award.notes.len());
        // The last of the tallies is the notes'.
        let tallies = &tallies[..tallies.len() - usize::from(is_staved)];
        if is_staved {
            stave(canvas, &award.notes, Rect::new(left.x, left.y + 53.0, left.w, 17.0), age);
        }
        let top = left.bottom() - tallies.len() as f32 * text::line_height();
        canvas.figures(tallies, vec2(left.x, top), left.w);
        canvas.figures(&times[1..], right.point() + Vec2::Y, right.w);
        let height = page.rows.len() as f32 * ROW;
        let spare = (right.h - height - (times.len() - 1) as f32 * text::line_height()).max(0.0);
        let top = right.bottom() - height - (spare / 2.0).floor();
        self.list(Rect::new(right.x - 4.0, top, right.w + 8.0, height), spots);
        medal(canvas, award, left.point() + vec2(19.0, 26.0), since_landing);
    }

    /// The page's text, under the chapter's emblem.
    pub(super) fn totals(&self, theme: Theme, panel: Rect) {
        let (canvas, lines) = (self.canvas, &self.page.text);
        let emblem = theme.art().emblem.frame(0);
        let head = emblem.source.h + 16.0;
        let panel = Rect { h: head + lines.len() as f32 * text::line_height() + 8.0, ..panel };
        let panel = panel.offset(-(panel.h / 2.0).round() * Vec2::Y);
        canvas.panel(panel);
        let corner = vec2(panel.center().x - emblem.source.w / 2.0, panel.y + 10.0).round();
        canvas.sprite(emblem, corner + emblem.origin);
        canvas.figures(lines, vec2(panel.x + 10.0, panel.y + head), panel.w - 20.0);
    }
}

/// It falls toward the page, and lands in a ring of sparks.
fn medal(canvas: Canvas, award: &Award, centre: Vec2, since_landing: f32) {
    canvas.sprite(Sprite::AwardNone.frame(0), centre);
    let Some(medal) = award.medal else {
        return canvas.text(&award.mark.to_string(), centre - 3.0 * Vec2::Y, Align::Centre, WHITE);
    };
    let (sprite, light) = match medal {
        Medal::Author => (Sprite::AwardAuthor, PALETTE.ice[2]),
        Medal::Gold => (Sprite::AwardGold, PALETTE.gold[3]),
        Medal::Silver => (Sprite::AwardSilver, PALETTE.stone[3]),
        Medal::Bronze => (Sprite::AwardBronze, PALETTE.brick[4]),
    };
    let height = (-since_landing / FALL_TICKS).clamp(0.0, 1.0);
    let burst = since_landing / BURST_TICKS;
    if since_landing >= 0.0 {
        canvas.additive(|| canvas.glow(centre, 36.0, light.with_alpha(0.3 + 0.4 * (1.0 - eased(burst)))));
    }
    let style =
        Style { stretch: Vec2::splat(1.0 + 2.0 * height.sqrt()), rotation: -0.5 * height, ..Style::PLAIN };
    canvas.faded(eased(2.0 * (1.0 - height))).styled(sprite.frame(0), centre, style);
    if (0.0..1.0).contains(&burst) {
        sparks(canvas, centre, 15.0 + 16.0 * burst.sqrt(), 12, burst);
    }
}

fn sparks(canvas: Canvas, centre: Vec2, radius: f32, count: u8, spent: f32) {
    for spark in 0..count {
        let at = centre + Vec2::from_angle(TAU * f32::from(spark) / f32::from(count)) * radius;
        canvas.sprite(Sprite::AwardSpark.partway(spent), at.round());
    }
}

/// The notes climb five lines, and each that she has hops as it rings.
fn stave(canvas: Canvas, notes: &[bool], lines: Rect, age: f32) {
    for line in 0..5u8 {
        canvas.fill(Rect { y: lines.y + 4.0 * f32::from(line), h: 1.0, ..lines }, PALETTE.night[3]);
    }
    for x in [lines.x, lines.right() - 1.0] {
        canvas.fill(Rect { x, w: 1.0, ..lines }, PALETTE.stone[0]);
    }
    for (index, is_had) in notes.iter().enumerate() {
        let share = (index + 1) as f32 / (notes.len() + 1) as f32;
        let at = vec2(lines.x + lines.w * share, lines.bottom() - 3.0 - 16.0 * share).round();
        let rung = (age - Award::note_rings(index) as f32) / BURST_TICKS;
        if !is_had || rung < 0.0 {
            canvas.text(&Icon::EmptyNote.to_string(), at - 3.0 * Vec2::Y, Align::Centre, WHITE);
            continue;
        }
        canvas.additive(|| canvas.glow(at, 16.0, accent().with_alpha(0.35)));
        let hop = (5.0 * (rung.min(0.5) * TAU).sin()).round();
        canvas.sprite(Sprite::Note.looping(age as u32), at - hop * Vec2::Y);
        if rung < 1.0 {
            sparks(canvas, at, 6.0 + 8.0 * rung.sqrt(), 5, rung);
        }
    }
}

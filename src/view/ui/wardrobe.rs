//! The chosen costume, turning on a little stage.

use macroquad::prelude::{Rect, Vec2, WHITE, vec2};

use crate::store::Costume;
use crate::view::art::{PALETTE, Sprite, sprite_sheet};
use crate::view::{Canvas, costumes, grown, rect_at};

const ZOOM: f32 = 4.0;
/// She stands for this long, and then turns for the rest of the round.
const STANDING_TICKS: u32 = 110;
const ROUND_TICKS: u32 = 174;
const FOLD: f32 = 5.0;

/// One that is not earned stands in the dark.
pub fn stage(canvas: Canvas, costume: Costume, is_earned: bool, panel: Rect, age: u32) {
    canvas.panel(panel);
    let inner = grown(panel, -7.0);
    let feet = vec2(inner.center().x, inner.bottom() - 18.0).round();
    canvas.fill(inner, PALETTE.night[2]);
    for (row, colour) in [(0.0, 4), (1.0, 3), (3.0, 2), (12.0, 1), (14.0, 0)] {
        let top = feet.y - 4.0 + row;
        canvas.fill(Rect { y: top, h: inner.bottom() - top, ..inner }, PALETTE.brick[colour]);
    }
    if is_earned {
        canvas.additive(|| canvas.glow(feet - 40.0 * Vec2::Y, 66.0, PALETTE.gold[4].with_alpha(0.45)));
    }
    curtains(canvas, Rect { h: feet.y - inner.y, ..inner });
    let frame = match (age % ROUND_TICKS).checked_sub(STANDING_TICKS).filter(|_| is_earned) {
        Some(turning) => Sprite::DancerSpin.frame(turning as usize / 4),
        None => Sprite::DancerIdle.looping(age),
    };
    let dressed = || costumes::dressed(&sprite_sheet(), frame.source, costume);
    let name = format!("{}:{}", costume.name(), frame.source.point());
    let texture = canvas.graphics.texture_for(&name, dressed);
    let place = rect_at(feet - frame.origin * ZOOM, frame.source.size() * ZOOM);
    canvas.whole_image(&texture, place, if is_earned { WHITE } else { PALETTE.stone[1] });
}

/// Tied back at each side, under a scalloped pelmet.
fn curtains(canvas: Canvas, stage: Rect) {
    let tie = (stage.h * 0.66).round();
    for down in (0..stage.h as u32).map(|row| row as f32) {
        let width =
            if down < tie { 10.0 + 22.0 * (1.0 - (down / tie).powi(2)) } else { 10.0 + (down - tie).sqrt() };
        for (fold, shade) in (0..8u8).map(f32::from).zip([1, 2, 1, 0].into_iter().cycle()) {
            let [from, to] = [fold, fold + 1.0].map(|edge| (width * edge / 8.0).round());
            let colour = if (down - tie).abs() < 2.0 { PALETTE.gold[shade + 1] } else { PALETTE.dusk[shade] };
            for x in [stage.x + from, stage.right() - to] {
                canvas.fill(Rect::new(x, stage.y + down, to - from, 1.0), colour);
            }
        }
    }
    for across in (0..stage.w as u32).map(|column| column as f32) {
        let drop = 7.0 + (FOLD * (across / stage.w * 5.0 * std::f32::consts::PI).sin().abs()).round();
        for (depth, colour) in [(1.0, PALETTE.gold[2]), (0.0, PALETTE.dusk[2]), (-3.0, PALETTE.dusk[1])] {
            canvas.fill(Rect::new(stage.x + across, stage.y, 1.0, drop + depth), colour);
        }
    }
}

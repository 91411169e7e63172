//! What stands behind the menus when no level does.

use macroquad::prelude::{Rect, Texture2D, Vec2, vec2};

use super::accent;
use crate::assets::Location;
use crate::level::Theme;
use crate::level::look::backdrop_picture;
use crate::menu::Layout;
use crate::text::Icon;
use crate::view::art::{PALETTE, Sprite};
use crate::view::backdrop::Backdrop;
use crate::view::text::Align;
use crate::view::{Canvas, PICTURE, scatter};

/// Art pixels a tick.
const PAN: f32 = 0.12;
/// The view drifts this far each way, which keeps the landmark in it.
const PAN_REACH: f32 = 160.0;

/// `time` is in ticks.
pub fn draw_behind(layout: &Layout, canvas: Canvas, time: f32) {
    let theme = match layout {
        Layout::Chapter { theme, .. } => *theme,
        Layout::Shelf(shelf) => shelf.theme,
        _ => Theme::Garden,
    };
    let pan = PAN_REACH * (1.0 - (time * PAN / PAN_REACH).cos());
    let backdrop = Backdrop::new(canvas.scrolled_to(pan * Vec2::X), theme, time);
    let own =
        if let Layout::Chapter { backdrop, .. } = layout { own_pictures(canvas, backdrop) } else { None };
    match &own {
        Some(pictures) => {
            canvas.fill(canvas.view, PALETTE.night[2]);
            backdrop.own(pictures);
        }
        None => backdrop.behind(),
    }
    match layout {
        Layout::Title(_) => {
            canvas.fill(canvas.view, PALETTE.night[0].with_alpha(0.25));
            snowbank(canvas);
            music_box(canvas, vec2(58.0, 162.0), time, 1.0);
            canvas.additive(|| {
                canvas.glow(vec2(PICTURE.x / 2.0, 44.0), 120.0, PALETTE.gold[2].with_alpha(0.14))
            });
            canvas.sprite(Sprite::Logo.looping(time as u32), vec2(PICTURE.x / 2.0, 76.0));
        }
        Layout::Chapter { gathered, .. } => {
            let count = gathered.iter().filter(|note| **note).count();
            let dimming = if theme.art().is_daylit { 0.4 } else { 0.2 };
            canvas.fill(Rect::new(0.0, 0.0, PICTURE.x, PICTURE.y), PALETTE.night[0].with_alpha(dimming));
            if own.is_none() {
                canvas.sprite(theme.art().emblem.frame(0), vec2(25.0, 16.0));
            }
            music_box(canvas, vec2(37.0, 122.0), time, count as f32 / gathered.len().max(1) as f32);
            let tally = format!("{} {count}/{}", Icon::Note, gathered.len());
            canvas.text(&tally, vec2(36.0, 129.0), Align::Centre, accent());
        }
        Layout::Narrow
        | Layout::Wide
        | Layout::Results(_)
        | Layout::Pause(_)
        | Layout::Wardrobe
        | Layout::ChapterEnd(_)
        | Layout::Run(_)
        | Layout::Lab
        | Layout::Shelf(_) => {}
    }
    if own.is_none() {
        backdrop.in_front();
    }
}

/// None unless there are some, and all can be shown.
fn own_pictures(canvas: Canvas, files: &[Location]) -> Option<Vec<Texture2D>> {
    let texture =
        |file| canvas.graphics.try_texture_for(&format!("own:{file}"), || backdrop_picture(file).ok());
    files.iter().map(texture).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

pub fn draw_sunrise(canvas: Canvas, time: f32) {
    let backdrop = Backdrop::new(canvas, Theme::Belfry, time).at_dawn(1.0);
    backdrop.behind();
    backdrop.in_front();
}

fn snowbank(canvas: Canvas) {
    for x in (0..PICTURE.x as u32).map(|x| x as f32) {
        let top = (161.0 + 24.0 * (1.0 - (-((x - 58.0) / 70.0).powi(2)).exp()) + (x / 13.0).sin()).round();
        let depth = 2.0 + (1.0 + (x / 5.0).sin() * (x / 17.0).cos()).round();
        for (below, colour) in [
            (0.0, PALETTE.stone[3]),
            (1.0, PALETTE.stone[1]),
            (depth, PALETTE.night[3]),
            (depth + 3.0, PALETTE.night[1]),
        ] {
            canvas.fill(Rect::new(x, top + below, 1.0, PICTURE.y), colour);
        }
    }
}

/// With her on it.
fn music_box(canvas: Canvas, base: Vec2, time: f32, fullness: f32) {
    playing_box(canvas, base, time, fullness);
    canvas.sprite(
        Sprite::DancerSpinFast.frame((time / 14.0) as usize),
        base + Sprite::MusicBox.frame(0).anchor,
    );
}

/// `fullness` is the share of the tune that it has, and so of the notes that rise from it.
pub fn playing_box(canvas: Canvas, base: Vec2, time: f32, fullness: f32) {
    const RISING: i32 = 5;
    const RISE_TICKS: f32 = 260.0;
    let frame = Sprite::MusicBox.looping(time as u32);
    canvas.additive(|| canvas.glow(base + frame.anchor, 56.0, PALETTE.gold[3].with_alpha(0.25)));
    canvas.sprite(frame, base);
    for note in 0..(fullness * RISING as f32).ceil() as i32 {
        let turns = time / RISE_TICKS + note as f32 / RISING as f32;
        let (risen, side) = (turns.fract(), scatter(&[note, turns as i32]) - 0.5);
        let at = base + vec2(side * 44.0 + (risen * 7.0).sin() * 3.0, -46.0 - risen * 34.0);
        canvas.text("♪", at, Align::Centre, PALETTE.gold[4].with_alpha((risen * std::f32::consts::PI).sin()));
    }
}

//! For tests: the words of a picture that are cut short, leave their panel, or run into others.

use std::cell::RefCell;

use macroquad::prelude::{Rect, Vec2};

use super::{Canvas, grown, rect_at, text};

const BORDER: f32 = 4.0;

#[derive(Default)]
struct Drawn {
    /// In the screen's pixels.
    panels: Vec<Rect>,
    lines: Vec<(Rect, String)>,
    misfits: Vec<String>,
}

thread_local! {
    static DRAWN: RefCell<Drawn> = RefCell::default();
}

/// Since this was last asked.
pub fn misfits() -> Vec<String> {
    DRAWN.take().misfits
}

pub(super) fn cut(words: &str, widest: f32) {
    DRAWN.with_borrow_mut(|it| it.misfits.push(format!("\"{words}\" is cut to {widest} pixels")));
}

pub(super) fn panel(canvas: &Canvas, rect: Rect) {
    DRAWN.with_borrow_mut(|it| {
        it.lines.retain(|(line, _)| !line.overlaps(&canvas.rect_on_screen(rect)));
        it.panels.push(canvas.rect_on_screen(grown(rect, -BORDER)));
    });
}

pub(super) fn line(canvas: &Canvas, words: &str, corner: Vec2) {
    let rect = canvas.rect_on_screen(rect_at(corner, Vec2::new(text::width(words), 7.0)));
    DRAWN.with_borrow_mut(|it| {
        let panel = it.panels.iter().rfind(|panel| panel.contains(rect.center())).copied();
        let room = panel.unwrap_or(canvas.rect_on_screen(canvas.view));
        let other = it.lines.iter().find(|(other, shown)| other.overlaps(&rect) && shown != words);
        it.misfits.extend(match other {
            _ if words.is_empty() => return,
            _ if words == "…" => Some("its text has too many lines".into()),
            _ if rect.x < room.x || rect.right() > room.right() => {
                Some(format!("\"{words}\" leaves its box"))
            }
            other => other.map(|(_, other)| format!("\"{words}\" runs into \"{other}\"")),
        });
        it.lines.push((rect, words.into()));
    });
}

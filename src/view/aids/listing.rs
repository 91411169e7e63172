//! The lines of a replay round the one that is being played, in the top right corner.

use macroquad::prelude::{Rect, vec2};

use super::backing;
use crate::replay::{Listing, Position};
use crate::view::art::PALETTE;
use crate::view::text::{self, Align, line_height};
use crate::view::ui::{accent, plain};
use crate::view::{Canvas, PICTURE};

const NEIGHBOURS: usize = 3;
/// In small print.
const WIDTH: f32 = 150.0;
const GAP: f32 = 8.0;
/// In the picture's pixels: under the tab of notes.
const TOP: f32 = 18.0;

pub fn draw(screen: Canvas, listing: &Listing, position: Position) {
    let (canvas, Some(current)) = (screen.small_print(), listing.line_at(position)) else { return };
    let count = listing.0.len().min(2 * NEIGHBOURS + 1);
    let first = current.saturating_sub(NEIGHBOURS).min(listing.0.len() - count);
    let lines = &listing.0[first..first + count];
    let top = (TOP * canvas.view.h / PICTURE.y).round();
    let panel = Rect::new(canvas.view.w - WIDTH - GAP, top, WIDTH, count as f32 * line_height());
    backing(canvas, panel);

    let numbers = text::width(&"0".repeat(lines[count - 1].number.to_string().len())) + 2.0;
    let rule = Rect { x: panel.x + numbers + GAP / 2.0, w: 1.0, ..panel };
    for (line, index) in lines.iter().zip(first..) {
        let row = Rect { y: top + (index - first) as f32 * line_height(), h: line_height(), ..panel };
        let (left, y, mut room) = (row.x + numbers + GAP, row.y + 2.0, WIDTH - numbers - GAP - 2.0);
        let length = line.ticks.len() as u32;
        if index == current {
            canvas.fill(row, PALETTE.night[3]);
        }
        if index == current && length > 0 {
            let played = position.tick.saturating_sub(line.ticks.start).min(length);
            canvas.fill(Rect { w: row.w * played as f32 / length as f32, ..row }, PALETTE.stone[0]);
            canvas.text(&format!("{played}/{length}"), vec2(row.right() - 2.0, y), Align::Right, accent());
            room -= text::width(&format!("{length}/{length}")) + GAP;
        }
        let [faint, clear] =
            if index == current { [accent(), PALETTE.stone[4]] } else { [PALETTE.stone[1], plain()] };
        canvas.text(&line.number.to_string(), vec2(row.x + numbers, y), Align::Right, faint);
        // A line may be of any length, and its spacing would crowd out its comment.
        let words = Vec::from_iter(line.text.split_whitespace().take(WIDTH as usize / 2)).join(" ");
        let words = text::shortened(&words, room);
        let (input, comment) = words.split_at(words.find('#').unwrap_or(words.len()));
        canvas.text(input, vec2(left, y), Align::Left, if line.is_stop() { PALETTE.flame[1] } else { clear });
        canvas.text(comment, vec2(left + text::width(input) + 1.0, y), Align::Left, PALETTE.green[3]);
    }
    canvas.fill(rule, PALETTE.stone[1].with_alpha(0.6));
}

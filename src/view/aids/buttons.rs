//! The buttons that are held, as keys that light up in the bottom left corner.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::sim::Input;
use crate::text::text;
use crate::view::art::PALETTE;
use crate::view::text::width;
use crate::view::{Canvas, grown, rect_at};

const KEY: f32 = 11.0;
const PITCH: f32 = KEY + 1.0;
const SIZE: Vec2 = vec2(5.0 * PITCH + 2.0, 2.0 * PITCH - 1.0);
const MARGIN: f32 = 5.0;
/// Each with its column and row, and the way that it points.
const ARROWS: [(Input, Vec2, Vec2); 4] = [
    (Input::UP, vec2(1.0, 0.0), Vec2::NEG_Y),
    (Input::LEFT, vec2(0.0, 1.0), Vec2::NEG_X),
    (Input::DOWN, vec2(1.0, 1.0), Vec2::Y),
    (Input::RIGHT, vec2(2.0, 1.0), Vec2::X),
];

/// It fades while she is behind it. `her_feet` is on `screen`.
pub fn draw(screen: Canvas, held: Input, her_feet: Option<Vec2>) {
    let corner = vec2(MARGIN, screen.view.h.floor() - MARGIN - SIZE.y);
    let room = grown(rect_at(corner, SIZE), 6.0);
    let gap =
        |feet: Vec2| feet.distance(feet.clamp(room.point(), room.point() + room.size() + 16.0 * Vec2::Y));
    let screen = screen.faded(her_feet.map_or(1.0, |feet| (0.45 + gap(feet) / 16.0).min(1.0)));
    // Gives the colour of what is written on it.
    let key = |rect: Rect, button: Input| {
        let (face, ink) = match held.holds(button) {
            true => (PALETTE.gold[3], PALETTE.night[1]),
            false => (PALETTE.night[1].with_alpha(0.85), PALETTE.stone[2]),
        };
        screen.fill(grown(rect, 0.5), PALETTE.stone[1].with_alpha(0.7));
        screen.fill(rect, face);
        ink
    };
    for (button, cell, way) in ARROWS {
        let rect = rect_at(corner + cell * PITCH, Vec2::splat(KEY));
        let ink = key(rect, button);
        for step in [0.0, 1.0, 2.0] {
            let size = Vec2::ONE + way.perp().abs() * 2.0 * step;
            screen.fill(rect_at(rect.center() + way * (1.0 - step) - size / 2.0, size), ink);
        }
    }
    for (button, row, word) in
        [(Input::RETRY, 0.0, text!("buttons-retry")), (Input::JUMP, 1.0, text!("buttons-jump"))]
    {
        let width = width(&word);
        let rect = rect_at(corner + vec2(3.0 * PITCH + 3.0, row * PITCH), vec2(width.max(24.0) + 6.0, KEY));
        // It is seldom used, and is there only then.
        if button == Input::JUMP || held.holds(button) {
            let ink = key(rect, button);
            screen.lettering(&word, (rect.center() - vec2(width / 2.0, 4.0)).round(), 1.0, 0.0, ink);
        }
    }
}

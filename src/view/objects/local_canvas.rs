//! Fills any size with slices and repeats of a frame, facing any of four ways.

use std::ops::Range;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::sim::Direction;
use crate::view::art::Frame;
use crate::view::{Canvas, Style, grown, rect_at, rect_between, rounded};

/// Its own coordinates have the way that it faces as up.
#[derive(Clone, Copy)]
pub struct LocalCanvas<'a> {
    canvas: Canvas<'a>,
    origin: Vec2,
    /// Where its x axis points.
    turn: Vec2,
    style: Style,
    clip: Option<Rect>,
    /// What can be seen, in its own coordinates.
    pub view: Rect,
}

impl<'a> LocalCanvas<'a> {
    pub fn new(canvas: Canvas<'a>) -> Self {
        Self { canvas, origin: Vec2::ZERO, turn: Vec2::X, style: Style::PLAIN, clip: None, view: canvas.view }
    }

    pub fn facing(canvas: Canvas<'a>, origin: Vec2, direction: Direction) -> Self {
        let up = direction.by(1);
        let turn = vec2(-up.y as f32, up.x as f32);
        let view = turned(canvas.view.offset(-origin), vec2(turn.x, -turn.y));
        let style = Style { rotation: turn.y.atan2(turn.x), ..Style::PLAIN };
        Self { canvas, origin, turn, style, clip: None, view }
    }

    /// With its origin at a corner of `rect`, and the size of `rect` as it sees it.
    pub fn over(canvas: Canvas<'a>, rect: Rect, direction: Direction) -> (Self, Vec2) {
        let (corner, size) = match direction {
            Direction::Up => (Vec2::ZERO, rect.size()),
            Direction::Down => (Vec2::ONE, rect.size()),
            Direction::Right => (Vec2::X, vec2(rect.h, rect.w)),
            Direction::Left => (Vec2::Y, vec2(rect.h, rect.w)),
        };
        (Self::facing(canvas, rect.point() + corner * rect.size(), direction), size)
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { style: Style { tint, ..self.style }, ..self }
    }

    pub fn faded(self, alpha: f32) -> Self {
        self.tinted(self.style.tint.with_alpha(self.style.tint.a * alpha))
    }

    pub const fn is_daylit(&self) -> bool {
        self.canvas.is_daylit
    }

    pub fn legible(&self, colour: Color) -> Color {
        self.canvas.legible(colour)
    }

    /// For sprites that are pale and have no outline.
    pub fn made_legible(self) -> Self {
        self.tinted(self.legible(self.style.tint))
    }

    pub fn clipped(self, to: Rect) -> Self {
        let cut = |rect: Rect| rect.intersect(to).unwrap_or_default();
        Self { clip: Some(self.clip.map_or(to, cut)), view: cut(self.view), ..self }
    }

    pub fn in_level(&self, point: Vec2) -> Vec2 {
        self.origin + self.turn.rotate(point)
    }

    fn shown(&self, rect: Rect) -> Option<Rect> {
        let rect = self.clip.map_or(Some(rect), |clip| clip.intersect(rect))?;
        (rect.w > 0.01 && rect.h > 0.01 && self.style.tint.a > 0.0 && rect.overlaps(&self.view))
            .then_some(rect)
    }

    pub fn fill(&self, rect: Rect, colour: Color) {
        if let Some(rect) = self.shown(rect).and_then(|rect| rect.intersect(grown(self.view, 1.0))) {
            let colour = colour.with_alpha(colour.a * self.style.tint.a);
            self.canvas.fill(turned(rect, self.turn).offset(self.origin), colour);
        }
    }

    pub fn sprite(&self, frame: Frame, at: Vec2) {
        self.piece(frame.source, at - frame.origin);
    }

    /// A part of the atlas, with its top left at `corner`.
    pub fn piece(&self, source: Rect, corner: Vec2) {
        let Some(place) = self.shown(rect_at(corner, source.size())) else { return };
        let source = rect_at(rounded(source.point() + place.point() - corner), rounded(place.size()));
        self.canvas.styled(Frame::of(source), self.in_level(place.point()), self.style);
    }

    /// Covers `area` with copies of a part of the atlas, one of which has its top left at `anchor`.
    pub fn repeat(&self, source: Rect, area: Rect, anchor: Vec2) {
        if self.shown(area).is_none() {
            return;
        }
        let local = self.clipped(area);
        for cell in local.cells(anchor, source.size()) {
            local.piece(source, anchor + cell * source.size());
        }
    }

    /// The column and row of each cell in view, of a grid with a corner at `anchor`.
    pub fn cells(&self, anchor: Vec2, size: Vec2) -> impl Iterator<Item = Vec2> + use<> {
        let view = self.view.offset(-anchor);
        let (columns, rows) = (steps(view.x, view.right(), size.x), steps(view.y, view.bottom(), size.y));
        rows.flat_map(move |y| columns.clone().map(move |x| vec2(x as f32, y as f32)))
    }

    /// Keeps `border` pixels at each side of the frame, and repeats what lies between.
    pub fn sliced(&self, frame: Frame, area: Rect, border: Vec2) {
        let source = frame.source;
        for (from_y, height, y, span_y) in slices(source.h, area.h, border.y) {
            for (from_x, width, x, span_x) in slices(source.w, area.w, border.x) {
                let place = Rect::new(area.x + x, area.y + y, span_x, span_y);
                self.repeat(
                    Rect::new(source.x + from_x, source.y + from_y, width, height),
                    place,
                    place.point(),
                );
            }
        }
    }
}

/// The steps of length `step`, counted from zero, that reach between `from` and `to`.
pub fn steps(from: f32, to: f32, step: f32) -> Range<i32> {
    (from / step).floor() as i32..(to / step).ceil() as i32
}

/// Along one axis: the start and length of each slice in the frame, then in the area.
fn slices(source: f32, area: f32, border: f32) -> impl Iterator<Item = (f32, f32, f32, f32)> {
    let last = border.min((area / 2.0).floor());
    let (first, middle) =
        if area <= source - border { (area - last, 0.0) } else { (border, area - border - last) };
    [
        (0.0, first, 0.0, first),
        (border, source - 2.0 * border, first, middle),
        (source - last, last, area - last, last),
    ]
    .into_iter()
    .filter(|(_, length, _, span)| *length > 0.0 && *span > 0.0)
}

fn turned(rect: Rect, turn: Vec2) -> Rect {
    rect_between(turn.rotate(rect.point()), turn.rotate(rect.point() + rect.size()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices_cover_any_length_exactly_and_stay_inside_the_frame() {
        for area in (1..60).map(|length| length as f32) {
            let mut covered = 0.0;
            for (from, length, at, span) in slices(16.0, area, 3.0) {
                assert_eq!(at, covered, "{area}");
                assert!(from >= 0.0 && from + length <= 16.0, "{area}");
                covered += span;
            }
            assert_eq!(covered, area);
        }
    }
}

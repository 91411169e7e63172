//! Her line and a faster one through a place, and the part of the level that shows them.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::{Panel, draw_window, mark, sights};
use crate::analysis::compare::{Leg, Place};
use crate::sim::{self, Phase};
use crate::text::Icon;
use crate::view::art::PALETTE;
use crate::view::text::Align;
use crate::view::{Canvas, pixel_rect, pixels, rect_at, square_around};

/// The sides of the coach's comparison.
pub const HERS: usize = 0;
pub const FASTER: usize = 1;

/// In pixels, the room that a dancer needs round her feet.
const ABOVE: Vec2 = vec2(14.0, 18.0);
const BELOW: Vec2 = vec2(14.0, 6.0);

/// Lines may be this much too large for the picture before it draws back, since it can follow her.
const OVERFLOW: f32 = 1.2;

/// Her ribbon's, and a ghost's.
pub fn colour(side: usize) -> Color {
    [PALETTE.dusk[4], PALETTE.ice[2]][side]
}

/// What the picture is to hold.
#[derive(Clone, Copy)]
pub struct CloseUp {
    centre: Vec2,
    size: Vec2,
    /// These stay in view even if the lines do not fit.
    feet: Vec2,
}

impl CloseUp {
    pub fn new(lines: Rect, feet: Vec2) -> Self {
        Self { centre: lines.center() + (BELOW - ABOVE) / 2.0, size: lines.size() + ABOVE + BELOW, feet }
    }

    pub fn glide_to(&mut self, goal: Self, share: f32) {
        *self = Self {
            centre: self.centre.lerp(goal.centre, share),
            size: goal.size,
            feet: self.feet.lerp(goal.feet, share),
        };
    }

    /// It draws back from lines that do not fit, by whole pixels of the screen and to half the size at most.
    pub fn world<'a>(&self, screen: Canvas<'a>, level: sim::Rect) -> Canvas<'a> {
        let wanted = screen.scale * (Panel::OPENING.size() * OVERFLOW / self.size).min_element();
        let scale = wanted.floor().clamp((screen.scale / 2.0).ceil().min(screen.scale), screen.scale);
        let (zoom, level) = (screen.scale / scale, pixel_rect(level));
        let canvas = Canvas { scale, view: rect_at(Vec2::ZERO, screen.view.size() * zoom), ..screen };
        let opening = rect_at(Panel::OPENING.point() * zoom, Panel::OPENING.size() * zoom);
        let leash = opening.size() / 2.0 - 1.5 * ABOVE;
        let spare = (self.size - opening.size()).max(Vec2::ZERO) / 2.0;
        let followed = self.centre.clamp(self.feet - leash, self.feet + leash);
        let wanted = followed.clamp(self.centre - spare, self.centre + spare) - opening.center();
        let room = level.w - opening.w;
        let x = if room < 0.0 { room / 2.0 } else { (wanted.x - level.x).clamp(0.0, room) };
        canvas.scrolled_to(vec2(level.x + x, wanted.y.min(level.bottom() - opening.bottom())))
    }
}

/// Hers is dotted and the faster one solid, with the window of its jump along it.
pub fn draw_lines(world: Canvas, leg: &Leg, place: &Place) {
    let frames = |side: usize| place.frames(leg, side);
    let dot = |at: Vec2, size: f32, colour| world.fill(square_around(at, size), colour);
    for (grown, shade) in [(2.0, Some(PALETTE.night[0].with_alpha(0.7))), (0.0, None)] {
        for pair in frames(FASTER).windows(2).filter(|pair| !pair[1].is_cut) {
            let [from, to] = [0, 1].map(|end| pixels(pair[end].feet));
            let steps = from.distance(to).ceil().max(1.0);
            for step in 0..steps as u32 {
                dot(from.lerp(to, step as f32 / steps), 1.0 + grown, shade.unwrap_or(colour(FASTER)));
            }
        }
    }
    let mut last = Vec2::INFINITY;
    for at in frames(HERS).iter().map(|frame| pixels(frame.feet)).filter(|at| world.view.contains(*at)) {
        if at.distance(last) >= 3.5 {
            dot(at, 3.0, PALETTE.night[0].with_alpha(0.6));
            dot(at, 2.0, colour(HERS));
            last = at;
        }
    }
    for pair in frames(HERS).windows(2).filter(|it| it[0].phase != Phase::Dead && it[1].phase == Phase::Dead)
    {
        world.text(
            &Icon::Death.to_string(),
            pixels(pair[1].feet) - 9.0 * Vec2::Y,
            Align::Centre,
            colour(HERS),
        );
    }
    if let Some(jump) = &place.jump {
        let frames = jump.stretch().filter_map(|tick| leg.traces[FASTER].frames.get(tick));
        draw_window(world, &jump.report, frames.map(|frame| frame.feet));
        mark(world, &jump.report, pixels(jump.report.feet));
        sights(world, pixels(jump.report.feet));
    }
}

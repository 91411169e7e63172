//! Draws a creature's parts, so that any creature can be scaled, can flash, and can fall apart.

use macroquad::prelude::{Vec2, WHITE, vec2};

use crate::view::art::Frame;
use crate::view::{Canvas, Style, scatter};

/// How long the parts fly before they are gone.
pub const APART_TICKS: f32 = 50.0;

/// Places are in the creature's own pixels, from its middle.
#[derive(Clone, Copy)]
pub struct Puppet<'a> {
    canvas: Canvas<'a>,
    origin: Vec2,
    /// Negative across on the mirrored side.
    scale: Vec2,
    /// How white it is, from 0 to 1.
    flash: f32,
    apart_for: Option<f32>,
    /// Radians clockwise, of each part about its own origin.
    turn: f32,
}

impl<'a> Puppet<'a> {
    pub fn new(canvas: Canvas<'a>, origin: Vec2, scale: f32, flash: f32, apart_for: Option<f32>) -> Self {
        let opacity = apart_for.map_or(1.0, |ticks| (4.0 - 4.0 * ticks / APART_TICKS).clamp(0.0, 1.0));
        Self { canvas: canvas.faded(opacity), origin, scale: Vec2::splat(scale), flash, apart_for, turn: 0.0 }
    }

    /// Mirrored if `way` is negative.
    pub fn facing(self, way: f32) -> Self {
        Self { scale: self.scale * vec2(way.signum(), 1.0), ..self }
    }

    pub fn turned(self, turn: f32) -> Self {
        Self { turn, ..self }
    }

    /// It fades when it is beaten, but its parts stay in their places.
    pub fn whole(self) -> Self {
        Self { apart_for: None, ..self }
    }

    /// A limb whose parts stay together when the creature falls apart.
    pub fn limb(self, at: Vec2) -> Self {
        let ticks = self.apart_for.unwrap_or(0.0);
        let chance = scatter(&[at.x as i32, at.y as i32, self.scale.x as i32]) - 0.5;
        let thrown = at * vec2(0.12, 0.08) + vec2(1.2 * chance, -2.2);
        let flown = thrown * ticks + Vec2::Y * 0.06 * ticks * ticks;
        Self { origin: self.origin + (at.round() + flown) * self.scale, apart_for: None, ..self }
    }

    /// Itself, for what is on the left, and its mirror image.
    pub fn sides(self) -> [Self; 2] {
        [self, self.facing(-1.0)]
    }

    pub fn part(self, frame: Frame, at: Vec2) {
        let at = self.limb(at).origin;
        let style = |opacity: f32| Style {
            stretch: self.scale,
            rotation: self.turn,
            ..Style::tinted(WHITE.with_alpha(opacity))
        };
        self.canvas.styled(frame, at, style(1.0));
        if self.flash > 0.0 {
            self.canvas.silhouette(frame, at, style(self.flash));
        }
    }

    /// A part on the left, and its twin.
    pub fn pair(self, frame: Frame, at: Vec2) {
        self.sides().iter().for_each(|side| side.part(frame, at));
    }
}

//! Round things are generated for their diameter, so that their pixels are the same size as all others.

use image::{Rgba, RgbaImage};
use macroquad::prelude::{BLANK, Color, Rect, Texture2D, Vec2, WHITE, vec2};
use rustc_hash::FxHashMap;

use crate::sim::Class;
use crate::view::art::PALETTE;
use crate::view::graphics::texture_of;
use crate::view::{Canvas, square_around};

/// A larger disc is this one, scaled up.
const LARGEST: u32 = 240;

/// How the discs of one class look.
pub struct Pattern {
    pub class: Class,
    pub frames: u32,
    /// Pixels all round, for the outline and for any swelling.
    pub margin: u32,
    /// From a point measured from the centre, the radius, and the frame.
    pub colour: fn(Vec2, f32, u32) -> Option<Color>,
}

/// Discs of one class and diameter share a texture.
#[derive(Default)]
pub struct Discs(FxHashMap<(Class, u32), Texture2D>);

pub struct Disc(Texture2D);

impl Discs {
    pub fn fitting(&mut self, bounds: Rect, pattern: &Pattern) -> Disc {
        let diameter = (bounds.size().min_element().round() as u32).clamp(4, LARGEST);
        Disc(self.0.entry((pattern.class, diameter)).or_insert_with(|| pattern.paint(diameter)).clone())
    }
}

impl Pattern {
    /// The frames side by side.
    fn paint(&self, diameter: u32) -> Texture2D {
        let side = diameter + 2 * self.margin;
        texture_of(&RgbaImage::from_fn(side * self.frames, side, |x, y| {
            let point = vec2((x % side) as f32, y as f32) + 0.5 - side as f32 / 2.0;
            let at = |step: Vec2| (self.colour)(point + step, diameter as f32 / 2.0, x / side);
            let is_outline =
                || [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().any(|step| at(step).is_some());
            Rgba(at(Vec2::ZERO).unwrap_or_else(|| if is_outline() { PALETTE.night[0] } else { BLANK }).into())
        }))
    }
}

impl Disc {
    pub fn draw(&self, frame: u32, bounds: Rect, canvas: Canvas) {
        let side = self.0.height();
        let source = Rect::new(frame as f32 * side, 0.0, side, side);
        canvas.image(
            &self.0,
            source,
            square_around(bounds.center(), side.max(bounds.size().min_element())),
            WHITE,
        );
    }
}

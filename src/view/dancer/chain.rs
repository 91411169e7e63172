//! The count of her combinations, which rides above her and floats away when the chain ends.

use macroquad::prelude::{Color, Vec2, vec2};

use crate::view::art::PALETTE;
use crate::view::{Canvas, text};

/// From her feet to the middle of the figure: clear of her raised arms, and of what is ahead.
const PLACE: Vec2 = vec2(-4.0, -30.0);
/// A new count is twice the size for this long.
const POP_TICKS: u32 = 7;
const FADING_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, Default)]
pub struct Chain {
    count: u8,
    /// Ticks at this count.
    age: u32,
    ticks_since_end: u32,
}

/// Warmer with each combination, up to the third, which gives her top speed.
pub fn colour(count: u8) -> Color {
    [PALETTE.ice[2], PALETTE.dusk[4], PALETTE.gold[3]][usize::from(count.clamp(1, 3) - 1)]
}

impl Chain {
    pub fn follow(&mut self, count: u8) {
        if count > 0 && (count != self.count || self.ticks_since_end > 0) {
            *self = Self { count, ..Self::default() };
        } else if self.ticks_since_end == FADING_TICKS {
            *self = Self::default();
        } else if self.count > 0 {
            self.age += 1;
            self.ticks_since_end += u32::from(count == 0);
        }
    }

    /// `ahead` is 1 if she faces right, and -1 if left.
    pub fn draw(&self, canvas: Canvas, feet: Vec2, ahead: f32) {
        if self.count == 0 {
            return;
        }
        let (words, faded) = (format!("×{}", self.count), self.ticks_since_end as f32 / FADING_TICKS as f32);
        let zoom = if self.age < POP_TICKS { 2.0 } else { 1.0 };
        let middle = feet + PLACE * vec2(ahead, 1.0) - 8.0 * faded * Vec2::Y;
        let corner = middle - zoom * vec2(text::width(&words), 7.0) / 2.0;
        let opacity = (2.0 - 2.0 * faded).min(1.0);
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            canvas.lettering(&words, corner + side, zoom, 0.0, PALETTE.night[0].with_alpha(opacity.powi(3)));
        }
        canvas.lettering(&words, corner, zoom, 0.0, colour(self.count).with_alpha(opacity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_outlasts_its_chain_and_a_new_chain_starts_afresh() {
        let mut chain = Chain::default();
        let mut after = |ticks: u32, count: u8| {
            (0..ticks).for_each(|_| chain.follow(count));
            (chain.count, chain.age < POP_TICKS)
        };
        assert_eq!([after(40, 1), after(10, 0), after(1, 1)], [(1, false), (1, false), (1, true)]);
        assert_eq!([after(1, 2), after(FADING_TICKS, 0)], [(2, true), (2, false)]);
        assert_eq!(after(1, 0).0, 0);
    }
}

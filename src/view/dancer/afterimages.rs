//! Fading, tinted copies of her past poses, left behind while she is in the air.

use macroquad::math::Vec2;

use crate::sim::Player;
use crate::view::art::{Frame, PALETTE};
use crate::view::{Canvas, Style};

const LIFE: f32 = 24.0;
/// Ticks between copies in the first jump, and in the spin.
const SPACING: [u32; 2] = [9, 6];
/// On the ground, those that are left are gone within three ticks.
const GROUNDED_AGEING: f32 = LIFE / 3.0;

#[derive(Clone, Copy, Debug)]
struct Copy {
    frame: Frame,
    feet: Vec2,
    style: Style,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Afterimages {
    copies: Vec<Copy>,
    ticks_aloft: u32,
}

impl Afterimages {
    /// Takes in the pose that she has just left.
    pub fn follow(&mut self, player: &Player, frame: Frame, feet: Vec2, style: Style) {
        let airborne = player.phase.is_airborne();
        self.copies.retain_mut(|copy| {
            copy.age += if airborne { 1.0 } else { GROUNDED_AGEING };
            copy.age < LIFE
        });
        self.ticks_aloft = if airborne { self.ticks_aloft + 1 } else { 0 };
        if airborne && self.ticks_aloft.is_multiple_of(SPACING[usize::from(player.spinning)]) {
            let tint = if player.spinning {
                PALETTE.ice[2].with_alpha(0.65)
            } else {
                PALETTE.dusk[4].with_alpha(0.28)
            };
            self.copies.push(Copy { frame, feet, style: Style { tint, ..style }, age: 0.0 });
        }
    }

    pub fn draw(&self, canvas: Canvas, blend: f32) {
        for Copy { frame, feet, style, age } in &self.copies {
            let tint = style.tint.with_alpha(style.tint.a * (1.0 - (age + blend) / LIFE).max(0.0));
            canvas.silhouette(*frame, *feet, Style { tint, ..*style });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Phase;
    use crate::view::art::Sprite;

    fn after(afterimages: &mut Afterimages, ticks: u32, phase: Phase, spinning: bool) -> (usize, f32) {
        let (player, frame) = (Player { phase, spinning, ..Player::default() }, Sprite::DancerSpin.frame(0));
        (0..ticks).for_each(|_| afterimages.follow(&player, frame, Vec2::ZERO, Style::PLAIN));
        (afterimages.copies.len(), afterimages.copies.iter().map(|copy| copy.style.tint.a).sum())
    }

    #[test]
    fn they_show_only_in_the_air_and_more_strongly_in_the_spin() {
        let mut afterimages = Afterimages::default();
        assert_eq!(after(&mut afterimages, 60, Phase::Ground, false).0, 0);
        let (jump, spin) =
            (after(&mut afterimages, 60, Phase::Rise, false), after(&mut afterimages, 60, Phase::Fall, true));
        assert!(jump.0 > 0 && spin.0 > jump.0 && spin.1 > 2.0 * jump.1);
        assert_eq!(after(&mut afterimages, 3, Phase::Ground, false).0, 0);
        assert_eq!(after(&mut afterimages, 60, Phase::Dead, false).0, 0);
    }
}

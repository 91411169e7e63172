//! Fading, tinted copies of her past poses, left behind while she is in the air or gliding.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::chain;
use crate::sim::player::skates::Gait;
use crate::sim::{Phase, Player};
use crate::view::art::{Frame, PALETTE};
use crate::view::{Canvas, Style};

const LIFE: f32 = 36.0;
/// In pixels. Any nearer, and copies would run together.
const LEAST_APART: f32 = 12.0;
/// The fewest ticks between copies in the first jump, and in the spin.
const SPACING: [u32; 2] = [9, 6];
/// Above a run they are closer in time, and this much more opaque for each tile a second.
const GLIDE_SPACING: u32 = 6;
const GLIDE_OPACITY: f32 = 0.04;
/// The share of its tint that a copy's outline has.
const DEEP: f32 = 0.42;
/// By day a copy is richer and has less light, all of which would match the sky.
const DAY_OPACITY: f32 = 1.3;
const DAY_LIGHT: f32 = 0.7;
/// On the ground, those that are left are gone within three ticks.
const GROUNDED_AGEING: f32 = LIFE / 3.0;

#[derive(Clone, Copy, Debug)]
struct Afterimage {
    frame: Frame,
    feet: Vec2,
    style: Style,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Afterimages {
    copies: Vec<Afterimage>,
    ticks_leaving: u32,
}

impl Afterimages {
    /// Takes in the pose that she has just left.
    pub fn follow(&mut self, player: &Player, frame: Frame, feet: Vec2, style: Style) {
        let is_gliding = player.skating.gait == Gait::Glide && player.phase != Phase::Dead;
        let leaves_them = player.phase.is_airborne() || is_gliding;
        self.copies.retain_mut(|copy| {
            copy.age += if leaves_them { 1.0 } else { GROUNDED_AGEING };
            copy.age < LIFE
        });
        self.ticks_leaving = if leaves_them { self.ticks_leaving + 1 } else { 0 };
        let spacing = if is_gliding { GLIDE_SPACING } else { SPACING[usize::from(player.spinning)] };
        let is_apart = self.copies.last().is_none_or(|last| last.feet.distance(feet) >= LEAST_APART);
        if self.ticks_leaving >= spacing && is_apart {
            self.ticks_leaving = 0;
            let tint = if is_gliding {
                chain::colour(player.skating.chain).with_alpha((GLIDE_OPACITY * player.run.abs()).min(0.8))
            } else if player.spinning {
                PALETTE.ice[2].with_alpha(0.85)
            } else {
                PALETTE.dusk[4].with_alpha(0.55)
            };
            self.copies.push(Afterimage { frame, feet, style: Style { tint, ..style }, age: 0.0 });
        }
    }

    pub fn draw(&self, canvas: Canvas, blend: f32) {
        for Afterimage { frame, feet, style, age } in &self.copies {
            let tint = style.tint.with_alpha(style.tint.a * (1.0 - ((age + blend) / LIFE).powi(2)).max(0.0));
            // Her own picture adds its light to a deep shape, which leaves an outline between one copy and the next.
            let (deep, light) = if canvas.is_daylit {
                let bold = canvas.legible(tint).with_alpha((DAY_OPACITY * tint.a).min(0.9));
                (bold, tint.with_alpha(DAY_LIGHT * tint.a))
            } else {
                (Color::new(DEEP * tint.r, DEEP * tint.g, DEEP * tint.b, tint.a), tint)
            };
            canvas.silhouette(*frame, *feet, Style { tint: deep, ..*style });
            canvas.additive(|| canvas.styled(*frame, *feet, Style { tint: light, ..*style }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::art::Sprite;

    fn after(afterimages: &mut Afterimages, ticks: u32, phase: Phase, spinning: bool) -> (usize, f32) {
        let (player, frame) = (Player { phase, spinning, ..Player::default() }, Sprite::DancerSpin.frame(0));
        (0..ticks)
            .for_each(|tick| afterimages.follow(&player, frame, Vec2::X * 3.0 * tick as f32, Style::PLAIN));
        (afterimages.copies.len(), afterimages.copies.iter().map(|copy| copy.style.tint.a).sum())
    }

    #[test]
    fn they_do_not_pile_up_where_she_hovers() {
        let (mut afterimages, player) =
            (Afterimages::default(), Player { phase: Phase::Fall, ..Player::default() });
        (0..30)
            .for_each(|_| afterimages.follow(&player, Sprite::DancerSpin.frame(0), Vec2::ZERO, Style::PLAIN));
        assert_eq!(afterimages.copies.len(), 1);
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

//! The robin, the corporal and the Frost, and the things that they handle.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::prelude::{Vec2, vec2};

use super::Figure;
use crate::level::Keepsake;
use crate::level::script::{Pose, Role};
use crate::view::art::{PALETTE, Sprite};
use crate::view::ui::{keepsakes::picture, playing_box};
use crate::view::{Canvas, Style, eased, scatter};

const TOPPLING_TICKS: f32 = 14.0;
/// There and back.
const SWING_TICKS: f32 = 120.0;

pub fn character(canvas: Canvas, figure: &Figure) {
    use Sprite::*;
    let [usual, going, grand, low] = match figure.role {
        Role::Tock => [CastTockUsual, CastTockGoing, CastTockGoing, CastTockLow],
        Role::Button => [CastButtonUsual, CastButtonGoing, CastButtonGrand, CastButtonLow],
        _ => [CastFrostUsual, CastFrostGoing, CastFrostGrand, CastFrostLow],
    };
    let sprite = match figure.pose {
        Pose::Fallen => usual,
        _ if figure.is_moving || figure.is_aloft && figure.role == Role::Tock => going,
        Pose::Usual => usual,
        Pose::Grand => grand,
        Pose::Low => low,
    };
    let (time, behind) = (figure.running as f32, if figure.faces_left { 1.0 } else { -1.0 });
    let toppled = if figure.pose == Pose::Fallen { eased(figure.age as f32 / TOPPLING_TICKS) } else { 0.0 };
    let hover = if figure.is_aloft && !figure.is_moving { 1.5 * (time / 22.0).sin() } else { 0.0 };
    let at = figure.at + (hover - 4.0 * toppled) * Vec2::Y;
    if figure.role == Role::Frost {
        rime(canvas, figure, behind);
    }
    let style = Style { rotation: behind * toppled * FRAC_PI_2, ..Style::PLAIN.mirrored(figure.faces_left) };
    canvas.styled(sprite.looping(figure.age), at, style);
}

/// The cold light about him, and the flakes that fall from his blades.
fn rime(canvas: Canvas, figure: &Figure, behind: f32) {
    canvas.additive(|| canvas.glow(figure.at - 20.0 * Vec2::Y, 44.0, PALETTE.ice[1].with_alpha(0.3)));
    if figure.is_aloft && !figure.is_moving {
        for (half, below, colour) in
            [(11.0, 2.0, PALETTE.ice[3]), (7.0, 3.0, PALETTE.ice[2]), (3.0, 4.0, PALETTE.ice[1])]
        {
            let middle = figure.at + (below - 1.0 + 1.5 * (figure.running as f32 / 22.0).sin()) * Vec2::Y;
            canvas.line(middle - half * Vec2::X, middle + half * Vec2::X, colour);
        }
    }
    for flake in 0..22 {
        let turns = (figure.running + figure.age) as f32 / 90.0 + flake as f32 / 22.0;
        let (life, side) = (turns.fract(), scatter(&[flake, turns as i32]) - 0.5);
        let way = match figure.is_moving {
            true => vec2(behind * 70.0 * life, -2.0 + 14.0 * side * life),
            false => vec2(34.0 * side, -38.0 * scatter(&[flake, 7]) + 10.0 * life),
        };
        canvas.pixel(figure.at + way, PALETTE.ice[3].with_alpha(1.0 - life));
    }
}

/// In an arch whose top is at the figure. They come out one by one.
pub fn keepsakes(canvas: Canvas, figure: &Figure, found: &[Keepsake]) {
    const WIDEST_ARCH: f32 = 280.0;
    const TICKS_APART: f32 = 9.0;
    let gap = (WIDEST_ARCH / found.len() as f32).min(22.0);
    for (keepsake, number) in found.iter().zip((0_u16..).map(f32::from)) {
        let across = (number - (found.len() - 1) as f32 / 2.0) * gap;
        let shown = eased((figure.age as f32 - TICKS_APART * number) / 24.0);
        let bob = 1.5 * (figure.running as f32 / 26.0 + number).sin();
        let at = figure.at + vec2(across, across * across / 600.0 + bob + 10.0 * (1.0 - shown));
        picture(canvas.faded(shown), keepsake, at.round(), 16.0);
    }
}

pub fn thing(canvas: Canvas, figure: &Figure) {
    let Figure { at, pose, age, running, .. } = *figure;
    let glow =
        |above: f32, radius, colour| canvas.additive(|| canvas.glow(at - above * Vec2::Y, radius, colour));
    match figure.role {
        Role::Door => {
            canvas.sprite(Sprite::CastDoor.frame((pose == Pose::Grand).into()), at);
            if pose == Pose::Grand {
                glow(14.0, 60.0, PALETTE.gold[3].with_alpha(0.35));
            }
        }
        Role::Pendulum => {
            let swing = 0.3 * (TAU * running as f32 / SWING_TICKS).sin();
            let trailing = if figure.faces_left { -1.2 } else { 1.2 };
            let rotation = if figure.is_moving { trailing + swing / 3.0 } else { swing };
            canvas.styled(Sprite::CastPendulum.frame(0), at, Style { rotation, ..Style::PLAIN });
        }
        Role::Box if pose == Pose::Grand => playing_box(canvas, at, age as f32, 1.0),
        Role::Box => canvas.sprite(Sprite::MusicBox.frame(0), at),
        _ => {
            glow(5.0, 26.0, PALETTE.ice[2].with_alpha(0.3 + 0.1 * (age as f32 / 20.0).sin()));
            canvas.sprite(Sprite::CastSkates.frame(0), at);
        }
    }
}

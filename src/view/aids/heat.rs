//! Where the modelled players die, as a heat map.

use std::collections::BTreeMap;

use macroquad::prelude::{Color, IVec2, Vec2, ivec2};

use crate::analysis::playtest::players::Tally;
use crate::view::art::PALETTE;
use crate::view::{Canvas, pixels, rect_at};

/// The side of a cell in pixels, and how many cells from a death are warmed by it.
const CELL: f32 = 4.0;
const REACH: i32 = 6;
/// The deaths a run at one place at which each colour begins. They are fixed, so that levels can be compared.
pub const STEPS: [f32; 5] = [0.01, 0.1, 0.3, 1.0, 3.0];

pub fn colour(step: usize) -> Color {
    [PALETTE.dusk[2], PALETTE.crimson[1], PALETTE.flame[0], PALETTE.gold[3], PALETTE.stone[4]][step]
}

/// By column and row, the index in [`STEPS`] of each cell that has any heat.
pub struct Heat(BTreeMap<[i32; 2], usize>);

impl Heat {
    /// The mean of the players, however many runs each made.
    pub fn of(players: &[Tally]) -> Self {
        let mut deaths = BTreeMap::<_, f32>::new();
        for (tally, feet) in players.iter().flat_map(|it| it.places.iter().map(move |feet| (it, feet))) {
            let waist = (pixels(*feet) / CELL).floor().as_ivec2() - IVec2::Y;
            *deaths.entry(waist.to_array()).or_default() +=
                1.0 / (tally.runs as usize * players.len()) as f32;
        }
        let mut cells = BTreeMap::<_, f32>::new();
        for (centre, deaths) in deaths {
            for offset in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| ivec2(x, y))) {
                let nearness = (1.0 - offset.length_squared() as f32 / REACH.pow(2) as f32).max(0.0);
                *cells.entry((IVec2::from(centre) + offset).to_array()).or_default() +=
                    deaths * nearness.powi(3);
            }
        }
        let stepped = |(cell, heat): (_, f32)| Some((cell, STEPS.iter().rposition(|least| heat >= *least)?));
        Self(cells.into_iter().filter_map(stepped).collect())
    }

    pub fn draw(&self, world: Canvas) {
        let [left, right] = [world.view.left(), world.view.right()].map(|x| (x / CELL).floor() as i32);
        for (cell, step) in self.0.range([left, i32::MIN]..=[right, i32::MAX]) {
            let place = rect_at(IVec2::from(*cell).as_vec2() * CELL, Vec2::splat(CELL));
            world.fill(place, colour(*step).with_alpha(0.45 + 0.09 * *step as f32));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::playtest::players::Skill;
    use crate::sim::Point;

    #[test]
    fn heat_is_deaths_a_run_and_fades_with_distance() {
        let heat = |runs: u32, deaths: usize| {
            let places = vec![Point::from_tiles(10.0, 5.5); deaths];
            let Heat(cells) = Heat::of(&[Tally { skill: Skill::NOVICE, runs, sections: Vec::new(), places }]);
            [20, 23, 26].map(|column| cells.get(&[column, 10]).copied())
        };
        assert_eq!(heat(4, 6), [Some(3), Some(2), None]);
        assert_eq!(heat(24, 36), heat(4, 6));
        assert_eq!(heat(24, 1), [Some(0), Some(0), None]);
    }
}

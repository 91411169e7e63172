//! Whether a level can be finished without looking: by holding one way and jumping to a fixed beat.

use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::Serialize;

use crate::sim::geometry::TILE;
use crate::sim::{Class, Input, Rect, Stage, State, Tuning, step};

/// Every period is tried up to the first of these, and every third up to the second.
const PERIODS: [u32; 2] = [60, 120];
const HOLDS: [u32; 6] = [1, 4, 8, 12, 16, 21];
const PHASE_STEP: usize = 3;
/// A try is given up after this many ticks in which she gets no further.
const PATIENCE: u32 = 1800;
/// Further than this from every mover, the clock is taken to make no difference.
const MOVER_NEAR: i32 = 10 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rhythm {
    /// `L` or `R`.
    pub button: char,
    /// Jump is held for `hold` ticks in every `period`, from after the first `phase` ticks.
    pub period: u32,
    pub hold: u32,
    pub phase: u32,
    pub deaths: u32,
}

impl Rhythm {
    /// After this many ticks.
    fn input(self, ticks: u32) -> Input {
        let way = if self.button == 'L' { Input::LEFT } else { Input::RIGHT };
        let is_held = ticks.checked_sub(self.phase).is_some_and(|ticks| ticks % self.period < self.hold);
        if is_held { way | Input::JUMP } else { way }
    }
}

/// The first on the grid that reaches the exit, with or without deaths.
pub fn winning_rhythm(stage: &Stage, tuning: &Tuning) -> Option<Rhythm> {
    let periods = (2..=PERIODS[0]).chain((PERIODS[0]..=PERIODS[1]).step_by(3).skip(1));
    let beats =
        periods.flat_map(|period| HOLDS.map(|hold| (period, hold))).filter(|(period, hold)| hold < period);
    let rhythms: Vec<Rhythm> = std::iter::once((60, 0))
        .chain(beats)
        .flat_map(|(period, hold)| {
            ['R', 'L'].map(|button| Rhythm { button, period, hold, phase: 0, deaths: 0 })
        })
        .collect();
    let timed = stage.objects().filter_map(|(_, object)| {
        if object.class == Class::Chaser {
            Some(stage.bounds)
        } else {
            object.period().map(|_| object.area())
        }
    });
    let timed: Vec<Rect> = timed.map(|area| area.grown(MOVER_NEAR, MOVER_NEAR)).collect();
    rhythms.par_iter().find_map_first(|rhythm| {
        let mut seen = FxHashSet::default();
        let mut phases = (0..rhythm.period).step_by(PHASE_STEP);
        phases.find_map(|phase| play(Rhythm { phase, ..*rhythm }, &mut seen, &timed, stage, tuning))
    })
}

/// Stops on a beat that finds her as an earlier one did, in this try or another of the same rhythm.
fn play(
    rhythm: Rhythm,
    seen: &mut FxHashSet<u64>,
    timed: &[Rect],
    stage: &Stage,
    tuning: &Tuning,
) -> Option<Rhythm> {
    let mut state = State::new(stage, tuning);
    let (mut covered, mut grew_at) = (state.player.body(), 0);
    while !state.is_finished() {
        let State { player, scene, tick, .. } = &state;
        if !covered.contains(player.body()) {
            (covered, grew_at) = (covered.union(player.body()), *tick);
        }
        if tick % rhythm.period == rhythm.phase {
            let is_timed = !scene.marks.is_empty() || timed.iter().any(|area| area.overlaps(player.body()));
            let speeds = [player.run, player.drift, player.vy].map(f32::to_bits);
            let motion =
                (player.feet, speeds, player.phase, player.phase_ticks, player.air_jumps, player.coyote);
            let key = (
                motion,
                scene.checkpoint,
                scene.flipped,
                &scene.marks,
                &scene.signals,
                is_timed.then_some(scene.clock),
            );
            if tick - grew_at > PATIENCE || !seen.insert(FxBuildHasher.hash_one(key)) {
                return None;
            }
        }
        let input = rhythm.input(*tick);
        step(&mut state, stage, tuning, input);
    }
    Some(Rhythm { deaths: state.deaths, ..rhythm })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::sketch::sketch;

    #[test]
    fn a_rhythm_that_is_reported_finishes() {
        for rows in [". . . . P............E ####....######", ". . . . E............P ######....####"] {
            let (stage, tuning) = (Stage::new(&sketch(rows)), Tuning::default());
            let (rhythm, mut state) = (winning_rhythm(&stage, &tuning).unwrap(), State::new(&stage, &tuning));
            (0..3600).for_each(|ticks| drop(step(&mut state, &stage, &tuning, rhythm.input(ticks))));
            assert!(state.is_finished() && state.deaths == rhythm.deaths && rhythm.hold > 0, "{rhythm:?}");
        }
    }

    #[test]
    fn none_finishes_a_level_that_turns_back() {
        let rows = "P......... .......... #######... .......... .......... .......... E......... ##########";
        assert_eq!(winning_rhythm(&Stage::new(&sketch(rows)), &Tuning::default()), None);
    }
}

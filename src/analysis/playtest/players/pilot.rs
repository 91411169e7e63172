//! Follows a leg by where she is, and not only by the clock.

use super::lines::{Leg, Line, on_floor};
use crate::sim::geometry::{DT, TILE, units};
use crate::sim::{Input, Phase, Stage, State, Tuning, step};

/// She waits to catch up with the line when she is this far behind it.
const LAG: i32 = TILE / 8;
const NEAR_ENOUGH: i32 = TILE / 6;
const LONGEST_WALK: usize = 600;

fn sign(input: Input) -> i32 {
    i32::from(input.holds(Input::RIGHT)) - i32::from(input.holds(Input::LEFT))
}

/// The next input. `at` is her place in the line, and stops at the leg's end, where she holds what she held.
pub fn follow(line: &Line, leg: &Leg, at: &mut usize, state: &State, stage: &Stage) -> Input {
    let held = state.controls.held;
    if *at >= leg.to {
        return held;
    }
    if let Some((_, last)) = leg.stay.filter(|(_, last)| *at <= *last && state.player.floor.is_some()) {
        let (way, x) = (line.inputs[*at] & Input::STEERING, on_floor(state, stage).x);
        let lead = |at: usize| (on_floor(&line.states[at], stage).x - x) * sign(way);
        while *at < last && line.inputs[*at] == way && lead(*at) < lead(*at + 1) && lead(*at + 1) <= 0 {
            *at += 1;
        }
        if lead(*at) > LAG && line.states[*at].player.run * sign(way) as f32 >= 0.0 {
            return way;
        }
    }
    let (input, known) = (line.inputs[*at], &line.states[*at]);
    let is_press = input.holds(Input::JUMP) && !known.controls.held.holds(Input::JUMP);
    if is_press && held.holds(Input::JUMP) {
        return input & !Input::JUMP;
    }
    *at += 1;
    // Joining the line in the middle of a hold must not spend a jump that she has made already.
    let is_owed = state.player.air_jumps > known.player.air_jumps
        || known.player.phase == Phase::Rise && (state.player.floor.is_some() || state.player.coyote > 0);
    if is_press || is_owed || held.holds(Input::JUMP) { input } else { input & !Input::JUMP }
}

/// The input that takes her along her floor to where she stands in `goal`, and stops her there.
pub fn walk_to(goal: &State, start: &State, stage: &Stage, tuning: &Tuning) -> Option<Vec<Input>> {
    let (mut state, mut inputs, x) = (start.clone(), Vec::new(), on_floor(goal, stage).x);
    while inputs.len() < LONGEST_WALK && state.player.floor.is_some() {
        let (run, grip) = (state.player.run, state.player.grip(stage, tuning));
        let slide = run * run.abs() * tuning.stop_ticks * DT / (2.0 * grip * tuning.run_speed);
        let input = match x - on_floor(&state, stage).x - units(slide) {
            ahead if ahead > NEAR_ENOUGH => Input::RIGHT,
            ahead if ahead < -NEAR_ENOUGH => Input::LEFT,
            _ if run == 0.0 => return Some(inputs),
            _ => Input::NONE,
        };
        inputs.push(input);
        step(&mut state, stage, tuning, input);
    }
    None
}

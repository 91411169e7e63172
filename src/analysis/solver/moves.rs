//! The inputs worth trying from a state.

use arrayvec::ArrayVec;

use crate::sim::objects::Firmness;
use crate::sim::player::Hold;
use crate::sim::{Input, Phase, Stage, State};

/// The longest that a move is held in the hope of changing something.
pub const LONGEST_MOVE: u8 = 64;
pub const MOST_CHOICES: usize = 9;

/// Buttons held for a number of ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub input: Input,
    pub ticks: u8,
}

/// One for each tick of a run, whose moves are given from the last to the first.
pub fn inputs_of(backward: impl Iterator<Item = Move>) -> Vec<Input> {
    let mut inputs = Vec::from_iter(backward.flat_map(|by| std::iter::repeat_n(by.input, by.ticks.into())));
    inputs.reverse();
    inputs
}

pub fn choices(state: &State, stage: &Stage) -> ArrayVec<Input, MOST_CHOICES> {
    let State { player, scene, controls, .. } = state;
    let jump_matters = if controls.held.holds(Input::JUMP) {
        player.phase == Phase::Rise && player.hold == Hold::Held || player.buffered.is_some()
    } else {
        player.can_take_off() || player.air_jumps > 0
    };
    let can_drop = player
        .floor
        .is_some_and(|id| stage.object(id).kind.firmness(id, scene, scene.clock) == Firmness::Oneway);

    let mut inputs = ArrayVec::new();
    for steer in [Input::NONE, Input::RIGHT, Input::LEFT] {
        // Up lets the ledge nudge work without Jump. Tidying takes it out wherever it did nothing.
        inputs.push(if steer == Input::NONE { steer } else { steer | Input::UP });
        inputs.extend(jump_matters.then_some(steer | Input::JUMP));
        inputs.extend(can_drop.then_some(steer | Input::DOWN));
    }
    inputs
}

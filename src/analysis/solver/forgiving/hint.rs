//! The flights of a plain route, to be tried again from a runway that passes their take-off.

use super::ground::Ground;
use super::runway::Runway;
use crate::analysis::footing::Footing;
use crate::analysis::slices::{TICKS_A_SLICE, pause_every};
use crate::sim::geometry::{DT, units};
use crate::sim::{Input, Phase, Player, State};

/// A difference of speed counts as the distance that it makes in this many ticks.
const SPEED_TICKS: f32 = 4.0;

#[derive(Clone)]
pub struct Hint {
    pub footing: Footing,
    /// On her last tick there.
    player: Player,
    /// From then until she lands.
    pub inputs: Vec<Input>,
}

impl Hint {
    pub async fn all_in(route: &[Input], start: &State, ground: &mut Ground<'_>) -> Vec<Self> {
        let (mut hints, mut state) = (Vec::<Self>::new(), start.clone());
        for input in route {
            pause_every(TICKS_A_SLICE, state.tick as usize).await;
            let (player, footing) = (state.player, ground.footings.survey(&state, ground.puzzle.stage));
            ground.step(&mut state, *input);
            match (footing, hints.last_mut()) {
                (Some(footing), _) if state.player.phase.is_airborne() => {
                    // The press may have been buffered, and released already.
                    let is_buffered = player.buffered.is_some() && state.player.phase == Phase::Rise;
                    let first = if is_buffered { *input | Input::JUMP } else { *input };
                    hints.push(Self { footing, player, inputs: vec![first] });
                }
                (None, Some(hint)) => hint.inputs.push(*input),
                _ => {}
            }
        }
        hints
    }

    /// The tick of `runway` at which she is most as she was at this take-off.
    pub fn take_off_tick(&self, runway: &Runway) -> usize {
        let unlikeness = |tick: &usize| {
            let player = &runway.states[*tick].player;
            let apart = player.feet - self.player.feet;
            apart.x.abs() + apart.y.abs() + units((player.vx() - self.player.vx()).abs() * SPEED_TICKS * DT)
        };
        (runway.sets_off..runway.states.len()).min_by_key(unlikeness).unwrap_or(runway.sets_off)
    }
}

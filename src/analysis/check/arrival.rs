//! Whether she can start at the spawn and at each checkpoint.

use super::Subject;
use crate::level::Problem;
use crate::sim::geometry::{TICKS_PER_SECOND, TILE};
use crate::sim::objects::Firmness;
use crate::sim::signal::Senders;
use crate::sim::survey::is_blocked;
use crate::sim::{Class, Input, ObjectId, Phase, RESPAWN_TICKS, State, step};

/// A death sooner than this comes before a player can answer it.
const REACTION_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A fall longer than this is a dive that she is meant to steer.
const FALL_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// She may start this far inside a wall, as by a slip of the mouse.
const SLIP: i32 = TILE / 8;

pub(super) fn at_spawn(subject: &Subject) -> Option<Problem> {
    let (spawn, feet, bounds) = (subject.spawn()?, subject.stage.spawn, subject.stage.bounds);
    // The reader has already reported a spawn outside the map.
    if feet.x < bounds.min.x || feet.x > bounds.max.x || feet.y > bounds.max.y {
        return None;
    }
    let (cause, fix) = fault(subject, State::new(subject.stage, subject.tuning))?;
    Some(subject.problem(Some(spawn), format!("the spawn {cause}"), fix))
}

pub(super) fn at_checkpoints(subject: &Subject) -> Vec<Problem> {
    subject.stage.objects_of(Class::Checkpoint).filter_map(|(id, _)| at_checkpoint(subject, id)).collect()
}

/// Only a route tells which signals it keeps, so it must go badly both with the fewest and with all.
pub(super) fn at_checkpoint(subject: &Subject, id: ObjectId) -> Option<Problem> {
    let stage = subject.stage;
    let problem = respawn(subject, id, stage.object(id).circuit().starts & stage.wiring.all()).err()?;
    respawn(subject, id, stage.wiring.all()).is_err().then_some(problem)
}

/// The start of a life at the checkpoint, unless that goes badly.
pub(super) fn respawn(subject: &Subject, checkpoint: ObjectId, kept: Senders) -> Result<State, Problem> {
    let Subject { stage, tuning, .. } = subject;
    // A real respawn, because a chaser starts elsewhere after one.
    let mut state = State::new(stage, tuning);
    (state.scene.checkpoint, state.scene.signals.kept) = (Some(checkpoint), kept);
    step(&mut state, stage, tuning, Input::RETRY);
    (0..RESPAWN_TICKS).for_each(|_| _ = step(&mut state, stage, tuning, Input::NONE));
    match fault(subject, state.clone()) {
        Some((cause, fix)) => {
            Err(subject.problem(stage.object(checkpoint).item, format!("this checkpoint {cause}"), fix))
        }
        None => Ok(state),
    }
}

/// The cause and the fix, if it goes badly when she appears as in `state` and nothing is pressed.
fn fault(subject: &Subject, mut state: State) -> Option<(String, &'static str)> {
    let Subject { stage, tuning, .. } = subject;
    let (body, bounds) = (state.player.body().grown(-SLIP, -SLIP), stage.bounds);
    if body.min.x < bounds.min.x || body.max.x > bounds.max.x {
        return Some(("puts her past the side of the map".into(), "move it further inside"));
    }
    if is_blocked(stage, body, |id, object| object.kind.firmness(id, &state.scene, 0) == Firmness::Solid) {
        let fix = "put its bottom centre on a floor, with 2 tiles of room above";
        return Some(("is buried: she would start inside a solid".into(), fix));
    }
    let mut has_stood = state.player.phase == Phase::Ground;
    for tick in 1..=FALL_TICKS {
        step(&mut state, stage, tuning, Input::NONE);
        if state.player.phase == Phase::Dead {
            return Some(if stage.is_below(state.player.body()) {
                ("kills on arrival: she falls out of the map".into(), "put a floor under it, or move it")
            } else {
                let seconds = tick as f32 / TICKS_PER_SECOND as f32;
                let cause = format!("kills on arrival: she dies {seconds:.2} s after she appears");
                (cause, "move it to safe ground, clear of hazards and of all that moves")
            });
        }
        has_stood |= state.player.phase == Phase::Ground;
        if has_stood && tick >= REACTION_TICKS {
            break;
        }
    }
    None
}

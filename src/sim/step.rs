//! One tick, top to bottom.

use super::objects::{self, Encounter, chaser, flip, note};
use super::player::{jump, motion, spawn};
use super::world::World;
use super::{Event, Events, Input, Phase, Stage, State, Tuning, signal};

/// From the tick of a death to the tick of the respawn: 0.4 s.
pub const RESPAWN_TICKS: u16 = 24;
/// How high the pit throws back a player who cannot die, in tiles.
const PIT_BOUNCE: f32 = 10.0;

#[cfg(test)]
thread_local! {
    /// Lets a test bound a piece of work without timing it.
    pub static TICKS_PLAYED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub fn step(state: &mut State, stage: &Stage, tuning: &Tuning, input: Input) -> Events {
    let mut events = Events::new();
    if state.is_finished() {
        return events;
    }
    #[cfg(test)]
    TICKS_PLAYED.set(TICKS_PLAYED.get() + 1);
    state.tick += 1;
    state.scene.clock += 1;
    state.controls = state.controls.then(input);
    if state.player.phase == Phase::Dead {
        await_respawn(state, stage, tuning, &mut events);
    } else if state.controls.pressed.holds(Input::RETRY) || !live(state, stage, tuning, &mut events) {
        state.deaths += 1;
        state.player.stop(Phase::Dead);
        events.push(Event::Death);
    }
    events
}

/// False if she dies.
fn live(state: &mut State, stage: &Stage, tuning: &Tuning, events: &mut Events) -> bool {
    let State { player, scene, controls, .. } = state;
    objects::restore(scene, stage, player.body(), events);

    jump::take_off(player, *controls, stage, scene, tuning, events);
    if events.last() == Some(&Event::AirJump) {
        flip::trade(scene, stage, player.body(), events);
    }

    let world = World::around(player, stage, scene, scene.clock);
    let moved = motion::advance(player, *controls, &world, tuning, events);
    let Encounter { harmed, met } = objects::encounter(player, moved, &world);
    drop(world);

    let has_fallen = stage.is_below(player.body());
    if (harmed || has_fallen) && !tuning.invincible {
        return false;
    }
    if has_fallen {
        player.throw(PIT_BOUNCE, tuning);
    }
    if stage.rules.harm_gives_endless_air_jumps() {
        player.spare(harmed || has_fallen, tuning);
    }
    let sent = scene.signals.sent;
    for object in met {
        objects::meet(object, player, scene, stage, tuning, events);
    }
    signal::spread(sent, player, scene, stage, tuning, events);
    chaser::keep_up(player, scene, stage);
    stage.announcers.announce(player.feet, scene, stage, events);
    note::bank_if_safe(player, scene, stage, events);
    true
}

fn await_respawn(state: &mut State, stage: &Stage, tuning: &Tuning, events: &mut Events) {
    state.player.phase_ticks += 1;
    if state.player.phase_ticks == RESPAWN_TICKS {
        state.scene.begin_life(stage);
        state.player = spawn::at(stage.restart_point(state.scene.checkpoint), stage, &state.scene, tuning);
        events.push(Event::Respawn);
    }
}

//! Which jump a press becomes, and when: coyote time, the buffer and its look-ahead.

use super::{Hold, Phase, Player, curve, hurtbox_at, motion, skates};
use crate::sim::geometry::{DT, tiles};
use crate::sim::input::Controls;
use crate::sim::objects::{self, Kind, platform};
use crate::sim::world::World;
use crate::sim::{Event, Events, Input, ObjectId, Point, Scene, Stage, Tuning};

/// Starts a jump if a fresh press and a jump are both in hand.
pub fn take_off(
    player: &mut Player,
    controls: Controls,
    stage: &Stage,
    scene: &Scene,
    tuning: &Tuning,
    events: &mut Events,
) {
    if controls.pressed.holds(Input::JUMP) {
        player.buffered = Some(0);
    }
    let Some(age) = player.buffered.take() else { return };
    if player.can_take_off() {
        if stage.rules.every_ground_jump_keeps_floor_speed() {
            platform::take_floor_speed(player, stage, scene);
        }
        return ground_jump(player, controls.steer, age, tuning, events);
    }
    let patience = tuning.buffer_ticks.saturating_sub(age);
    if player.air_jumps > 0 && !lands_safely_within(patience, *player, controls, stage, scene, tuning) {
        return events.push(air_jump(player, tuning));
    }
    player.buffered = (patience > 0).then_some(age + 1);
}

fn ground_jump(player: &mut Player, steer: i8, buffered: u8, tuning: &Tuning, events: &mut Events) {
    let coyote = if player.coyote > 0 { tuning.coyote_ticks.saturating_sub(player.coyote) + 1 } else { 0 };
    events.push(Event::Jump { coyote, buffered });
    events.extend(skates::combine(player, steer, buffered, tuning));
    let added = player.ramp_height(tuning);
    let speed = curve::launch_speed(tuning.jump_height + added, tuning);
    let boost = if player.boost_ticks > 0 { player.boost } else { Point::ZERO };
    if boost.x != 0 {
        player.drift = tiles(boost.x) / DT;
    }
    // A sinking floor does not weaken the jump.
    player.begin_rise(speed + tiles(-boost.y).max(0.0) / DT, Hold::Held);
    player.spin_rate = 1.0 / curve::flight_ticks(speed, tuning);
    if added > 0.0 {
        player.skating.thrown_ticks = (added / speed / DT) as u8;
        events.push(Event::RampJump { added });
    }
}

fn air_jump(player: &mut Player, tuning: &Tuning) -> Event {
    let speed = curve::launch_speed(tuning.jump_height * tuning.air_jump_ratio, tuning);
    player.begin_rise(speed, Hold::Held);
    player.air_jumps -= 1;
    player.spinning = true;
    player.spin_rate = 2.0 / curve::flight_ticks(speed, tuning);
    Event::AirJump
}

/// Plays the next `ticks` on a copy of her, with the buttons as they are now.
fn lands_safely_within(
    ticks: u8,
    mut player: Player,
    controls: Controls,
    stage: &Stage,
    scene: &Scene,
    tuning: &Tuning,
) -> bool {
    let start = player.feet;
    let throws = |id: &ObjectId| stage.object(*id).spec().touch.may_throw();
    for clock in (scene.clock..).take(ticks.into()) {
        let world = World::around(&player, stage, scene, clock);
        let moved = motion::advance(&mut player, controls, &world, tuning, &mut Events::new());
        let encounter = objects::encounter(&player, moved, &world);
        if encounter.harmed || encounter.met.iter().any(throws) {
            return false;
        }
        if player.phase == Phase::Ground {
            let straight_down = hurtbox_at(start).union(hurtbox_at(Point::new(start.x, player.feet.y)));
            return !world.any(straight_down, |placed| {
                matches!(placed.object.kind, Kind::Hazard(_)) && placed.shape.overlaps(straight_down)
            });
        }
    }
    false
}

//! One tick of movement: carried, then across, then up or down.

use super::mover::Mover;
use super::{Hold, Phase, Player, curve, nudge, run, skates};
use crate::sim::collision::steepest_rise;
use crate::sim::geometry::{DT, tiles, units};
use crate::sim::input::Controls;
use crate::sim::objects::{fan, platform, rail, wind};
use crate::sim::world::World;
use crate::sim::{Direction, Event, Events, Input, Point, Tuning};

/// What a tick's movement did, for judging what she met on the way.
#[derive(Clone, Copy)]
pub struct Moved {
    pub from: Point,
    /// She was coming down in a spin, even if she has landed since.
    pub smashing: bool,
    pub crushed: bool,
}

pub fn advance(
    player: &mut Player,
    controls: Controls,
    world: &World,
    tuning: &Tuning,
    events: &mut Events,
) -> Moved {
    let from = player.feet;
    let mut mover = Mover { dropping: controls.held.holds(Input::DOWN), ..Mover::new(world, from) };
    let belt = platform::carry(player, &mut mover, tuning);
    let crushed = !platform::push(&mut mover, player.phase == Phase::Ground, tuning);
    if mover.rounded_corner {
        events.push(Event::CornerNudge);
    }

    if !rail::slide(player, controls.steer, &mover, tuning, events) {
        run::advance(player, controls.steer, world.stage, tuning);
    }
    let [leftward, rightward] = wind::push(mover.body(), world, events);
    let dx = run::distance(player, [belt, leftward, rightward], world.stage.rules);
    let was_grounded = player.phase == Phase::Ground;
    if was_grounded {
        walk(player, &mut mover, dx, tuning, events);
    } else {
        fly(player, &mut mover, dx, controls, tuning, events);
    }
    if tuning.skates {
        skates::review(player, &mover, !was_grounded && player.phase == Phase::Ground, tuning);
    }
    player.feet = mover.feet;
    Moved { from, smashing: mover.smashing, crushed }
}

fn walk(player: &mut Player, mover: &mut Mover, dx: i32, tuning: &Tuning, events: &mut Events) {
    let from = mover.feet;
    if mover.go_horizontally(dx, units(tuning.step_height)).is_some() {
        run::hit_wall(player, dx as f32);
    }
    let stick = units(tuning.stick_speed * DT).max(2);
    player.floor = mover.settle(steepest_rise(dx.abs()) + stick);
    let thrown = if tuning.skates || player.sliding {
        skates::follow_ground(player, mover, from, tuning)
    } else {
        None
    };
    if player.floor.is_none() || thrown.is_some() {
        let boost_ticks = player.boost_ticks;
        if let Some(speed) = thrown {
            player.begin_rise(speed, Hold::Thrown);
            events.push(Event::Launch { speed });
        } else {
            // This also takes her feet into a one-way platform, so that a tap of Down is enough.
            mover.go(Direction::Down, stick);
            player.begin_fall(tuning);
            player.vy = tuning.stick_speed;
        }
        player.coyote = tuning.coyote_ticks;
        player.boost_ticks = boost_ticks;
        if boost_ticks > 0 {
            player.drift = tiles(player.boost.x) / DT;
        }
    }
}

fn fly(
    player: &mut Player,
    mover: &mut Mover,
    dx: i32,
    controls: Controls,
    tuning: &Tuning,
    events: &mut Events,
) {
    player.coyote = player.coyote.saturating_sub(1);
    player.spin += player.spin_rate;
    let blocked = mover.go_horizontally(dx, 0).is_some();
    if blocked {
        run::hit_wall(player, dx as f32);
    }
    let was_climbing = std::mem::take(&mut player.climbing);
    if !fan::lift(player, mover.body(), mover.world, tuning, events) {
        curve::advance(player, controls.held.holds(Input::JUMP), tuning);
    }

    let pushes_into_wall = blocked && i32::from(controls.steer) == dx.signum();
    let reaches_up = was_climbing || controls.held.holds(Input::JUMP | Input::UP);
    let direction = Direction::toward(dx);
    if pushes_into_wall
        && reaches_up
        && -player.vy <= nudge::LIFT_SPEED
        && let Some(height) = nudge::ledge_height(mover, direction, units(tuning.ledge_nudge))
    {
        if !was_climbing {
            events.push(Event::LedgeNudge);
        }
        climb(player, mover, direction, height, tuning, events);
    } else if player.vy < 0.0 {
        rise(player, mover, tuning, events);
    } else if player.phase == Phase::Fall {
        mover.smashing = player.spinning;
        let hit = mover.go_vertically(units(player.vy * DT));
        if let Some(floor) = hit.filter(|hit| hit.contact.is_floor()) {
            events.push(Event::Land { speed: player.vy });
            player.stand_on(floor.object, tuning);
        }
    }
}

fn rise(player: &mut Player, mover: &mut Mover, tuning: &Tuning, events: &mut Events) {
    let goal = mover.feet.y + units(player.vy * DT);
    let hit = mover.go_vertically(goal - mover.feet.y);
    let left = mover.feet.y - goal;
    if hit.is_none() || left == 0 {
        return;
    }
    if nudge::round_corner(mover, left, units(tuning.corner_nudge)) {
        events.push(Event::CornerNudge);
    } else {
        // A fan holds her against a ceiling for as long as she stays there.
        if !player.lifted {
            events.push(Event::Bonk);
        }
        player.begin_fall(tuning);
    }
}

fn climb(
    player: &mut Player,
    mover: &mut Mover,
    toward: Direction,
    height: i32,
    tuning: &Tuning,
    events: &mut Events,
) {
    let lift = units(nudge::LIFT_SPEED * DT).min(height);
    mover.go(Direction::Up, lift);
    // A rise with no speed of its own: if she lets go of the wall, it ends at once.
    let coyote = player.coyote;
    player.begin_rise(0.0, Hold::Thrown);
    player.coyote = coyote;
    player.vy = -nudge::LIFT_SPEED;
    player.climbing = true;
    if lift == height {
        mover.go(toward, nudge::FOOTHOLD);
        if let Some(floor) = mover.settle(2) {
            events.push(Event::Land { speed: 0.0 });
            player.stand_on(floor, tuning);
        }
    }
}

//! Vertical speed in the air: the rise, the fall, and the launch speed that reaches a given height.

use super::{Hold, Phase, Player};
use crate::sim::geometry::{DT, TICKS_PER_SECOND};
use crate::sim::tuning::{Curve, Tuning};

/// The quadratic fall begins at t = 0.1 s, which spares her a float at the apex.
const QUADRATIC_FALL_START: u16 = 6;
/// No rise is followed for more ticks.
const LONGEST_RISE: u16 = 600;
const RATE: f32 = TICKS_PER_SECOND as f32;

pub fn first_fall_tick(tuning: &Tuning) -> u16 {
    match tuning.curve {
        Curve::Quadratic => QUADRATIC_FALL_START,
        Curve::Ballistic => 0,
    }
}

/// The speed that gravity has given by tick `ticks` of a rise or a fall.
pub fn pull(ticks: u16, tuning: &Tuning) -> f32 {
    let ticks = f32::from(ticks);
    match tuning.curve {
        Curve::Quadratic => tuning.gravity * ticks * ticks / (RATE * RATE),
        // Taken at the middle of the tick, so that the steps land on the true parabola.
        Curve::Ballistic => tuning.ballistic_gravity * (ticks - 0.5) / RATE,
    }
}

pub fn fall_speed(ticks: u16, tuning: &Tuning) -> f32 {
    pull(ticks, tuning).min(tuning.max_fall_speed)
}

/// The tick of a fall at which she has about this downward speed.
pub(in crate::sim) fn fall_tick_at(speed: f32, tuning: &Tuning) -> u16 {
    let seconds = match tuning.curve {
        Curve::Quadratic => (speed / tuning.gravity).sqrt(),
        Curve::Ballistic => speed / tuning.ballistic_gravity,
    };
    (seconds * RATE) as u16
}

/// The `v0` whose stepped apex is `height` tiles.
pub fn launch_speed(height: f32, tuning: &Tuning) -> f32 {
    if tuning.curve == Curve::Ballistic {
        return (2.0 * tuning.ballistic_gravity * height).sqrt();
    }
    // A rise of n ticks covers (n v0 - the sum of the pulls) dt. Take the n that agrees with its v0.
    let (mut ticks, mut pulled) = (0, 0.0);
    loop {
        ticks += 1;
        pulled += pull(ticks, tuning);
        let speed = (height * RATE + pulled) / f32::from(ticks);
        if speed < pull(ticks + 1, tuning) {
            // Whole hundredths, so that the figure can be quoted.
            return (speed * 100.0 + 0.5) as i32 as f32 / 100.0;
        }
    }
}

/// The ticks that a full hold takes over level ground, the press and the landing both counted.
pub fn flight_ticks(speed: f32, tuning: &Tuning) -> f32 {
    if tuning.curve == Curve::Ballistic {
        return (2.0 * speed / tuning.ballistic_gravity * RATE).max(1.0);
    }
    let (mut rising, mut height) = (1, 0.0);
    while speed >= pull(rising, tuning) {
        height += speed - pull(rising, tuning);
        rising += 1;
    }
    let mut falling = 0;
    while height > 0.0 {
        falling += 1;
        height -= fall_speed(QUADRATIC_FALL_START + falling, tuning);
    }
    f32::from(rising + falling)
}

/// The ticks and the tiles that are left of her rise, if she holds Jump for as long as that counts.
pub fn rise_left(player: &Player, tuning: &Tuning) -> (u16, f32) {
    let pace = if player.hold == Hold::Released { 2 } else { 1 };
    let speed = if player.phase == Phase::Rise { player.launch_speed } else { 0.0 };
    (1..LONGEST_RISE)
        .map(|tick| speed - pull(player.phase_ticks.saturating_add(tick * pace), tuning))
        .take_while(|speed| *speed > 0.0)
        .fold((0, 0.0), |(ticks, height), speed| (ticks + 1, height + speed * DT))
}

/// The tiles that she rises from a launch at `speed`.
pub fn height(speed: f32, tuning: &Tuning) -> f32 {
    rise_left(&Player { phase: Phase::Rise, launch_speed: speed, ..Player::default() }, tuning).1
}

/// Sets `vy` for this tick.
pub(super) fn advance(player: &mut Player, jump_held: bool, tuning: &Tuning) {
    player.phase_ticks = player.phase_ticks.saturating_add(1);
    if player.phase == Phase::Fall {
        player.vy = fall_speed(player.phase_ticks, tuning);
        return;
    }
    if player.hold == Hold::Held && !jump_held && player.phase_ticks > player.skating.thrown_ticks.into() {
        player.hold = Hold::Released;
    }
    if player.hold == Hold::Released {
        match tuning.curve {
            Curve::Quadratic if f32::from(player.phase_ticks) * DT >= tuning.min_jump_time => {
                player.phase_ticks += 1;
            }
            // A buffered jump may be released before it starts, and still gets its one tick.
            Curve::Ballistic if player.phase_ticks > 1 => return player.begin_fall(tuning),
            _ => {}
        }
    }
    player.vy = pull(player.phase_ticks, tuning) - player.launch_speed;
    if player.vy > 0.0 {
        player.begin_fall(tuning);
        // Only the quadratic curve rests for a tick at its apex.
        if tuning.curve == Curve::Ballistic {
            advance(player, jump_held, tuning);
        }
    }
}

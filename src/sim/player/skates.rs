//! Speed above a run: how she earns it, keeps it and sheds it. On foot, only a rail uses any of this.

use super::mover::Mover;
use super::{Phase, Player, WIDTH, curve};
use crate::sim::geometry::{DT, TILE, approach, tiles};
use crate::sim::objects::{ice, rail};
use crate::sim::{Direction, Event, Point, Stage, Tuning};

/// The landing of a spin is remembered for this long: the longest window that can be tuned, and a miss of it.
const MEMORY_TICKS: u8 = 60;
/// A gentler slope is no ramp, so that the crest of a round hill does not throw her.
const LEAST_RAMP: f32 = 0.25;
/// The top of a slope is a lip if the floor has dropped by more than this, when all of her is this far past it.
const LIP_DROP: i32 = TILE / 16;
const PAST_LIP: i32 = TILE / 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Gait {
    /// At a run or less, as on foot.
    #[default]
    Plain,
    /// Above a run, on the ground or in the air.
    Glide,
    /// From letting go of a glide until she stops or steers on.
    Brake,
}

/// On foot it never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skating {
    pub gait: Gait,
    /// The combinations since she was last at a run or less.
    pub chain: u8,
    /// From landing in a spin until she jumps or lands again: the ticks by which a press would now be late.
    pub since_spin: Option<u8>,
    /// The tiles that her floor rises for each tile to the right.
    pub slope: f32,
    /// The first ticks of this rise are a ramp's doing, and a release does not soften them.
    pub thrown_ticks: u8,
}

impl Tuning {
    /// The fastest that she can keep going.
    pub fn top_speed(&self) -> f32 {
        if self.skates { self.skate_speed.max(self.run_speed) } else { self.run_speed }
    }
}

impl Player {
    /// Whether a jump on the next tick would be a combination, if she steers on.
    pub fn can_combine(&self, tuning: &Tuning) -> bool {
        self.skating.since_spin.is_some_and(|late| late <= tuning.combination_ticks)
            && self.can_take_off()
            && self.run.abs() >= tuning.combination_pace * tuning.run_speed
    }

    /// The tiles that a ramp would add to a ground jump on the next tick.
    pub fn ramp_height(&self, tuning: &Tuning) -> f32 {
        if self.phase == Phase::Ground {
            throw_speed(self.run, self.skating.slope, tuning)
                .map_or(0.0, |speed| curve::height(speed, tuning))
        } else if (tuning.skates || self.sliding) && self.coyote > 0 {
            curve::rise_left(self, tuning).1
        } else {
            0.0
        }
    }
}

/// Her next `run`, if she is gliding or braking.
pub(super) fn glide(player: &mut Player, steer: f32, stage: &Stage, tuning: &Tuning) -> Option<f32> {
    let (run, top) = (player.run, tuning.top_speed());
    let (is_fast, brake) = (run.abs() > tuning.run_speed, top / tuning.brake_ticks);
    let is_braking = steer * run <= 0.0 && (is_fast || player.skating.gait == Gait::Brake && run != 0.0);
    player.skating.gait = if is_braking { Gait::Brake } else { Gait::Plain };
    if is_braking {
        return Some(approach(run, 0.0, brake));
    }
    if run.abs() > top {
        return Some(approach(run, top.copysign(run), brake));
    }
    // A combination is worth the same wherever in its window it comes.
    let may_combine = player.skating.since_spin.is_some_and(|late| late < tuning.combination_ticks);
    let drags = player.phase == Phase::Ground && !may_combine && !ice::is_underfoot(player, stage);
    is_fast.then(|| {
        approach(run, tuning.run_speed.copysign(run), if drags { tuning.glide_drag * DT } else { 0.0 })
    })
}

/// Speeds up the ground jump that she is about to make, if it is a combination. Its press is `early` ticks old.
pub(super) fn combine(player: &mut Player, steer: i8, early: u8, tuning: &Tuning) -> Option<Event> {
    let is_combination = player.can_combine(tuning)
        && early <= tuning.combination_ticks
        && f32::from(steer) * player.run > 0.0;
    let late = player.skating.since_spin.take().filter(|_| is_combination)?;
    let speed = player.run.abs().max(tuning.run_speed);
    player.run = (speed + tuning.combination_gain).min(tuning.top_speed()).max(speed).copysign(player.run);
    player.skating.chain = player.skating.chain.saturating_add(1);
    Some(Event::Combination { count: player.skating.chain, late: late as i8 - early as i8 })
}

/// Trades the height that she has walked since `from` for speed. Returns her upward speed if that was over a lip.
pub(super) fn follow_ground(player: &mut Player, mover: &Mover, from: Point, tuning: &Tuning) -> Option<f32> {
    let speed = player.run.abs();
    if mover.feet.y != from.y && speed >= tuning.run_speed && player.skating.gait != Gait::Brake {
        let top = if player.sliding { tuning.skate_speed.max(tuning.run_speed) } else { tuning.top_speed() };
        let squared = speed * speed + tuning.slope_gain * tiles(mover.feet.y - from.y);
        player.run = squared.max(0.0).sqrt().clamp(tuning.run_speed, top.max(speed)).copysign(player.run);
    }
    let thrown = throw_speed(player.run, player.skating.slope, tuning)?;
    let mut beyond = *mover;
    let is_lip = slope_under(mover) * player.run <= 0.0
        && beyond.goes_all_of(Direction::toward(player.run.signum() as i32), WIDTH + PAST_LIP)
        && beyond.settle(LIP_DROP).is_none()
        && !(player.sliding && rail::is_below(beyond));
    is_lip.then_some(thrown)
}

/// Takes stock at the end of a tick's movement.
pub(super) fn review(player: &mut Player, mover: &Mover, has_landed: bool, tuning: &Tuning) {
    let Player { skating, run, phase, .. } = player;
    let is_fast = run.abs() > tuning.run_speed;
    skating.gait = match skating.gait {
        Gait::Brake if *run != 0.0 => Gait::Brake,
        _ if is_fast => Gait::Glide,
        _ => Gait::Plain,
    };
    if !is_fast {
        skating.chain = 0;
    }
    if !has_landed {
        skating.since_spin = skating.since_spin.map(|ticks| ticks + 1).filter(|ticks| *ticks <= MEMORY_TICKS);
    }
    skating.slope = if *phase == Phase::Ground { slope_under(mover) } else { 0.0 };
}

pub(in crate::sim) fn slope_under(mover: &Mover) -> f32 {
    let floor = { *mover }.go(Direction::Down, 2).filter(|hit| hit.contact.is_floor());
    floor.map_or(0.0, |hit| hit.contact.normal[0] / hit.contact.normal[1])
}

/// The upward speed that a floor of this `slope` gives her, if it is a ramp and she is above a run.
pub fn throw_speed(run: f32, slope: f32, tuning: &Tuning) -> Option<f32> {
    let is_ramp =
        run.abs() > tuning.run_speed && slope * run.signum() >= LEAST_RAMP && tuning.ramp_lift > 0.0;
    is_ramp.then_some(run * slope * tuning.ramp_lift)
}

//! The dancer: her state, and the rules that move her.

pub mod curve;
pub(super) mod jump;
pub(super) mod motion;
pub(super) mod mover;
pub(super) mod nudge;
mod run;
pub mod skates;
pub(super) mod spawn;

use self::skates::Skating;
use super::geometry::units;
use super::{ObjectId, Point, Rect, Tuning};

pub const WIDTH: i32 = units(0.75);
pub const HEIGHT: i32 = units(1.375);
pub const HURT_WIDTH: i32 = units(0.5);
pub const HURT_HEIGHT: i32 = units(1.0625);
/// The hurtbox begins this far above her feet.
const HURT_CLEARANCE: i32 = units(0.0625);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    Ground,
    Rise,
    #[default]
    Fall,
    Dead,
    Done,
}

impl Phase {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Rise => "rise",
            Self::Fall => "fall",
            Self::Dead => "dead",
            Self::Done => "done",
        }
    }

    pub const fn is_airborne(self) -> bool {
        matches!(self, Self::Rise | Self::Fall)
    }
}

/// What the jump button has to do with the present rise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Hold {
    Held,
    Released,
    /// She was thrown, and goes the full height whatever is held.
    #[default]
    Thrown,
}

/// Speeds are in tiles a second, y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Player {
    /// The middle of her feet.
    pub feet: Point,
    pub phase: Phase,
    /// The `t` of the rise or the fall, or the time that she has been dead.
    pub phase_ticks: u16,
    /// The horizontal speed of her own making.
    pub run: f32,
    /// The horizontal speed that a platform or a spring gave her. It lasts for the flight.
    pub drift: f32,
    /// The tiles that she has crept but not yet moved, while too slow to cross a grid unit in a tick.
    pub creep: f32,
    pub vy: f32,
    /// The `v0` of the rise.
    pub launch_speed: f32,
    pub hold: Hold,
    pub air_jumps: u8,
    /// Ticks left in which a press is still a ground jump.
    pub coyote: u8,
    /// The age in ticks of a press that has not fired yet.
    pub buffered: Option<u8>,
    /// What she stands on.
    pub floor: Option<ObjectId>,
    /// The last movement of that floor in one tick, which a jump inherits for `boost_ticks` more.
    pub boost: Point,
    pub boost_ticks: u8,
    /// Ticks left in which steering cannot undo a sideways spring.
    pub steer_lock: u8,
    /// From an air jump until she stands or meets a spring. This is what the world reacts to.
    pub spinning: bool,
    /// Being lifted onto a ledge.
    pub climbing: bool,
    /// On a rail, or in the coyote time after one.
    pub sliding: bool,
    /// Being lifted by a fan.
    pub lifted: bool,
    /// From a harm that she was invincible to until she stands in safety. Her air jumps do not run out.
    pub spared: bool,
    pub faces_left: bool,
    /// Turns about her vertical axis since take-off.
    pub spin: f32,
    /// Turns a tick.
    pub spin_rate: f32,
    pub skating: Skating,
}

pub const fn body_at(feet: Point) -> Rect {
    Rect::standing(feet, WIDTH, HEIGHT)
}

pub const fn hurtbox_at(feet: Point) -> Rect {
    Rect::standing(Point::new(feet.x, feet.y - HURT_CLEARANCE), HURT_WIDTH, HURT_HEIGHT)
}

impl Player {
    pub const fn body(&self) -> Rect {
        body_at(self.feet)
    }

    pub fn vx(&self) -> f32 {
        self.run + self.drift
    }

    /// Whether a press would be a jump from the ground.
    #[inline]
    pub fn can_take_off(&self) -> bool {
        self.phase == Phase::Ground || self.coyote > 0
    }

    /// At rest where she is, keeping only the way that she faces.
    fn at_rest(&self, phase: Phase) -> Self {
        Self {
            feet: self.feet,
            faces_left: self.faces_left,
            air_jumps: self.air_jumps,
            phase,
            ..Self::default()
        }
    }

    pub(super) fn stop(&mut self, phase: Phase) {
        *self = self.at_rest(phase);
    }

    fn stand_on(&mut self, floor: ObjectId, tuning: &Tuning) {
        *self = Self {
            run: self.vx(),
            vy: tuning.stick_speed,
            floor: Some(floor),
            air_jumps: tuning.air_jumps,
            buffered: self.buffered,
            skating: Skating {
                since_spin: (tuning.skates && self.spinning).then_some(0),
                thrown_ticks: 0,
                ..self.skating
            },
            ..self.at_rest(Phase::Ground)
        };
    }

    pub(super) fn begin_rise(&mut self, speed: f32, hold: Hold) {
        self.phase = Phase::Rise;
        self.phase_ticks = 0;
        self.launch_speed = speed;
        self.vy = -speed;
        self.hold = hold;
        self.floor = None;
        self.coyote = 0;
        self.boost_ticks = 0;
        self.climbing = false;
        self.skating.thrown_ticks = 0;
    }

    pub(super) fn begin_fall(&mut self, tuning: &Tuning) {
        self.begin_rise(0.0, Hold::Thrown);
        self.phase = Phase::Fall;
        self.phase_ticks = curve::first_fall_tick(tuning);
        self.vy = 0.0;
    }

    /// Lets an invincible player climb out of any place that a mortal would leave by dying.
    pub(super) fn spare(&mut self, would_die: bool, tuning: &Tuning) {
        self.spared = tuning.invincible && (would_die || self.spared && self.phase.is_airborne());
        if self.spared && self.phase.is_airborne() {
            self.air_jumps = self.air_jumps.max(1);
        }
    }

    /// Sends her `height` tiles up with her air jump restored.
    pub(super) fn throw(&mut self, height: f32, tuning: &Tuning) {
        self.begin_rise(curve::launch_speed(height, tuning), Hold::Thrown);
        self.air_jumps = tuning.air_jumps;
        // A press left over from the fall would spend the air jump and cut the throw short.
        self.buffered = None;
    }

    /// Sends her sideways for the rest of the flight. For `lock_ticks`, steering cannot undo it.
    pub(super) fn fling(&mut self, speed: f32, lock_ticks: u8) {
        (self.run, self.drift, self.steer_lock, self.faces_left) = (0.0, speed, lock_ticks, speed < 0.0);
    }

    pub(super) fn end_spin(&mut self) {
        (self.spinning, self.spin, self.spin_rate) = (false, 0.0, 0.0);
    }
}

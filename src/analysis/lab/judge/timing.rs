//! The stations that are about when: coyote time, the buffer and key-lock.

use super::{HORIZON, Judgement, Observer, Tick, in_ticks};
use crate::sim::{Event, Phase};
use crate::text::text;

/// A jump from the floor is an attempt if it is within this many ticks of the edge or the landing.
const NEAR: i32 = 8;

#[derive(Default)]
pub struct Coyote {
    /// Ticks that have begun in the air since she walked off.
    late: Option<i32>,
}

impl Observer for Coyote {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let allowed = i32::from(tick.tuning.coyote_ticks);
        if tick.begins_on_floor() {
            self.late = (!tick.ends_on_floor() && !tick.has_ground_jump()).then_some(0);
            if !tick.has_ground_jump() {
                return None;
            }
            return Some(match tick.forecast(Phase::Fall, NEAR + 1)? - 1 {
                0 => Judgement::hit(0, text!("coyote-last-tick", margin = allowed)),
                early => Judgement::miss(-early, text!("coyote-early", ticks = in_ticks(early))),
            });
        }
        let late = self.late.take()? + 1;
        if tick.has_ground_jump() {
            Some(Judgement::hit(late, text!("coyote-hit", ticks = in_ticks(late), margin = allowed - late)))
        } else if tick.presses_jump() {
            let words = text!(
                if tick.has(Event::AirJump) { "coyote-air-jump" } else { "coyote-fell" },
                ticks = in_ticks(late - allowed)
            );
            Some(Judgement::miss(late, words))
        } else {
            self.late = Some(late);
            None
        }
    }
}

#[derive(Default)]
pub struct Buffer {
    /// The age of a press made in a fall.
    press: Option<i32>,
    /// Counted from the first tick that began on the floor.
    since_landing: Option<i32>,
}

impl Observer for Buffer {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let allowed = i32::from(tick.tuning.buffer_ticks);
        self.press = self.press.map(|age| age + 1);
        if !tick.begins_on_floor() {
            self.since_landing = tick.ends_on_floor().then_some(0);
            if tick.presses_jump() {
                self.press =
                    (tick.before.player.phase == Phase::Fall && !tick.has_ground_jump()).then_some(0);
            }
            let age = self.press.take_if(|_| tick.has(Event::AirJump))?;
            let early = age + tick.forecast(Phase::Ground, HORIZON)?;
            return Some(Judgement::miss(
                -early,
                text!("buffer-air-jump", ticks = in_ticks(early - allowed)),
            ));
        }
        let (early, late) = (self.press.take(), self.since_landing);
        self.since_landing = late.map(|late| late + 1).filter(|late| *late <= NEAR);
        if tick.presses_jump() {
            return late.map(|late| match late {
                0 => Judgement::hit(0, text!("buffer-on-landing")),
                _ => Judgement::miss(late, text!("buffer-unused", ticks = in_ticks(late))),
            });
        }
        let early = early?;
        Some(if tick.has_ground_jump() {
            Judgement::hit(-early, text!("buffer-hit", ticks = in_ticks(early), margin = allowed - early))
        } else {
            Judgement::miss(-early, text!("buffer-forgotten", ticks = in_ticks(early - allowed)))
        })
    }
}

/// Each holds the number of the tick that it speaks of.
#[derive(Default)]
pub enum KeyLock {
    #[default]
    Idle,
    Holding,
    Released(u32),
    /// Since the first tick that began on the floor.
    Locked(u32),
}

impl Observer for KeyLock {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let now = tick.after.tick;
        let too_late = |landed: u32| {
            let late = (now - landed) as i32;
            Judgement::miss(late, text!("keylock-late", ticks = in_ticks(late + 1)))
        };
        let (next, judgement) = match (&*self, tick.begins_on_floor(), tick.holds_jump()) {
            (Self::Holding, false, false) => (Some(Self::Released(now)), None),
            (Self::Holding, true, false) => (Some(Self::Idle), Some(too_late(now))),
            (Self::Holding, true, true) => {
                (Some(Self::Locked(now)), Some(Judgement::remark(text!("keylock-held"))))
            }
            (Self::Locked(landed), _, false) => (Some(Self::Idle), Some(too_late(*landed))),
            (Self::Released(at), true, _) => {
                let early = (now - at) as i32;
                let words = text!("keylock-hit", ticks = in_ticks(early));
                (Some(Self::Idle), Some(Judgement::hit(-early, words)))
            }
            _ => (None, None),
        };
        // A press in the air that fires no jump goes stale, and is locked like any other.
        let is_stale = !tick.begins_on_floor() && tick.holds_jump() && tick.after.player.buffered.is_none();
        if tick.has_ground_jump() {
            *self = if tick.holds_jump() { Self::Holding } else { Self::Released(now) };
        } else if is_stale {
            *self = Self::Holding;
        } else if let Some(next) = next {
            *self = next;
        }
        judgement
    }
}

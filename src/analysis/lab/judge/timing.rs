//! The stations that are about when: coyote time, the buffer and key-lock.

use super::{HORIZON, Judgement, Tick, Watch, in_ticks};
use crate::sim::{Event, Phase};

/// A jump from the floor is an attempt if it is within this many ticks of the edge or the landing.
const NEAR: i32 = 8;

#[derive(Default)]
pub struct Coyote {
    /// Ticks that have begun in the air since she walked off.
    late: Option<i32>,
}

impl Watch for Coyote {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let allowed = i32::from(tick.tuning.coyote_ticks);
        if tick.begins_on_floor() {
            self.late = (!tick.ends_on_floor() && !tick.has_ground_jump()).then_some(0);
            if !tick.has_ground_jump() {
                return None;
            }
            return Some(match tick.forecast(Phase::Fall, NEAR + 1)? - 1 {
                0 => Judgement::hit(0, format!("on the ledge's last tick, {allowed} to spare")),
                early => Judgement::miss(-early, format!("{} early: still on the ledge", in_ticks(early))),
            });
        }
        let late = self.late.take()? + 1;
        if tick.has_ground_jump() {
            Some(Judgement::hit(late, format!("{} late, {} to spare", in_ticks(late), allowed - late)))
        } else if tick.presses_jump() {
            let result = if tick.has(Event::AirJump) { "that was the air jump" } else { "she fell" };
            Some(Judgement::miss(late, format!("{} too late: {result}", in_ticks(late - allowed))))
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

impl Watch for Buffer {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let allowed = i32::from(tick.tuning.buffer_ticks);
        let too_early = |early: i32, result: &str| {
            Judgement::miss(-early, format!("{} too early: {result}", in_ticks(early - allowed)))
        };
        self.press = self.press.map(|age| age + 1);
        if !tick.begins_on_floor() {
            self.since_landing = tick.ends_on_floor().then_some(0);
            if tick.presses_jump() {
                self.press =
                    (tick.before.player.phase == Phase::Fall && !tick.has_ground_jump()).then_some(0);
            }
            let age = self.press.take_if(|_| tick.has(Event::AirJump))?;
            return Some(too_early(age + tick.forecast(Phase::Ground, HORIZON)?, "that was the air jump"));
        }
        let (early, late) = (self.press.take(), self.since_landing);
        self.since_landing = late.map(|late| late + 1).filter(|late| *late <= NEAR);
        if tick.presses_jump() {
            return late.map(|late| match late {
                0 => Judgement::hit(0, "on the very tick of the landing".into()),
                _ => Judgement::miss(late, format!("{} after landing: no buffer used", in_ticks(late))),
            });
        }
        let early = early?;
        Some(if tick.has_ground_jump() {
            Judgement::hit(-early, format!("{} early, {} to spare", in_ticks(early), allowed - early))
        } else {
            too_early(early, "the press was forgotten")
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

impl Watch for KeyLock {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let now = tick.after.tick;
        let too_late = |landed: u32| {
            let late = (now - landed) as i32;
            Judgement::miss(late, format!("let go {} too late: locked until then", in_ticks(late + 1)))
        };
        let (next, verdict) = match (&*self, tick.begins_on_floor(), tick.holds_jump()) {
            (Self::Holding, false, false) => (Some(Self::Released(now)), None),
            (Self::Holding, true, false) => (Some(Self::Idle), Some(too_late(now))),
            (Self::Holding, true, true) => (
                Some(Self::Locked(now)),
                Some(Judgement::remark("held through the landing: locked, no jump")),
            ),
            (Self::Locked(landed), _, false) => (Some(Self::Idle), Some(too_late(*landed))),
            (Self::Released(at), true, _) => {
                let early = (now - at) as i32;
                let words = format!("let go {} before landing: free to jump", in_ticks(early));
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
        verdict
    }
}

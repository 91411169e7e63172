//! The stations that are about how high: one jump, and both together.

use super::{HORIZON, Judgement, Tick, Watch, figure, in_ticks, in_tiles};
use crate::analysis::lab::station::{hold_band, spin_line};
use crate::sim::{Event, Phase};

/// A flight since its ground jump.
struct Climb {
    floor: i32,
    height: i32,
}

impl Climb {
    fn from(tick: &Tick) -> Self {
        Self { floor: tick.before.player.feet.y, height: 0 }
    }

    fn follow(&mut self, tick: &Tick) {
        self.height = self.height.max(self.floor - tick.after.player.feet.y);
    }
}

#[derive(Default)]
pub struct Hold {
    climb: Option<Climb>,
    held: i32,
    is_released: bool,
}

impl Watch for Hold {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        if tick.has_ground_jump() {
            *self = Self { climb: Some(Climb::from(tick)), ..Self::default() };
        }
        let mut climb = self.climb.take()?;
        if tick.has(Event::AirJump) || tick.has(Event::Bonk) {
            return Some(Judgement::remark("cut short before the top: not counted"));
        }
        climb.follow(tick);
        self.is_released |= !tick.holds_jump();
        if tick.after.player.phase == Phase::Rise {
            self.held += i32::from(!self.is_released);
            self.climb = Some(climb);
            return None;
        }
        // A buffered press that is already let go jumps as a hold of one tick does.
        let (held, height, band) = (self.held.max(1), climb.height, hold_band(tick.tuning));
        let more = if self.is_released { "" } else { " or more" };
        let words = format!("held {}{more}: {}", in_ticks(held), in_tiles(height));
        Some(match height {
            _ if band.contains(&height) => Judgement::hit(held, words),
            _ if height < *band.start() => {
                Judgement::miss(held, format!("{words}, {} too low", figure(band.start() - height)))
            }
            _ => Judgement::miss(held, format!("{words}, {} too high", figure(height - band.end()))),
        })
    }
}

#[derive(Default)]
pub struct Spin {
    climb: Option<Climb>,
    /// Ticks since the first jump's rise ended.
    past_top: i32,
    /// The same, at the air jump. Negative if it came during the rise.
    spun_at: Option<i32>,
}

impl Watch for Spin {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        if tick.has_ground_jump() {
            *self = Self { climb: Some(Climb::from(tick)), ..Self::default() };
        }
        let before = &tick.before.player;
        self.climb.as_mut()?.follow(tick);
        if tick.has(Event::AirJump) && self.spun_at.is_none() {
            let is_rising = before.phase == Phase::Rise;
            self.spun_at =
                Some(if is_rising { -tick.forecast(Phase::Fall, HORIZON)? } else { self.past_top });
        }
        self.past_top += i32::from(before.phase == Phase::Fall);
        let height = self.climb.take_if(|_| tick.ends_on_floor())?.height;
        let when = match self.spun_at {
            None => return Some(Judgement::remark("no air jump, so no spin: not counted")),
            Some(0) => "at the very top".into(),
            Some(late @ 1..) => format!("{} after the top", in_ticks(late)),
            Some(early) => format!("{} before the top", in_ticks(-early)),
        };
        let (turns, line) = (before.spin + before.spin_rate, spin_line(tick.tuning));
        let words = format!("spun {when}: {turns:.1} turns, {}", in_tiles(height));
        Some(if height >= line {
            Judgement::hit(height, format!("{words}, {} to spare", figure(height - line)))
        } else {
            Judgement::miss(height, format!("{words}, {} too low", figure(line - height)))
        })
    }
}

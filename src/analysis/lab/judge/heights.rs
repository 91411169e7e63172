//! The stations that are about how high: one jump, and both together.

use super::{HORIZON, Judgement, Observer, Tick, figure, in_ticks, in_tiles};
use crate::analysis::lab::station::{hold_band, spin_line};
use crate::sim::{Event, Phase};
use crate::text::text;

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

impl Observer for Hold {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        if tick.has_ground_jump() {
            *self = Self { climb: Some(Climb::from(tick)), ..Self::default() };
        }
        let mut climb = self.climb.take()?;
        if tick.has(Event::AirJump) || tick.has(Event::Bonk) {
            return Some(Judgement::remark(text!("height-cut-short")));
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
        let (outcome, margin) = match height {
            _ if band.contains(&height) => ("hit", 0),
            _ if height < *band.start() => ("low", band.start() - height),
            _ => ("high", height - band.end()),
        };
        let words = text!(
            "height-attempt",
            ticks = in_ticks(held),
            button = if self.is_released { "released" } else { "held" },
            tiles = in_tiles(height),
            outcome = outcome,
            margin = figure(margin),
        );
        Some(Judgement { words, value: Some(held), is_hit: band.contains(&height) })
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

impl Observer for Spin {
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
        let Some(late) = self.spun_at else { return Some(Judgement::remark(text!("spin-none"))) };
        let (turns, line) = (before.spin + before.spin_rate, spin_line(tick.tuning));
        let words = text!(
            "spin-attempt",
            when = match late {
                ..0 => "before",
                0 => "top",
                1.. => "after",
            },
            ticks = in_ticks(late.abs()),
            turns = format!("{turns:.1}"),
            tiles = in_tiles(height),
            outcome = if height >= line { "hit" } else { "low" },
            margin = figure((height - line).abs()),
        );
        Some(Judgement { words, value: Some(height), is_hit: height >= line })
    }
}

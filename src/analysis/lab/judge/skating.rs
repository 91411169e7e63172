//! The stations on skates: the combination and the ramp.

use super::{Judgement, Observer, Tick, in_ticks, in_tiles};
use crate::sim::geometry::units;
use crate::sim::{Event, Phase};
use crate::text::text;

/// A press further than this from the window was not meant for it.
const NEAR: i32 = 15;

#[derive(Default)]
pub struct Combination {
    /// The age of a press that was made in the air and has fired nothing.
    press: Option<i32>,
    /// She has been on the floor for just so many ticks, after a flight with no spin.
    since_plain_landing: Option<i32>,
}

impl Observer for Combination {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let (player, tuning) = (&tick.before.player, tick.tuning);
        let most_late = i32::from(tuning.combination_ticks);
        let most_early = most_late.min(tuning.buffer_ticks.into());
        self.press = if tick.presses_jump() { Some(0) } else { self.press.map(|age| age + 1) };
        if !tick.begins_on_floor() && !tick.has_ground_jump() {
            self.press.take_if(|_| tick.has(Event::AirJump));
            self.since_plain_landing = (!player.spinning).then_some(0);
            return None;
        }
        let (early, plain) = (self.press.take(), self.since_plain_landing);
        self.since_plain_landing = plain.map(|ticks| ticks + 1).filter(|ticks| *ticks <= most_late);
        let Some(since_spin) = player.skating.since_spin else {
            return plain
                .filter(|_| tick.has_ground_jump())
                .map(|_| Judgement::remark(text!("combination-no-spin")));
        };
        let late = i32::from(since_spin) - early?;
        let (ticks, speed) = (in_ticks(late.abs()), format!("{:.0}", tick.after.player.run.abs()));
        if tick.events.iter().any(|event| matches!(event, Event::Combination { .. })) {
            let (when, margin) = match late {
                ..0 => ("early", most_early + late),
                0 => ("landing", most_early),
                1.. => ("late", most_late - late),
            };
            let words = text!("combination-hit", when = when, ticks = ticks, margin = margin, speed = speed);
            return Some(Judgement::hit(late, words));
        }
        let (words, by) = if late < 0 {
            ("combination-early", -late - most_early)
        } else {
            ("combination-late", late - most_late)
        };
        match by {
            ..=0 => Some(Judgement::remark(text!("combination-slow"))),
            1..=NEAR => Some(Judgement::miss(late, text!(words, ticks = in_ticks(by)))),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Ramp {
    /// Ticks that have begun in the air since the lip threw her.
    late: Option<i32>,
    /// The last slope that she walked rose, and she has not flown since.
    has_climbed: bool,
}

impl Observer for Ramp {
    fn watch(&mut self, tick: &Tick) -> Option<Judgement> {
        let (player, tuning) = (&tick.before.player, tick.tuning);
        let height = tick.stage.spawn.y - player.feet.y;
        let peak = tick.events.iter().find_map(|event| match event {
            Event::RampJump { added } => Some(in_tiles(height + units(added + tuning.jump_height))),
            _ => None,
        });
        if tick.begins_on_floor() && tick.has_ground_jump() {
            let early = tick.forecast(Phase::Rise, 2 * NEAR)? - 1;
            return Some(match peak {
                Some(tiles) if early == 0 => Judgement::hit(0, text!("ramp-on-lip", tiles = tiles)),
                Some(tiles) => {
                    Judgement::hit(-early, text!("ramp-before-lip", ticks = in_ticks(early), tiles = tiles))
                }
                None => {
                    let by = tick.ticks_until(early, |player| player.ramp_height(tuning) > 0.0)?;
                    Judgement::miss(-early, text!("ramp-early", ticks = in_ticks(by)))
                }
            });
        }
        if tick.begins_on_floor() {
            self.late = (tick.after.player.phase == Phase::Rise).then_some(0);
            if player.skating.slope != 0.0 {
                self.has_climbed = player.skating.slope * player.run > 0.0;
            }
            let is_slow = self.has_climbed && tick.after.player.phase == Phase::Fall;
            return is_slow.then(|| Judgement::remark(text!("ramp-slow")));
        }
        self.has_climbed = false;
        let (late, allowed) = (self.late.take()? + 1, i32::from(tuning.coyote_ticks));
        if let Some(tiles) = peak {
            let words =
                text!("ramp-after-lip", ticks = in_ticks(late), margin = allowed - late, tiles = tiles);
            Some(Judgement::hit(late, words))
        } else if tick.presses_jump() && late > allowed {
            let words = if tick.has(Event::AirJump) { "coyote-air-jump" } else { "coyote-fell" };
            Some(Judgement::miss(late, text!(words, ticks = in_ticks(late - allowed))))
        } else if tick.ends_on_floor() {
            Some(Judgement::remark(text!("ramp-no-jump")))
        } else {
            self.late = (!tick.has_ground_jump()).then_some(late);
            None
        }
    }
}

//! What a rival is doing, in terms that suit any creature.

use std::f32::consts::PI;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::puppet::APART_TICKS;
use crate::sim::Phase;
use crate::sim::objects::rival::{self, Perch, Rival};
use crate::sim::objects::{Kind, Object, WARNING_TICKS};
use crate::sim::signal::Senders;
use crate::view::objects::Appearance;
use crate::view::{eased, grown, pixel_rect, pixels};

/// The most pixels that it rises above the straight way to its next perch.
pub const HIGHEST_ARC: f32 = 28.0;
const REELING_TICKS: f32 = 28.0;
const CROWING_TICKS: f32 = 30.0;
/// It flinches at a spin this many pixels from its bounds.
const FLINCH_DISTANCE: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Watching,
    /// It is about to set off along its path. With no path, a gun nearby is about to fire.
    WindingUp,
    Moving,
    /// Her spin is near, and would strike it.
    Flinching,
    /// It has just arrived, or her spin has bounced off its guard, or she is dead.
    Crowing,
    Reeling,
    Fleeing,
    FallingApart,
}

/// Where it is flying to.
#[derive(Clone, Copy)]
pub struct Landing {
    pub place: Rect,
    /// How much of the flight is over, from 0 to 1.
    pub share: f32,
    pub kills: bool,
}

#[derive(Clone, Copy)]
pub struct Acting {
    pub mood: Mood,
    /// Since the mood began, for one that is brief; otherwise since it came.
    pub ticks: f32,
    /// In ticks, for whatever goes round and round.
    pub time: f32,
    pub centre: Vec2,
    /// Where it is perched, or was when it was struck.
    pub perch: Rect,
    /// Pixels a tick. While it winds up, the way that it will go.
    pub velocity: Vec2,
    /// Toward her, one long.
    pub gaze: Vec2,
    /// Only then may it show crimson.
    pub kills: bool,
    pub is_guarded: bool,
    pub landing: Option<Landing>,
    pub apart_for: Option<f32>,
    /// For one that stays where it is, up to three.
    pub strikes_left: usize,
}

impl Acting {
    /// None while its perch is empty.
    pub fn of(rival: Rival, object: &Appearance) -> Option<Self> {
        let acting = Self::as_a_foe(rival, object)?;
        let mood = match acting.mood {
            mood if !rival.is_partner => mood,
            Mood::Flinching | Mood::Reeling | Mood::FallingApart => Mood::Crowing,
            Mood::Crowing if object.moment.state.player.phase == Phase::Dead => Mood::Watching,
            Mood::Fleeing => Mood::Moving,
            mood => mood,
        };
        Some(Self { mood, ..acting })
    }

    fn as_a_foe(rival: Rival, object: &Appearance) -> Option<Self> {
        let (state, stage, blend) = (object.moment.state, object.moment.stage, object.moment.blend);
        let her = pixels(state.player.body().centre());
        let calm = Self::calm(object.rect, object.time, (her - object.rect.center()).normalize_or_zero());
        match rival::perch(object.id, &state.scene, stage) {
            perch if rival.creature.stays() => calm.staying(perch, object),
            Perch::Empty => None,
            Perch::Held { ticks, is_guarded } => {
                let kills = !rival.is_harmless;
                Some(Self { ticks: ticks as f32 + blend, kills, is_guarded, ..calm }.perched(object))
            }
            Perch::Struck { ticks, left, from, to } => {
                let (perch, centre) = (pixel_rect(from), pixel_rect(from).center());
                let struck = Self { mood: Mood::Reeling, ticks: ticks as f32 + blend, centre, perch, ..calm };
                let length = (ticks + left) as f32;
                let next = object.placed.wires.as_ref().and_then(|wires| wires.next);
                let kills = next
                    .is_some_and(|id| matches!(stage.object(id).kind, Kind::Rival(it) if !it.is_harmless));
                Some(match to.map(pixel_rect) {
                    Some(place) => {
                        struck.fleeing(Landing { place, share: struck.ticks / length, kills }, length)
                    }
                    None => struck.beaten(rival.breaks_after() as f32, length),
                })
            }
        }
    }

    /// 1 to the right and -1 to the left: the way that it goes, or else toward her.
    pub fn facing(&self) -> f32 {
        if self.velocity.x.abs() > 0.01 { self.velocity.x.signum() } else { self.gaze.x.signum() }
    }

    /// After a strike, rises quickly to 1 and sinks back.
    pub fn jolt(&self) -> f32 {
        (PI * (self.ticks / REELING_TICKS).min(1.0).sqrt()).sin()
    }

    /// It neither flies nor bursts, and is still there after the last strike.
    fn staying(self, perch: Perch, object: &Appearance) -> Option<Self> {
        let next = |it: &Object| it.wires.as_ref()?.next.map(|id| object.moment.stage.object(id));
        let to_come = std::iter::successors(next(object.placed), |it| next(it)).take(3).count();
        match perch {
            Perch::Held { is_guarded, .. } => {
                Some(Self { is_guarded, strikes_left: (to_come + 1).min(3), ..self })
            }
            Perch::Struck { ticks, .. } => {
                let ticks = ticks as f32 + object.moment.blend;
                Some(Self { mood: Mood::Reeling, ticks, strikes_left: to_come, ..self })
            }
            Perch::Empty => {
                let is_done =
                    to_come == 0 && object.moment.state.scene.signals.sent.meets(object.placed.sends());
                is_done.then_some(self)
            }
        }
    }

    pub fn calm(perch: Rect, time: f32, gaze: Vec2) -> Self {
        Self {
            mood: Mood::Watching,
            ticks: 0.0,
            time,
            centre: perch.center(),
            perch,
            velocity: Vec2::ZERO,
            gaze,
            kills: false,
            is_guarded: false,
            landing: None,
            apart_for: None,
            strikes_left: 0,
        }
    }

    fn perched(self, object: &Appearance) -> Self {
        let (placed, state) = (object.placed, object.moment.state);
        let (clock, velocity) = (self.ticks as u32, object.velocity());
        let warned_for = match &placed.track {
            Some(track) => track.warned_for(clock).map(|ticks| ticks as f32),
            None => Some(object.moment.ticks_since(object.memory().primed)),
        };
        let her = pixel_rect(state.player.body());
        let is_threatened = state.player.spinning && grown(object.rect, FLINCH_DISTANCE).overlaps(&her);
        let is_new = placed.circuit().starts != Senders::NONE && self.ticks < CROWING_TICKS;
        let (mood, ticks) = match warned_for.filter(|ticks| *ticks < WARNING_TICKS as f32) {
            _ if state.player.phase == Phase::Dead => (Mood::Crowing, state.player.phase_ticks.into()),
            _ if is_threatened && !self.is_guarded => (Mood::Flinching, self.ticks),
            Some(ticks) => (Mood::WindingUp, ticks),
            _ if object.since_event < CROWING_TICKS => (Mood::Crowing, object.since_event),
            _ if is_new => (Mood::Crowing, self.ticks),
            _ if velocity != Vec2::ZERO => (Mood::Moving, self.ticks),
            _ => (Mood::Watching, self.ticks),
        };
        let ahead = placed.track.as_ref().filter(|_| mood == Mood::WindingUp).map(|track| {
            pixels(track.offset(clock + WARNING_TICKS + 1) - track.offset(clock)).normalize_or_zero()
        });
        Self { mood, ticks, velocity: ahead.unwrap_or(velocity), ..self }
    }

    /// It reels, and then takes what is left of `length` ticks to get there.
    fn fleeing(self, landing: Landing, length: f32) -> Self {
        let (reeling, landing) = (REELING_TICKS.min(0.35 * length), Some(landing));
        let Some(Landing { place, .. }) = landing.filter(|_| self.ticks > reeling) else {
            return Self { landing, ..self.knocked(reeling) };
        };
        let at = |ticks: f32| {
            let share = eased((ticks - reeling) / (length - reeling));
            let arc = (self.centre.distance(place.center()) / 4.0).min(HIGHEST_ARC);
            self.centre.lerp(place.center(), share) - Vec2::Y * arc * (PI * share).sin()
        };
        let (centre, velocity) = (at(self.ticks), at(self.ticks + 1.0) - at(self.ticks));
        Self { mood: Mood::Fleeing, ticks: self.ticks - reeling, centre, velocity, landing, ..self }
    }

    /// The blow presses it down, and it bobs back within `length` ticks.
    fn knocked(self, length: f32) -> Self {
        let share = (self.ticks / length).min(1.0);
        let shudder = (self.ticks * 1.3).sin() * 2.0 * (1.0 - share);
        Self { centre: self.centre + vec2(shudder, 7.0 * (PI * share.sqrt()).sin()), ..self }
    }

    /// It shakes harder and harder, and bursts in time to be gone after `length` ticks.
    fn beaten(self, bursts_at: f32, length: f32) -> Self {
        if self.ticks < bursts_at {
            let shudder = (self.ticks * 1.7).sin() * 3.0 * self.ticks / bursts_at;
            return Self { centre: self.knocked(bursts_at).centre + Vec2::X * shudder, ..self };
        }
        let apart_for = (self.ticks - bursts_at) / (length - bursts_at) * APART_TICKS;
        Self { mood: Mood::FallingApart, apart_for: Some(apart_for), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flight_of_any_length_goes_smoothly_from_perch_to_perch() {
        let (perch, place) = (Rect::new(0.0, 0.0, 32.0, 32.0), Rect::new(60.0, -20.0, 32.0, 32.0));
        for length in [15_u16, 90, 1200] {
            let centre = |ticks: u16| {
                let struck = Acting { ticks: ticks.into(), ..Acting::calm(perch, 0.0, Vec2::X) };
                struck.fleeing(Landing { place, share: 0.0, kills: true }, length.into()).centre
            };
            assert!(
                centre(0).distance(perch.center()) < 0.5 && centre(length).distance(place.center()) < 0.5
            );
            let longest_step =
                (0..length).map(|tick| centre(tick).distance(centre(tick + 1))).fold(0.0, f32::max);
            assert!(longest_step < 5.0 + 150.0 / f32::from(length), "{length}: {longest_step}");
        }
    }
}

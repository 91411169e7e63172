//! Which picture of her shows.

use crate::sim::player::skates::Gait;
use crate::sim::{Phase, Player};
use crate::view::art::{Frame, Sprite};

/// In tiles a second. Slower than this she stands.
const WALKING_SPEED: f32 = 0.5;
/// A rail's song and a glide's hiss are short sounds this far apart, each overlapping the last.
const RAIL_SONG_TICKS: u32 = 6;
const HISS_TICKS: u32 = 8;
/// Three frames of `skater.stroke`.
const STROKE_TICKS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Idle,
    Run,
    Skid,
    Slide,
    Rise,
    Fall,
    Spin,
    FastSpin,
    Ledge,
    Death,
    Bow,
    Stroke,
    Glide,
    Leap,
    Brake,
}

impl Pose {
    pub fn of(player: &Player, steer: i8) -> Self {
        match player.phase {
            Phase::Dead => Self::Death,
            Phase::Done => Self::Bow,
            Phase::Ground if player.run.abs() < WALKING_SPEED => Self::Idle,
            Phase::Ground if player.sliding => Self::Slide,
            Phase::Ground if f32::from(steer) * player.run < 0.0 => Self::Skid,
            Phase::Ground => Self::Run,
            _ if player.climbing => Self::Ledge,
            _ if player.spinning => Self::FastSpin,
            _ if player.spin_rate > 0.0 => Self::Spin,
            Phase::Rise => Self::Rise,
            Phase::Fall => Self::Fall,
        }
    }

    /// What this pose becomes on skates.
    pub fn on_skates(self, gait: Gait) -> Self {
        match (self, gait) {
            (Self::Skid, _) | (Self::Run, Gait::Brake) => Self::Brake,
            (Self::Run, Gait::Plain) => Self::Stroke,
            (Self::Run, Gait::Glide) => Self::Glide,
            (Self::Rise | Self::Fall | Self::Spin, Gait::Glide) => Self::Leap,
            _ => self,
        }
    }

    /// The blade to draw under a pose that has none of its own.
    pub fn blade(self, spin: f32) -> Option<Frame> {
        match self {
            Self::Idle | Self::Rise | Self::Fall | Self::Bow => Some(turned(Sprite::SkaterBlade, 0.0)),
            Self::Spin | Self::FastSpin => Some(turned(Sprite::SkaterBlade, spin)),
            _ => None,
        }
    }

    /// Whether her feet are heard at this `age`, in a pose that has no stride to go by.
    pub fn sounds_at(self, age: u32) -> bool {
        match self {
            Self::Slide => age.is_multiple_of(RAIL_SONG_TICKS),
            Self::Glide => age.is_multiple_of(HISS_TICKS),
            Self::Stroke => age.is_multiple_of(STROKE_TICKS),
            Self::Brake => age == 0,
            _ => false,
        }
    }

    /// `age` is the ticks in this pose. `spin` and `stride` are in turns.
    pub fn frame(self, age: u32, spin: f32, stride: f32) -> Frame {
        match self {
            Self::Idle => Sprite::DancerIdle.looping(age),
            Self::Run => turned(Sprite::DancerRun, stride),
            Self::Skid => Sprite::DancerSkid.looping(age),
            Self::Slide => Sprite::DancerSlide.looping(age),
            Self::Rise => Sprite::DancerRise.looping(age),
            Self::Fall => Sprite::DancerFall.looping(age),
            Self::Spin => turned(Sprite::DancerSpin, spin),
            Self::FastSpin => turned(Sprite::DancerSpinFast, spin),
            Self::Ledge => Sprite::DancerLedge.once(age),
            Self::Death => Sprite::DancerDeath.once(age),
            Self::Bow => Sprite::DancerBow.once(age),
            Self::Stroke => Sprite::SkaterStroke.looping(age),
            Self::Glide => Sprite::SkaterGlide.looping(age),
            Self::Leap => Sprite::SkaterLeap.looping(age),
            Self::Brake => Sprite::SkaterBrake.looping(age),
        }
    }
}

fn turned(cycle: Sprite, turns: f32) -> Frame {
    cycle.frame((turns * cycle.count() as f32).round() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_shows_eight_facings_and_ends_as_it_began() {
        let facings: Vec<Frame> =
            (0..=8).map(|eighth| Pose::Spin.frame(0, eighth as f32 / 8.0, 0.0)).collect();
        assert_eq!(facings[0], facings[8]);
        assert!((1..8).all(|at| !facings[..at].contains(&facings[at])));
    }
}

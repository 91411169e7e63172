//! Which picture of her shows, and where.

use macroquad::math::Vec2;

use super::art::{Frame, sprite};
use super::{Canvas, Style, pixels};
use crate::sim::{Event, Phase, Player};

/// In tiles a second. Slower than this she stands.
const WALKING_SPEED: f32 = 0.5;
/// The run cycle is drawn for this speed, and plays faster or slower with hers.
const STRIDE_SPEED: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pose {
    Idle,
    Run,
    Skid,
    Rise,
    Fall,
    Spin,
    FastSpin,
    Ledge,
    Death,
    Bow,
}

#[derive(Clone, Debug)]
pub struct Dancer {
    player: Player,
    before: Player,
    pose: Pose,
    /// Ticks in this pose.
    age: f32,
}

impl Pose {
    fn of(player: &Player, steer: i8) -> Self {
        match player.phase {
            Phase::Dead => Self::Death,
            Phase::Done => Self::Bow,
            Phase::Ground if player.run.abs() < WALKING_SPEED => Self::Idle,
            Phase::Ground if f32::from(steer) * player.run < 0.0 => Self::Skid,
            Phase::Ground => Self::Run,
            _ if player.climbing => Self::Ledge,
            _ if player.spinning => Self::FastSpin,
            _ if player.spin_rate > 0.0 => Self::Spin,
            Phase::Rise => Self::Rise,
            Phase::Fall => Self::Fall,
        }
    }
}

impl Dancer {
    pub fn new(player: &Player) -> Self {
        Self { player: *player, before: *player, pose: Pose::of(player, 0), age: 0.0 }
    }

    pub fn follow(&mut self, player: &Player, steer: i8, events: &[Event]) {
        self.before = if events.contains(&Event::Respawn) { *player } else { self.player };
        self.player = *player;
        let pose = Pose::of(player, steer);
        let rate = if pose == Pose::Run { player.run.abs() / STRIDE_SPEED } else { 1.0 };
        self.age = if pose == self.pose { self.age + rate } else { 0.0 };
        self.pose = pose;
    }

    pub fn feet(&self, blend: f32) -> Vec2 {
        pixels(self.before.feet).lerp(pixels(self.player.feet), blend)
    }

    fn frame(&self) -> Frame {
        let age = self.age as u32;
        let facing = |name: &str| {
            let facings = sprite(name);
            facings.frame((self.player.spin * facings.count() as f32).round() as usize)
        };
        match self.pose {
            Pose::Idle => sprite("dancer.idle").looping(age),
            Pose::Run => sprite("dancer.run").looping(age),
            Pose::Skid => sprite("dancer.skid").looping(age),
            Pose::Rise => sprite("dancer.rise").looping(age),
            Pose::Fall => sprite("dancer.fall").looping(age),
            Pose::Spin => facing("dancer.spin"),
            Pose::FastSpin => facing("dancer.spin_fast"),
            Pose::Ledge => sprite("dancer.ledge").once(age),
            Pose::Death => sprite("dancer.death").once(age),
            Pose::Bow => sprite("dancer.bow").once(age),
        }
    }

    pub fn draw(&self, canvas: Canvas, blend: f32) {
        canvas.styled(self.frame(), self.feet(blend), Style::PLAIN.mirrored(self.player.faces_left));
    }
}
